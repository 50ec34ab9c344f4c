#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <algorithm>

namespace sentei::test {
namespace {

class CollinearityLabTest : public QObject {
    Q_OBJECT

private slots:
    void signsFlipWhilePredictionsHold() {
        const LabRun apart("collinearity", {"rho=0"});
        const LabRun twins("collinearity", {"rho=0.99"});
        QCOMPARE(apart.number("flipped_share"), 0);
        // 2Φ(−1/1.294).
        VERIFY_NEAR(twins.number("flipped_share"), 0.44, 0.1);
        VERIFY_NEAR(twins.number("vif"), 1 / 0.0199, 1e-10);
        VERIFY_NEAR(twins.number("condition_number"), std::sqrt(199), 1e-10);
        VERIFY_NEAR(twins.number("ellipse_share"), 0.95, 0.04);
        VERIFY_NEAR(twins.number("test_rmse"), apart.number("test_rmse"), 1e-12);
        const auto& dots = twins.plot("cloud").dots;
        QCOMPARE(dots[0].points.size() + dots[1].points.size(), 200U);
    }

    void everyRemedySteadiesTheSigns() {
        const LabRun run("collinearity", {"view=remedies", "rho=0.99"});
        for (const QString remedy : {"drop", "merge", "component", "ridge"}) {
            QCOMPARE(run.number(remedy + "_flipped_share"), 0);
            QVERIFY(run.number(remedy + "_weight_rmse") < run.number("weight_rmse"));
            VERIFY_NEAR(run.number(remedy + "_test_rmse"), run.number("test_rmse"), 0.03);
        }
    }

    void mergingIsBiasedWhereTheTwinsDisagree() {
        LabRun run("collinearity", {"view=remedies"});
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "truth", .at = {2, -2}});
        VERIFY_NEAR(run.number("merge_weight_rmse"), 2, 0.01);
    }

    void theLassoPicksOneTwinAndTheNetKeepsBoth() {
        const LabRun run("collinearity", {"view=lasso", "rho=0.999"});
        QVERIFY(run.number("lasso_keeps_one") > 0.7);
        QVERIFY(run.number("elastic_net_keeps_one") < 0.02);
        QCOMPARE(LabRun("collinearity", {"view=lasso", "rho=0"}).number("lasso_keeps_one"), 0);
    }

    /// R: diag(solve(cor(longley[, 1:6]))).
    void longleyHasItsPublishedVifs() {
        const LabRun run("collinearity", {}, "longley");
        const std::vector expected{135.53244, 1788.51348, 33.61889, 3.58893, 399.15102, 758.98060};
        for (std::size_t column = 0; column < expected.size(); ++column) {
            VERIFY_NEAR(run.list("vifs").at(column), expected[column], 1e-4);
        }
        QCOMPARE(run.number("vifs_above_10"), 5);
        VERIFY_NEAR(run.list("correlations").at(1), 0.9915892, 1e-7);
    }

    /// With two columns, VIF = 1/(1 − r²).
    void levelsAreColumnsToo() {
        const LabRun run("collinearity", {"target=body_mass_g", "features=species"}, "penguins");
        const double r = run.list("correlations").at(1);
        VERIFY_NEAR(run.list("vifs").at(0), 1 / (1 - r * r), 1e-12);
    }

    void aClaimIsMadeOnlyWhereItHolds() {
        checkClaim("collinearity", "twins", "view=lasso", "view=lasso rho=0 w2=0");
        checkClaim("collinearity", "direction", "view=remedies", "view=remedies rho=0");
        checkClaim("collinearity", "direction", "view=remedies", "view=remedies lambda=0");
        checkClaim("collinearity", "times as long", "view=eigenvalues", "view=eigenvalues noise=0");
        checkClaim("collinearity", "predictions hold", "", "points=4");
    }

    /// σ√(VIF/N) = 3/√(4 × (1 − 0.59²)).
    void aRoundEllipseIsNotCalledSmall() {
        const QString sentence =
            LabRun("collinearity", {"view=eigenvalues", "rho=0.59", "points=4", "noise=3"}).frame.sentence;
        QVERIFY(sentence.contains("standard error is 1.86") && !sentence.contains("pinned"));
    }

    void aShortenedListOfVifsSaysSo() {
        const LabRun run("collinearity", {"target=alcohol"}, "wine");
        QVERIFY2(run.figure("vifs").title.contains("highest 10 of"), qPrintable(run.figure("vifs").title));
    }

    void sharingIsFreeOnlyBetweenWeightsOfOneSign() {
        checkClaim("collinearity", "does not care", "view=lasso w1=2 w2=0.5", "view=lasso w1=2 w2=-0.5");
    }

    void onlyAFeatureIsAdvisedToBeLeftOut() {
        QVERIFY(LabRun("collinearity", {}, "longley").frame.sentence.contains("leaving it out"));
        const QString level = LabRun("collinearity", {"target=body_mass_g"}, "penguins").frame.sentence;
        QVERIFY2(level.contains("species=Gentoo") && !level.contains("leaving it out"), qPrintable(level));
    }
};

} // namespace

SENTEI_TEST(CollinearityLabTest)

} // namespace sentei::test

#include "collinearity_test.moc"
