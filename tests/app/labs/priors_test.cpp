#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

namespace sentei::test {
namespace {

class PriorsLabTest : public QObject {
    Q_OBJECT

private slots:
    void thePriorAndTheNoiseSetLambda() {
        QCOMPARE(LabRun("priors", {"sigma=3", "scale=0.5"}).number("lambda"), 36);
        QCOMPARE(LabRun("priors", {"sigma=3", "scale=0.5", "prior=laplace"}).number("lambda"), 18);
    }

    void theModeIsThePenalisedFit() {
        for (const char* prior : {"prior=gaussian", "prior=laplace"}) {
            for (const char* other :
                 {"scale=0.02", "scale=3", "points=2", "points=500", "slope=-3", "sigma=0.1"}) {
                const LabRun run("priors", {prior, other});
                VERIFY_NEAR(run.number("map"), run.number("penalised_fit"), 1e-12);
                const std::vector<ui::Xy>& posterior = run.plot("beliefs").curves.back().points;
                VERIFY_NEAR(std::ranges::max(posterior, {}, &ui::Xy::y).y, 1, 1e-9);
            }
        }
    }

    void laplaceGivesExactlyZeroWhileTheEvidenceIsWithinLambda() {
        int zeros = 0;
        for (int tenths = -15; tenths <= 15; ++tenths) {
            const LabRun run("priors", {"prior=laplace", QString("slope=%1").arg(tenths / 10.0)});
            QCOMPARE(run.number("map") == 0, std::abs(run.number("xty")) <= run.number("lambda"));
            zeros += run.number("map") == 0 ? 1 : 0;
        }
        QVERIFY(zeros > 1 && zeros < 31);
    }

    void thePeakAndTheShoulderFollowADrag() {
        LabRun run("priors");
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "likelihood-peak", .at = {-0.8, 1}});
        VERIFY_NEAR(run.number("least_squares"), -0.8, 0.0051);
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "prior-scale", .at = {-1, 0.6}});
        QCOMPARE(run.number("lambda"), 1.5 * 1.5);
    }

    void thePullAndItsBarReadApart() {
        // λ = 1.5² / 0.1345 = 16.7286, just under xᵀy.
        const LabRun run("priors", {"prior=laplace", "scale=0.1345"});
        QVERIFY2(run.frame.sentence.contains("λ = 16.729."), qPrintable(run.frame.sentence));
    }
};

} // namespace

SENTEI_TEST(PriorsLabTest)

} // namespace sentei::test

#include "priors_test.moc"
