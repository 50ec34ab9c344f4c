#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <algorithm>

namespace sentei::test {
namespace {

class DescentLabTest : public QObject {
    Q_OBJECT

private slots:
    /// A = [[¼, 0], [0, 4]].
    void divergesPastItsLimitAndSaysSo() {
        const LabRun within("descent", {"rho=0", "eta=0.47", "step=100"});
        VERIFY_NEAR(within.number("eta_limit"), 0.5, 1e-15);
        VERIFY_NEAR(within.number("distance"), 0, 1e-4);
        const LabRun past("descent", {"rho=0", "eta=0.51", "step=100"});
        QVERIFY(past.number("distance") > 50 && past.frame.sentence.contains("diverges"));
        QVERIFY(isGap(LabRun("descent", {"eta=2", "step=100"}).number("loss")));
    }

    void aClickSetsTheStart() {
        LabRun run("descent", {"step=0"});
        run.perform({.kind = ui::Gesture::Kind::Click, .handle = "start", .at = {1.5, -1}});
        QCOMPARE(run.list("weights"), (std::vector{1.5, -1.0}));
    }

    void standardisingRoundsTheValley() {
        const LabRun raw("descent");
        const LabRun round("descent", {"standardize=true"});
        VERIFY_NEAR(round.number("eigenvalue_ratio"), 1.3 / 0.7, 1e-12);
        QVERIFY(raw.number("eigenvalue_ratio") > 16);
        QVERIFY(2 * round.number("steps_needed") < raw.number("steps_needed"));
    }

    /// Each weight shrinks by its eigenvalue over that plus λ.
    void weightDecayEndsAtRidge() {
        const LabRun run("descent", {"view=decay", "rho=0", "lambda=1", "eta=0.3", "step=100"});
        VERIFY_NEAR(run.list("weights").at(0), 1.6 * 0.25 / 1.25, 1e-12);
        VERIFY_NEAR(run.list("weights").at(1), 0.7 * 4 / 5, 1e-12);
        VERIFY_NEAR(run.number("eta_limit"), 0.4, 1e-15);
    }

    void onlyCoordinateDescentLandsOnZero() {
        const LabRun run("descent", {"view=lasso", "step=100"});
        VERIFY_NEAR(run.list("weights").at(0), 1.6 + 0.3 * 0.7 - 1.3, 1e-12);
        QVERIFY(run.list("weights").at(1) == 0 && run.list("subgradient_weights").at(1) != 0);
        VERIFY_NEAR(run.list("subgradient_weights").at(1), 0, 0.1);
    }

    void overfittingTakesAboutAMillionSteps() {
        const auto after = [](const QString& iterations) {
            return LabRun("descent", {"view=early-stopping", "iterations=" + iterations});
        };
        const LabRun early = after("1000");
        const LabRun late = after("1000000");
        const double least = early.number("best_validation_rmse");
        QVERIFY(early.number("validation_rmse") < 1.15 * least &&
                late.number("validation_rmse") > 1.3 * least);
        QVERIFY(late.number("train_rmse") < early.number("train_rmse"));
        QVERIFY(late.number("ridge_lambda") < early.number("ridge_lambda") / 100);
        // By the end, even the weakest direction is nearly learnt.
        VERIFY_NEAR(after("100000000").number("validation_rmse"),
                    LabRun("polynomial", {"penalty=none"}).number("test_rmse"), 0.01);
    }

    void aClaimIsMadeOnlyWhereItHolds() {
        const QString stopping = "view=early-stopping ";
        checkClaim("descent", "not yet the weak", stopping, stopping + "points=500 iterations=100000000");
        checkClaim("descent", "fitting the noise", stopping + "iterations=100000000",
                   stopping + "truth=step noise=0 iterations=100000000");
        checkClaim("descent", "fitting the noise", stopping + "iterations=100000000",
                   stopping + "truth=step noise=0.01 iterations=100000000");
        checkClaim("descent", "hovers", "view=lasso step=100", "view=lasso eta=0.01 step=100");
        checkClaim("descent", "diverges", "rho=0 eta=0.6", "rho=0 eta=0.6 start_2=0.7");
        checkClaim("descent", "zigzags", "", "rho=0 start_2=0.7");
        checkClaim("descent", "crawls", "rho=0 eta=0.2", "rho=0 eta=0.2 start_1=1.6");
        checkClaim("descent", "suits every direction", "standardize=true", "standardize=true eta=0.01");
    }

    void largeWeightsAreNotCalledSmall() {
        const QString sentence =
            LabRun("descent", {"view=early-stopping", "noise=0", "iterations=1000000"}).frame.sentence;
        QVERIFY(sentence.startsWith("Too early") && !sentence.contains("near 0"));
    }

    void roundnessIsClaimedOnlyOfARoundValley() {
        checkClaim("descent", "almost straight", "scale=1 eta=1 rho=0.3", "scale=1 eta=1 rho=0.49");
        checkClaim("descent", "to round the valley", "rho=0.3", "rho=0.9");
    }

    void aSlightDecayIsNotPrintedAsNone() {
        QVERIFY(LabRun("descent", {"view=decay", "eta=0.01", "lambda=0.01"})
                    .frame.sentence.contains("= 0.9999,"));
    }
};

} // namespace

SENTEI_TEST(DescentLabTest)

} // namespace sentei::test

#include "descent_test.moc"
