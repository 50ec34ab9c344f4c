#include "app/scenes/opening.h"
#include "app/tables/derived_columns.h"
#include "app/tables/first_choice.h"
#include "app/tables/reading/open_dataset.h"
#include "app/tables/reading/read_table.h"
#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace sentei::test {
namespace {

/// The values for bundled tables are from `lm`, `predict` and `anova` in R 4.2.
class InferenceLabTest : public QObject {
    Q_OBJECT

    static LabRun runWith(const QString& settings, const QString& table = {}) {
        return LabRun("inference", settings.split(u' ', Qt::SkipEmptyParts), table);
    }

    static void showOn(LabRun& run, const app::DatasetPtr& table) {
        run.scene = run.lab.withTable(run.scene, table);
        labs::Context context;
        run.frame = run.lab.compute(run.scene, context);
    }

    static double widthOf(const LabRun& run, const QString& interval) {
        return run.list(interval)[1] - run.list(interval)[0];
    }

    static double areaOf(const std::vector<ui::Xy>& outline) {
        double twice = 0;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const ui::Xy& next = outline[(index + 1) % outline.size()];
            twice += outline[index].x * next.y - next.x * outline[index].y;
        }
        return std::abs(twice) / 2;
    }

private slots:
    void oneFeatureMatchesR() {
        const LabRun run = runWith("level=0.9 case=Temp=2", "whiteside");
        VERIFY_NEAR(run.list("confidence_interval")[0], 4.6259920737, 1e-9);
        VERIFY_NEAR(run.list("prediction_interval")[1], 6.372983378, 1e-9);
        VERIFY_NEAR(run.number("t"), -6.8762111462, 1e-9);
        VERIFY_NEAR(run.number("adjusted_r_squared"), 0.45696325015, 1e-10);
        QVERIFY(run.frame.sentence.contains("[3.44, 6.37]"));
    }

    void theBandsFollowADraggedPointOnStillAxes() {
        for (const QString table : {"", "whiteside"}) {
            LabRun run = runWith({}, table);
            const ui::Plot before = run.plot("bands");
            run.perform({ui::Gesture::Kind::Drag, "point", 0, {.row = 0}, {5, 11}});
            const ui::Plot& after = run.plot("bands");
            QVERIFY(areaOf(after.regions[0].outline) > areaOf(before.regions[0].outline));
            QVERIFY(areaOf(after.regions[1].outline) > areaOf(before.regions[1].outline));
            QVERIFY(after.x == before.x && after.y == before.y);
        }
    }

    void draggingTheCaseAwayWidensItsInterval() {
        LabRun run = runWith({});
        const double inside = widthOf(run, "confidence_interval");
        QVERIFY(!run.frame.sentence.contains("outside"));
        run.perform({ui::Gesture::Kind::Drag, "case", 0, {}, {11.2321, 0}});
        QVERIFY(widthOf(run, "confidence_interval") > 2 * inside);
        QVERIFY(run.frame.sentence.contains("x = 11.2,") && run.frame.sentence.contains("outside"));
    }

    void morePointsNarrowOnlyTheConfidenceBand() {
        const LabRun run = runWith("points=200");
        // 2 × 1.96 × 1.5, and that over √200. Three deviations of s are 15%.
        VERIFY_NEAR(widthOf(run, "prediction_interval"), 5.88, 0.88);
        VERIFY_NEAR(widthOf(run, "confidence_interval"), 0.416, 0.062);
    }

