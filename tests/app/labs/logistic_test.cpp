#include "app/labs/catalogue.h"
#include "app/tables/reading/read_table.h"
#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>

namespace sentei::test {
namespace {

LabRun logisticAt(const QString& settings, const QString& table = {}) {
    return LabRun("logistic", settings.split(u' ', Qt::SkipEmptyParts), table);
}

ui::Frame logisticOnText(const char* csv, const QString& view) {
    const labs::Lab lab = labs::labNamed("logistic");
    labs::Context context;
    return lab.compute(
        lab.withValues(lab.openingScene(app::readTable(csv, "made.csv")), {{"view", view}, {"holdout", 0.0}}),
        context);
}

class LogisticLabTest : public QObject {
    Q_OBJECT

private slots:
    void theCurveMatchesGlmAndTheLineLeavesZeroToOne() {
        // R: glm(diagnosis == "malignant" ~ radius, binomial), and the fitted values of lm.
        const LabRun run = logisticAt("feature=radius holdout=0", "cancer");
        VERIFY_NEAR(run.number("intercept"), -15.24587078, 1e-6);
        VERIFY_NEAR(run.number("slope"), 1.03358882, 1e-6);
        QCOMPARE(run.number("outside"), 95);
        QVERIFY(run.frame.sentence.contains("outside 0 to 1 for 95 of the 569"));
        checkClaim("logistic", "outside 0 to 1", "distance=2", "distance=0");
        checkClaim("logistic", "steepens into a step", "distance=6", "distance=2");
    }

    void aPointDraggedAcrossChangesItsClass() {
        LabRun run = logisticAt("");
        const double slope = run.number("slope");
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "point", .link = {.row = 1}, .at = {5, 0.2}});
        QCOMPARE(run.plot("curves").dots[0].points.size(), 31U);
        QVERIFY(run.number("slope") < 0.7 * slope);
    }

    void onlyBoxesFollowXor() {
        const LabRun run = logisticAt("view=boundary data=xor depth=4");
        QVERIFY(run.number("logistic_error") > 0.3 && run.number("tree_error") < 0.25);
        checkClaim("logistic", "the boxes do clearly better", "view=boundary data=xor depth=4",
                   "view=boundary");
    }

    void separationSendsTheWeightsOffUntilAPenaltyHoldsThem() {
        const auto growth = [](const QString& settings) {
            return logisticAt("view=separation steps=20 " + settings).number("size") -
                   logisticAt("view=separation steps=12 " + settings).number("size");
        };
        QVERIFY(growth("") > 8);
        VERIFY_NEAR(growth("ridge=0.1"), 0, 1e-6);
        VERIFY_NEAR(growth("apart=1"), 0, 1e-6);
        checkClaim("logistic", "never settles", "view=separation", "view=separation ridge=0.1");
        checkClaim("logistic", "The classes overlap", "view=separation apart=1", "view=separation");
        QCOMPARE(logisticAt("view=separation", "cancer").number("separated"), 1);
    }

    void onlyL1GivesZeros() {
        const std::vector<double> effects = logisticAt("view=paths lambda=10").list("effects");
        QVERIFY(effects[0] > 0 && std::count(effects.begin() + 3, effects.end(), 0) == 7);
        QCOMPARE(logisticAt("view=paths lambda=1000 penalty=ridge").number("nonzero"), 10);
        checkClaim("logistic", "too strong", "view=paths lambda=100", "view=paths");
    }

    void theThresholdMovesEveryFigureTogether() {
        for (const QString model : {"logistic", "tree"}) {
            const LabRun low = logisticAt("view=threshold threshold=0.07 model=" + model);
            const LabRun high = logisticAt("view=threshold threshold=0.63 model=" + model);
            QVERIFY(low.number("recall") > high.number("recall"));
            QVERIFY(low.number("specificity") < high.number("specificity"));
            QCOMPARE(low.number("auc"), high.number("auc"));
            const ui::Xy point = high.plot("roc").dots.at(0).points.at(0);
            QCOMPARE(point, (ui::Xy{1 - high.number("specificity"), high.number("recall")}));
            double positives = 0;
            double positivesAbove = 0;
            for (const ui::Region& bar : high.plot("scores").regions) {
                positives += std::max(bar.outline[2].y, 0.0);
                positivesAbove += bar.outline[0].x >= 0.63 ? std::max(bar.outline[2].y, 0.0) : 0;
            }
            VERIFY_NEAR(positivesAbove / positives, high.number("recall"), 1e-12);
        }
        // For normal classes at distance 2, the true log-odds have the AUC Φ(2/√2) = 0.921.
        VERIFY_NEAR(logisticAt("view=threshold").number("auc"), 0.921, 0.03);
    }

    void theTreeIsThatOfThePruningLab() {
        const LabRun pruned("pruning", {"target=sex", "seed=4"}, "penguins");
        const LabRun scored = logisticAt("view=threshold model=tree target=sex seed=4", "penguins");
        QCOMPARE(scored.number("leaves"), pruned.number("leaves"));
        VERIFY_NEAR(1 - scored.number("accuracy"), pruned.number("test_error"), 1e-12);
    }

    void rarityRaisesAccuracyAndSinksRecall() {
        const LabRun even = logisticAt("view=rare positive_share=0.5");
        const LabRun rare = logisticAt("view=rare positive_share=0.02");
        QVERIFY(rare.number("accuracy") > even.number("accuracy") + 0.1);
        QVERIFY(rare.number("recall") < even.number("recall") - 0.3);
        VERIFY_NEAR(rare.number("always_no_accuracy"), 0.98, 1e-3);
        VERIFY_NEAR(rare.number("auc"), even.number("auc"), 0.05);
        QVERIFY(rare.frame.sentence.contains("misleads") && !even.frame.sentence.contains("misleads"));
    }

    void saysWhatItMadeOfOtherTargets() {
        const LabRun species = logisticAt("view=threshold positive=Gentoo", "penguins");
        QVERIFY(species.frame.notices.first().contains("“Gentoo” against the rest"));
        const LabRun numbers = logisticAt("view=threshold holdout=0", "diabetes");
        QVERIFY(numbers.frame.notices.first().contains("median, 140.5"));
        QCOMPARE(numbers.number("true_positives") + numbers.number("false_negatives"), 221);
        QVERIFY(
            logisticOnText("x,y\n1,1\n2,2\n3,3\n4,3\n5,3\n", "curve").notices.first().contains("at least"));
        QVERIFY_THROWS_EXCEPTION(app::UserError, logisticOnText("x,y\n1,5\n2,5\n", "paths"));
    }
};

} // namespace

SENTEI_TEST(LogisticLabTest)

} // namespace sentei::test

#include "logistic_test.moc"
