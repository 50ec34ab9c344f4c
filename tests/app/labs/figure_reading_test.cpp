#include "app/labs/common/error_scale.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"
#include "widgets/model/heat.h"
#include "widgets/plot/axis_scale.h"

#include <algorithm>
#include <map>

namespace sentei::test {
namespace {

class FigureReadingTest : public QObject {
    Q_OBJECT

private slots:
    void aFeatureKeepsItsColourUnderEveryPenalty() {
        const auto coloursUnder = [](const QString& penalty) {
            const LabRun run("path", {"penalty=" + penalty});
            std::map<QString, std::pair<int, bool>> colours;
            for (const ui::Curve& curve : run.plot("paths").curves) {
                colours[curve.tip] = {curve.style.index, curve.style.dashed};
            }
            return colours;
        };
        const auto lasso = coloursUnder("lasso");
        QCOMPARE(lasso.size(), 10U);
        QVERIFY(lasso == coloursUnder("ridge"));
        for (const auto& named : lasso) {
            QCOMPARE(std::ranges::count(lasso, named.second, [](const auto& other) { return other.second; }),
                     1);
        }
    }

    void theResidualsFillTheirAxis() {
        const LabRun run("path", {}, "close_twins.csv");
        const ui::Plot& plot = run.plot("residuals");
        double largest = 0;
        for (const ui::Xy point : plot.dots.front().points) {
            largest = std::max(largest, std::abs(point.y));
        }
        QVERIFY(largest < plot.y.to && largest > 0.8 * plot.y.to);
    }

    void aMinimumOfAnySizeIsClearOfTheEdges() {
        for (const double least : {1e-12, 1e-4, 0.03, 0.2, 7.0}) {
            for (const double from : {0.0, -0.1}) {
                const double height = ui::AxisScale(labs::showingMinimum({{}, from, 1}, least)).toUnit(least);
                QVERIFY2(height > 0.06 && height < 0.9, qPrintable(QString::number(least)));
            }
        }
    }

    void aMapsKeyGivesTheNumbersOfItsColours() {
        const LabRun run("pruning", {"target=y"}, "friedman.csv");
        const ui::Plot& map = run.plot("partition");
        const ui::HeatKey key = map.heatKey.value_or(ui::HeatKey());
        QCOMPARE(key.title, "y");
        int inside = 0;
        for (const ui::Region& region : map.regions) {
            QVERIFY(ui::isAmount(region.style));
            if (region.style.level > 0 && region.style.level < 1) {
                VERIFY_NEAR(std::lerp(key.from, key.to, region.style.level),
                            region.tip.section(u' ', 0, 0).toDouble(), 0.051);
                ++inside;
            }
        }
        QVERIFY(inside > 3);
    }

    void withNoPenaltyThereIsNoChartOfLambda() {
        QCOMPARE(LabRun("polynomial", {"penalty=ridge"}).frame.figures.size(), 4U);
        QCOMPARE(LabRun("polynomial", {"penalty=none"}).frame.figures.size(), 3U);
    }
};

} // namespace

SENTEI_TEST(FigureReadingTest)

} // namespace sentei::test

#include "figure_reading_test.moc"
