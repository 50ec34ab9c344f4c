#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace sentei::test {
namespace {

class GeometryLabTest : public QObject {
    Q_OBJECT

private slots:
    /// While both weights are positive, each falls by λ/(1 + ρ).
    void theLassoReachesACorner() {
        const LabRun run("geometry");
        VERIFY_NEAR(run.list("weights").at(0), 1.6 - 0.6 / 1.6, 1e-12);
        VERIFY_NEAR(run.list("weights").at(1), 0.7 - 0.6 / 1.6, 1e-12);
        VERIFY_NEAR(run.number("first_zero_lambda"), 0.7 * 1.6, 1e-12);
        QVERIFY(LabRun("geometry", {"lambda=1.13"}).list("weights").at(1) == 0);
    }

    void ridgeNeverDoes() {
        const LabRun run("geometry", {"penalty=ridge", "lambda=5", "rho=0"});
        VERIFY_NEAR(run.list("weights").at(1), 0.7 / 6, 1e-12);
        QCOMPARE(run.number("nonzero"), 2);
        QVERIFY(isGap(run.number("first_zero_lambda")));
    }

    void theRegionAndTheEllipsePassThroughTheSolution() {
        const LabRun run("geometry");
        const auto lossAt = [](double first, double second) {
            return (std::pow(first - 1.6, 2) + 1.2 * (first - 1.6) * (second - 0.7) +
                    std::pow(second - 0.7, 2)) /
                   2;
        };
        for (const ui::Xy corner : run.plot("contours").regions.at(0).outline) {
            VERIFY_NEAR(std::abs(corner.x) + std::abs(corner.y), 1.55, 1e-9);
        }
        const auto& curves = run.plot("contours").curves;
        for (const ui::Xy point : std::ranges::find(curves, "equal loss", &ui::Curve::name)->points) {
            VERIFY_NEAR(lossAt(point.x, point.y), lossAt(1.225, 0.325), 1e-9);
        }
    }

    void draggingTheEdgeSetsTheBudget() {
        LabRun run("geometry");
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "budget", .at = {-1, 0.8}});
        VERIFY_NEAR(run.number("budget"), 1.8, 1e-12);
        VERIFY_NEAR(run.scene[labs::Key<double>("lambda")], 0.4, 1e-12);
    }

    void aZeroUnderRidgeIsNotDenied() {
        QVERIFY(
            LabRun("geometry", {"penalty=ridge", "rho=0", "w0_2=0"}).frame.sentence.startsWith("w₂ is 0"));
        QVERIFY(LabRun("geometry", {"w0_1=0", "w0_2=0"}).frame.sentence.contains("nothing to shrink"));
    }

    void noCornerIsPromisedThatTheSliderCannotReach() {
        QVERIFY(!LabRun("geometry", {"penalty=elastic-net", "mix=0.05"}).frame.sentence.contains("corner"));
        QVERIFY(!LabRun("geometry", {"w0_1=1", "w0_2=1"}).frame.sentence.contains("corner"));
    }

    void theObjectiveAddsUpAsPrinted() {
        static const QRegularExpression working(R"(^= ([\d.]+) \+ ([\d.]+) × ([\d.]+) = ([\d.]+)$)");
        for (int notch = 5; notch < 150; ++notch) {
            const LabRun run("geometry", {QString("lambda=%1").arg(notch / 100.0)});
            const QRegularExpressionMatch match = working.match(run.frame.formulas.at(0).values);
            if (match.hasMatch()) {
                const auto term = [&](int index) { return match.captured(index).toDouble(); };
                const double halfDigit = 0.005 * std::pow(10, std::floor(std::log10(term(4))));
                VERIFY_NEAR(term(1) + term(2) * term(3), term(4), halfDigit + 1e-12);
            }
            QVERIFY(match.hasMatch() || notch < 10);
        }
    }

    void neverAsksForTheLambdaThatIsSet() {
        // The second weight reaches 0 at λ = 0.57 × (1 + 0.99) = 1.1343.
        const LabRun run("geometry", {"lambda=1.13", "rho=-0.99", "w0_1=2.7", "w0_2=-0.57"});
        QVERIFY2(run.frame.sentence.contains("Raise λ to 1.134 "), qPrintable(run.frame.sentence));
    }
};

} // namespace

SENTEI_TEST(GeometryLabTest)

} // namespace sentei::test

#include "geometry_test.moc"