    void theMarkedIntervalsAreThoseThatMiss() {
        double caught = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            const LabRun run = runWith("view=coverage seed=" + QString::number(seed));
            const auto holdsTruth = [](const auto& line) {
                return line.first.y <= 0.3 && 0.3 <= line.second.y;
            };
            const std::vector<ui::Segments>& bars = run.plot("intervals").segments;
            QVERIFY(std::ranges::all_of(bars[0].lines, holdsTruth) &&
                    std::ranges::none_of(bars[1].lines, holdsTruth));
            QCOMPARE(run.number("caught"), 100 - std::ssize(bars[1].lines));
            caught += run.number("caught") / 20;
        }
        VERIFY_NEAR(caught, 95, 1.5); // Three deviations.
    }

    void theNormalCatchesTooSeldom() {
        const LabRun run = runWith("view=coverage points=4 normal=true");
        VERIFY_NEAR(run.number("long_run"), 0.81093758853, 1e-7);
        VERIFY_NEAR(run.number("caught"), 81, 12);
        checkClaim("inference", "not 95%", "view=coverage normal=true", "view=coverage");
    }

    void theShadedAreaIsP() {
        const LabRun run = runWith("view=test noise=3");
        const std::vector<ui::Region>& tails = run.plot("tails").regions;
        VERIFY_NEAR(areaOf(tails[0].outline) + areaOf(tails[1].outline), run.number("p"), 2e-4);
    }

    void theTestRejectsJustWhenTheIntervalLeavesOutZero() {
        QSet<bool> verdicts;
        for (int seed = 1; seed <= 20; ++seed) {
            const LabRun run = runWith("view=test slope=0.2 level=0.9 seed=" + QString::number(seed));
            const bool leavesOutZero = run.list("lower_limits")[0] * run.list("upper_limits")[0] > 0;
            QCOMPARE(run.frame.sentence.contains("is rejected"), leavesOutZero);
            verdicts << leavesOutZero;
        }
        QCOMPARE(verdicts.size(), 2);
    }

    void theDrawnDistancesSquareToTheSums() {
        const LabRun run = runWith("view=anova", "whiteside");
        for (const auto& [figure, sum] :
             {std::pair{"total", 75.014285714}, {"explained", 35.019417515}, {"residual", 39.994868199}}) {
            double squares = 0;
            for (const auto& [from, to] : run.plot(figure).segments[0].lines) {
                squares += (to.y - from.y) * (to.y - from.y);
            }
            VERIFY_NEAR(squares, sum, 1e-8);
        }
        VERIFY_NEAR(run.number("f"), run.number("t") * run.number("t"), 1e-9);
    }

    void dummiesAreParallelLinesAndAnInteractionIsAFan() {
        const LabRun parallel = runWith("view=lines", "whiteside");
        VERIFY_NEAR(parallel.list("slopes")[0], -0.33669695463, 1e-10);
        VERIFY_NEAR(parallel.list("slopes")[1], -0.33669695463, 1e-10);
        VERIFY_NEAR(parallel.list("intercepts")[1] - parallel.list("intercepts")[0], 1.5652046331, 1e-9);
        const LabRun fan = runWith("view=lines interaction=true", "whiteside");
        VERIFY_NEAR(fan.list("slopes")[1] - fan.list("slopes")[0], -0.11530387046, 1e-10);
        VERIFY_NEAR(fan.number("interaction_p"), 0.00073069, 1e-8);
        QVERIFY(fan.frame.sentence.contains("F test rejects"));
        const LabRun weak =
            runWith("view=lines interaction=true target=sepal_length features=petal_length,species", "iris");
        VERIFY_NEAR(weak.number("interaction_f"), 1.68277, 1e-5);
        QVERIFY(weak.frame.sentence.contains("does not reject"));
    }

    void movedPointsKeepTheirResiduals() {
        const LabRun run = runWith("view=lines interaction=true target=sepal_length", "iris");
        double squares = 0;
        for (int level = 0; level < 3; ++level) {
            for (const ui::Xy& point : run.plot("lines").dots[level].points) {
                squares += std::pow(
                    point.y - run.list("intercepts")[level] - run.list("slopes")[level] * point.x, 2);
            }
        }
        VERIFY_NEAR(squares, run.number("rss"), 1e-9);
    }

    void aCaseGetsItsIntervalUnderTheInteraction() {
        const LabRun run = runWith("view=multiple interaction=true case=Temp=2,Insul=Before", "whiteside");
        VERIFY_NEAR(run.list("prediction_interval")[0], 5.3897708173, 1e-9);
        VERIFY_NEAR(run.list("prediction_interval")[1], 6.7449292917, 1e-9);
        QVERIFY(run.frame.sentence.contains("[5.39, 6.74]") && run.frame.sentence.contains("3 of 3"));
    }

    void heldOutRowsFallInsideAboutAsOftenAsPromised() {
        for (const QString view : {"bands", "multiple"}) {
            // Of 221 rows, a share of 0.8 has a deviation of 0.027, and the fit's own error adds as much.
            VERIFY_NEAR(runWith("holdout=0.5 level=0.8 view=" + view, "diabetes").number("test_coverage"),
                        0.8, 0.1);
        }
    }

    void aDerivedFeatureIsNotHeldFixedWhileItsSourceMoves() {
        LabRun run = runWith("view=lines", "whiteside");
        showOn(run, app::withDerivedColumn(*run.scene.table, "square", "Temp^2"));
        VERIFY_NEAR(run.list("slopes")[0], -0.33669695463, 1e-10);
        QVERIFY(!run.frame.notices.filter("square").isEmpty());
    }

    void saysWhenTheAddedVariablesPointsAreOthers() {
        for (const QString truth : {"true_interaction=0", "true_interaction=0.7"}) {
            const LabRun added = runWith("view=added-variable " + truth);
            const double weight = runWith("view=multiple " + truth).list("weights")[0];
            QCOMPARE(added.frame.notices.filter("weights differ").isEmpty(),
                     std::abs(added.number("added_slope") - weight) < 1e-9);
        }
    }

    /// With 30% held out, the interaction of whiteside is lost.
    void aSmallBundledSetComesWhole() {
        const auto opened = [](const QString& name) {
            LabRun run = runWith("view=lines interaction=true");
            run.scene = app::sceneOnTable(run.lab, run.scene, app::firstChoiceOf(app::bundledDataset(name)));
            run.perform({});
            return run;
        };
        QCOMPARE(opened("whiteside").number("freedom"), 52);
        QVERIFY(opened("diabetes").number("freedom") < 0.7 * 442);
    }

    void theAddedVariablesSlopeIsTheWeight() {
        const LabRun run = runWith("view=added-variable target=sepal_length along=sepal_width", "iris");
        VERIFY_NEAR(run.number("slope_alone"), -0.22336106113, 1e-10);
        VERIFY_NEAR(run.number("added_slope"), 0.49588893839, 1e-10);
        VERIFY_NEAR(run.number("added_se"), 0.086069922309, 1e-10);
        checkClaim("inference", "sign flips", "view=added-variable", "view=added-variable rho=0");
        for (const QString data : {"groups", "numbers"}) {
            const LabRun unrelated = runWith("view=added-variable rho=0 data=" + data);
            VERIFY_NEAR(unrelated.number("slope_alone"), unrelated.number("added_slope"), 0.005);
        }
    }

    void aLevelWithOneXHasNoSlopeOfItsOwn() {
        const auto table = app::readTable("x,g,y\n1,a,2\n2,a,3\n3,a,7\n4,a,6\n5,b,1\n5,b,2\n", "table");
        for (const auto& [settings, claim] : {std::pair{"view=lines", "parallel, with slope 1.6 "},
                                              {"view=lines interaction=true", "cannot settle"},
                                              {"view=multiple interaction=true", "dependent: 2 of 3"}}) {
            LabRun run = runWith(settings);
            showOn(run, table);
            QVERIFY2(run.frame.sentence.contains(claim), qPrintable(run.frame.sentence));
        }
    }

    void degenerateTablesGetTheirReason_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("perfect") << QByteArray("x,y\n1,2\n2,4\n3,6\n5,10\n") << "perfect";
        QTest::newRow("wide") << QByteArray("a,b,c,y\n1,2,3,4\n2,4,1,0\n") << "more rows";
        QTest::newRow("constant x") << QByteArray("x,y\n1,2\n1,4\n1,7\n") << "No feature varies";
        QTest::newRow("constant y") << QByteArray("x,y\n1,2\n2,2\n3,2\n") << "target is constant";
    }

    void degenerateTablesGetTheirReason() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, reason);
        for (const QString view : {"bands", "test", "anova", "multiple"}) {
            LabRun run = runWith("view=" + view);
            showOn(run, app::readTable(text, "table"));
            QVERIFY2(run.frame.sentence.contains(reason), qPrintable(view + ": " + run.frame.sentence));
        }
    }
};

} // namespace

SENTEI_TEST(InferenceLabTest)

} // namespace sentei::test

#include "inference_test.moc"
