#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/app/labs/printed_numbers.h"
#include "tests/support/test.h"
#include "widgets/model/number_text.h"
#include "widgets/model/readout_text.h"

#include <algorithm>

namespace sentei::test {
namespace {

class LeastSquaresLabTest : public QObject {
    Q_OBJECT

private slots:
    void theSquaresDrawnAddUpToTheSums() {
        for (const auto& [whose, sum] : {std::pair{"squares=yours", "your_rss"}, {"squares=best", "rss"}}) {
            const LabRun run("least-squares", {whose});
            double area = 0;
            for (const ui::Region& square : run.plot("fit").regions) {
                const double width = std::abs(square.outline[2].x - square.outline[0].x);
                VERIFY_NEAR(std::abs(square.outline[2].y - square.outline[0].y), width, 1e-12);
                area += width * width;
            }
            VERIFY_NEAR(area, run.number(sum), 1e-10);
        }
    }

    void aGripTurnsTheLineAboutTheOther() {
        for (const char* table : {"", "diabetes"}) {
            LabRun run("least-squares", {}, table);
            const std::vector<ui::Xy> before = run.plot("fit").dots.back().points;
            run.perform(
                {.kind = ui::Gesture::Kind::Drag, .handle = "grip", .index = 1, .at = {before[1].x, 3}});
            const double pixel = (run.plot("fit").y.to - run.plot("fit").y.from) / 500;
            VERIFY_NEAR(run.plot("fit").dots.back().points[0].y, before[0].y, pixel);
            VERIFY_NEAR(run.plot("fit").dots.back().points[1].y, 3, pixel);
        }
    }

    void aPointOnTheContoursIsALine() {
        LabRun run("least-squares");
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "weights", .at = {-0.5, 1.25}});
        QCOMPARE(run.list("your_weights"), (std::vector{-0.5, 1.25}));
        run.perform({.kind = ui::Gesture::Kind::Click, .handle = "best"});
        QCOMPARE(run.number("your_rss"), run.number("rss"));
    }

    void theLikelihoodPeaksWhereTheSquaresAreLeast() {
        for (const char* sigma : {"sigma=0.1", "sigma=2"}) {
            const LabRun run("least-squares", {"view=likelihood", sigma});
            QCOMPARE(std::ranges::max(run.plot("likelihood").curves[0].points, {}, &ui::Xy::y).x,
                     std::ranges::min(run.plot("squares").curves[0].points, {}, &ui::Xy::y).x);
            QVERIFY(run.number("your_log_likelihood") < run.number("log_likelihood"));
        }
    }

    /// Sums of Anscombe's first set.
    void theBestLineSolvesTheNormalEquations() {
        const LabRun run("least-squares", {"view=equations"}, "anscombe");
        const std::vector<double> weights = run.list("weights");
        VERIFY_NEAR(run.list("xtx").at(3), 1001, 1e-10);
        VERIFY_NEAR(run.list("xty").at(1), 797.6, 1e-10);
        VERIFY_NEAR(11 * weights[0] + 99 * weights[1], 82.51, 1e-10);
        VERIFY_NEAR(99 * weights[0] + 1001 * weights[1], 797.6, 1e-10);
    }

    void theProjectionTurnsAndKeepsItsRightAngle() {
        LabRun run("least-squares", {"view=projection"});
        const ui::Plot before = run.plot("projection");
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "turn", .moved = {0.3, 0.1}});
        QVERIFY(run.plot("projection") != before);
        QCOMPARE(run.list("xtx").at(0), 3);
        QCOMPARE(run.list("xt_residual"), (std::vector{0.0, 0.0}));
    }

    /// (1, 2)·10/5.
    void onePointTakesTheLeastNorm() {
        LabRun run("least-squares", {"points=1"});
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "point", .link = {.row = 0}, .at = {2, 10}});
        QCOMPARE(run.list("weights"), (std::vector{2.0, 4.0}));
        QCOMPARE(run.number("rank"), 1);
        for (const ui::Xy solution : run.plot("solutions").curves[0].points) {
            VERIFY_NEAR(solution.x + 2 * solution.y, 10, 1e-10);
        }
    }

    void aClaimIsMadeOnlyWhereItHolds() {
        checkClaim("least-squares", "about as likely", "view=likelihood intercept=-0.16 slope=0.87",
                   "view=likelihood sigma=0.1 points=200 seed=1 intercept=0.3 slope=0.8");
        checkClaim("least-squares", "within 1%", "intercept=-0.16 slope=0.87",
                   "noise=0 intercept=0.3 slope=0.8");
    }

    void workingComesOutAsPrinted() {
        for (int seed = 1; seed <= 8; ++seed) {
            const LabRun run("least-squares", {"view=likelihood", "seed=" + QString::number(seed)});
            const auto terms = numbersIn(run.frame.formulas.at(0).values);
            QCOMPARE(ui::numberText(terms[0] + terms[1]), ui::numberText(terms[2]));
        }
    }

    /// Least squares of Employed on Year predicts 59.943 for 1947 and 70.691 for 1962.
    void aLineInYearsIsPrintedWellEnoughToUse() {
        const LabRun run("least-squares", {"view=equations", "feature=Year"}, "longley");
        const ui::Readout& weights =
            *std::ranges::find(run.frame.readouts, QString("weights"), &ui::Readout::id);
        for (const QString& text : {run.frame.formulas.at(0).values, ui::readoutText(weights)}) {
            const auto line = numbersIn(text);
            VERIFY_NEAR(line[0] + 1947 * line[1], 59.943, 0.05);
            VERIFY_NEAR(line[0] + 1962 * line[1], 70.691, 0.05);
        }

        const auto& rows = std::get<ui::Grid>(run.figure("equations").content).rows;
        const auto first = numbersIn(rows[4].cells[0].text);
        const auto second = numbersIn(rows[5].cells[0].text);
        VERIFY_NEAR((first[0] * second[2] - second[0] * first[2]) /
                        (first[0] * second[1] - second[0] * first[1]),
                    0.7165, 0.004);
    }

    void residualsSubtractAsPrinted() {
        const LabRun run("least-squares", {"view=equations", "feature=Year"}, "longley");
        const auto& rows = std::get<ui::Grid>(run.figure("design").content).rows;
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const auto cell = [&](int column) { return numbersIn(rows[row].cells[column].text).at(0); };
            VERIFY_NEAR(cell(3) - cell(4), cell(5), 1e-9);
        }
    }

    void saysWhenOnlySomeBarsAreDrawn() {
        QVERIFY(LabRun("least-squares", {"view=likelihood", "points=13"})
                    .frame.notices.join(u' ')
                    .contains("12 of the points"));
        QVERIFY(!LabRun("least-squares", {"view=likelihood", "points=12"})
                     .frame.notices.join(u' ')
                     .contains("of the points"));
    }
};

} // namespace

SENTEI_TEST(LeastSquaresLabTest)

} // namespace sentei::test

#include "least_squares_test.moc"
