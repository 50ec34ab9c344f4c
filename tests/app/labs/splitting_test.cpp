#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <numbers>

namespace sentei::test {
namespace {

class SplittingLabTest : public QObject {
    Q_OBJECT

    static LabRun tie(const QString& feature, const QString& impurity) {
        return LabRun("splitting", {"view=tie", "x_feature=" + feature, "impurity=" + impurity});
    }

private slots:
    void thePresetHasTheTextbooksCounts() {
        QCOMPARE(tie("x1", "gini").list("left_counts"), (std::vector<double>{300, 100}));
        QCOMPARE(tie("x1", "gini").list("right_counts"), (std::vector<double>{100, 300}));
        QCOMPARE(tie("x2", "gini").list("left_counts"), (std::vector<double>{200, 400}));
        QCOMPARE(tie("x2", "gini").list("right_counts"), (std::vector<double>{200, 0}));
    }

    void onlyMisclassificationCannotTellThemApart() {
        VERIFY_NEAR(tie("x1", "misclassification").number("gain"), 0.25, 1e-14);
        VERIFY_NEAR(tie("x2", "misclassification").number("gain"), 0.25, 1e-14);
        VERIFY_NEAR(tie("x1", "gini").number("gain"), 1.0 / 8, 1e-14);
        VERIFY_NEAR(tie("x2", "gini").number("gain"), 1.0 / 6, 1e-14);
        VERIFY_NEAR(tie("x1", "entropy").number("gain"), 0.75 * std::log2(3) - 1, 1e-14);
        VERIFY_NEAR(tie("x2", "entropy").number("gain"), 1.5 - 0.75 * std::log2(3), 1e-14);
    }

    void entropyCanBeInNats() {
        VERIFY_NEAR(
            LabRun("splitting", {"view=tie", "impurity=entropy", "entropy_unit=nats"}).number("impurity"),
            std::numbers::ln2, 1e-14);
    }

    void theChordLiesTheGainBelowTheCurve() {
        const LabRun run("splitting", {"threshold=30", "impurity=entropy"});
        const std::vector<ui::Xy>& drop = run.plot("chord").curves.back().points;
        VERIFY_NEAR(drop[0].y - drop[1].y, run.number("gain"), 1e-14);
    }

    void opensOnTheBestSplitAndLetsItMove() {
        const LabRun best("splitting");
        VERIFY_NEAR(best.number("gain"), best.number("best_gain"), 1e-14);
        QCOMPARE(best.plot("gains").curves.size(), 3U);
        LabRun moved("splitting", {"threshold=20"});
        QVERIFY(moved.number("gain") < best.number("gain") &&
                moved.number("left_rows") < best.number("left_rows"));
        moved.perform({.handle = "best", .link = {.term = best.text("best_feature")}});
        QCOMPARE(moved.number("threshold"), best.number("threshold"));
    }

    void cutsACategoryOfATable() {
        const LabRun run("splitting", {"x_feature=island", "holdout=0"}, "penguins");
        QCOMPARE(std::min(run.number("left_rows"), run.number("right_rows")), 168); // Biscoe
    }

    void eachStepAddsALeaf() {
        double error = 1;
        for (int step = 0; step < 4; ++step) {
            const LabRun run("splitting", {"view=grow", "step=" + QString::number(step)});
            QCOMPARE(run.number("leaves"), step + 1);
            QVERIFY(run.number("train_error") <= std::exchange(error, run.number("train_error")));
        }
    }

    void threeSplitsByHandBeatTheGreedyTreeOnXor() {
        using Kind = ui::Gesture::Kind;
        LabRun run("splitting", {"view=own", "data=xor", "noise=0"});
        for (const ui::Xy at : {ui::Xy{0.3, 0.5}, {-0.5, 0}, {0.5, 0}}) {
            run.perform({.handle = "region", .at = at});
        }
        run.perform({.kind = Kind::Drag, .handle = "split", .index = 0, .at = {0, 0.5}});
        run.perform({.handle = "split", .index = 1});
        run.perform({.handle = "split", .index = 2});
        QCOMPARE(run.number("train_error"), 0);
        QVERIFY(run.number("greedy_train_error") > 0 && run.frame.sentence.startsWith("You win"));
        run.perform({.kind = Kind::Remove, .handle = "split", .index = 2});
        QCOMPARE(run.number("leaves"), 3);
    }

    void stoppingEarlyMissesXorAndPruningFindsIt() {
        const LabRun run("splitting", {"view=xor"});
        QCOMPARE(run.number("stopped_leaves"), 1);
        QVERIFY(run.number("stopped_error") > 0.4);
        QVERIFY(run.number("pruned_leaves") >= 4 && run.number("pruned_error") < 0.25);
    }
};

} // namespace

SENTEI_TEST(SplittingLabTest)

} // namespace sentei::test

#include "splitting_test.moc"
