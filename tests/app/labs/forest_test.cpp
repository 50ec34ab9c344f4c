#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>

namespace sentei::test {
namespace {

class ForestLabTest : public QObject {
    Q_OBJECT

    static bool says(const LabRun& run, const char* words) { return run.frame.sentence.contains(words); }

private slots:
    void theForestNamesOnlyTheCauseThatItsErrorsShow() {
        const LabRun starved("forest", {"data=product", "trees=500"});
        QVERIFY(starved.number("bagging_error") < 0.8 * starved.number("test_error"));
        QVERIFY(says(starved, "only m = 1 of 4") && !says(starved, "More trees"));
        const LabRun pair("forest", {"trees=2"});
        VERIFY_NEAR(pair.number("test_error"), pair.number("tree_error"), 0.01);
        QVERIFY(!says(pair, "cancels") && says(pair, "More trees help"));
        QVERIFY(says(LabRun("forest"), "cancels"));
        QVERIFY(!says(LabRun("forest", {"data=servers", "seed=48", "noise=0.3", "points=60", "min_leaf=80"}),
                      "cancels"));
    }

    /// Four draws from four rows hold a whole number of quarters of them.
    void oneTreeSawTheShareThatItDrew() {
        QVERIFY(LabRun("forest", {"trees=1", "points=4"})
                    .frame.sentence.contains(QRegularExpression(R"(holds (25|50|75|100)(\.0)?%)")));
    }

    void aShortenedImportanceKeepsTheForestsGreatestAndSaysSo() {
        const LabRun run("forest", {"view=votes", "mtry=1"}, "wine");
        std::vector<double> shares = run.list("importance");
        QCOMPARE(run.figure("importance").title, "Importance: the top 7 of 13");
        std::ranges::sort(shares, std::greater());
        shares.resize(7);
        std::vector<double> drawn;
        for (const ui::Region& bar : run.plot("importance").regions) {
            if (bar.name == u"forest") {
                drawn.push_back(std::ranges::max(bar.outline, {}, &ui::Xy::x).x);
            }
        }
        QCOMPARE(drawn, shares);
    }

    void theVarianceAddsUpAsPrinted() {
        for (const char* trees : {"trees=1", "trees=2", "trees=3", "trees=7"}) {
            const LabRun run("forest", {"view=variance", "samples=10", "min_leaf=20", "mtry=1", trees});
            const QStringList parts =
                run.frame.formulas.front().values.split(QRegularExpression("[=+/ ]"), Qt::SkipEmptyParts);
            QCOMPARE(parts.size(), 4);
            const double sum = parts[0].toDouble() + parts[1].toDouble() / parts[2].toDouble();
            QCOMPARE(QString::number(sum, 'g', 3).toDouble(), parts[3].toDouble());
        }
    }

    /// An unpruned tree predicts each training row's own class, and a third feature decides many of them.
    void aMapAgreesWithThePredictionsForItsRows() {
        const LabRun run("forest", {"data=servers", "noise=0", "x_feature=cpu", "y_feature=ram"});
        const ui::Plot& map = run.plot("tree");
        double rows = 0;
        double agreeing = 0;
        for (const ui::Dots& dots : std::span(map.dots).first(2)) {
            for (const ui::Xy point : dots.points) {
                ++rows;
                agreeing +=
                    std::ranges::any_of(map.regions,
                                        [&](const ui::Region& region) {
                                            const ui::Xy low = region.outline[0];
                                            const ui::Xy high = region.outline[2];
                                            return low.x <= point.x && point.x < high.x && low.y <= point.y &&
                                                   point.y < high.y &&
                                                   (region.style.level > 0.5) == (dots.name == u"unhealthy");
                                        })
                        ? 1
                        : 0;
            }
        }
        QCOMPARE(rows, 200.0);
        QVERIFY2(agreeing > 0.96 * rows, qPrintable(QString::number(agreeing)));
    }

    void averagingBeatsOneTree() {
        for (const char* data : {"data=moons", "data=friedman"}) {
            const LabRun run("forest", {data});
            QVERIFY(run.number("test_error") < 0.9 * run.number("tree_error"));
            QVERIFY(run.number("bagging_error") < 0.9 * run.number("tree_error"));
            VERIFY_NEAR(run.number("oob_error") / run.number("test_error"), 1, 0.4);
        }
    }

    void aForestOfEveryFeatureIsBagging() {
        const LabRun run("forest", {"data=servers", "mtry=3"});
        QCOMPARE(run.number("test_error"), run.number("bagging_error"));
    }

    void idleFeaturesAreTheLeastImportant() {
        const std::vector<double> shares = LabRun("forest", {"data=friedman"}).list("importance");
        QVERIFY(std::ranges::min(std::span(shares).first(5)) > std::ranges::max(std::span(shares).last(5)));
    }

    void aClickedRowGetsEveryTreesVote() {
        LabRun run("forest", {"trees=300"});
        const ui::Dots dots = run.plot("forest").dots.front();
        run.perform({ui::Gesture::Kind::Click, dots.handle, 7, dots.links[7]});
        QCOMPARE(run.plot("forest").dots.back().points, std::vector{dots.points[7]});
        const auto outOfBag = static_cast<double>(run.plot("votes").dots[0].points.size());
        QCOMPARE(outOfBag + static_cast<double>(run.plot("votes").dots[1].points.size()), 300.0);
        VERIFY_NEAR(outOfBag / 300, std::exp(-1), 0.08);
    }

    /// ESL's figure 15.9 has about 0.03 at m = 1 and 0.08 at m = 50.
    void varianceFollowsTheFormulaDownToItsFloor() {
        const LabRun run("forest", {"view=variance"});
        VERIFY_NEAR(run.list("rho_by_mtry").front(), 0.03, 0.012);
        VERIFY_NEAR(run.list("rho_by_mtry").back(), 0.08, 0.012);
        VERIFY_NEAR(run.number("mean_rho"), 100.0 / 199, 0.03);
        const double rho = run.number("rho");
        for (const auto [trees, variance] : run.plot("variance").dots.front().points) {
            VERIFY_NEAR(variance / run.number("tree_variance") / (rho + (1 - rho) / trees), 1, 0.1);
        }
    }

    void treesGrownForOtherFramesChangeNothing() {
        const LabRun fresh("forest", {"data=friedman", "points=1300", "trees=20"});
        labs::Context context;
        fresh.lab.compute(fresh.lab.changed(fresh.scene, {{"trees", 120.0}}), context);
        const ui::Frame again = fresh.lab.compute(fresh.scene, context);
        QVERIFY(again.readouts == fresh.frame.readouts && again.figures == fresh.frame.figures);
    }

    void aSliceIsCalledASlice() {
        QVERIFY(LabRun("forest", {"view=votes", "trees=3"}, "iris").frame.sentence.contains("slice"));
        QVERIFY(!LabRun("forest", {"view=votes", "trees=3", "data=moons"}).frame.sentence.contains("slice"));
    }
};

} // namespace

SENTEI_TEST(ForestLabTest)

} // namespace sentei::test

#include "forest_test.moc"
