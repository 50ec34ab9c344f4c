#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

namespace sentei::test {
namespace {

class ShrinkageLabTest : public QObject {
    Q_OBJECT

private slots:
    void eachPenaltyHasItsRule() {
        LabRun run("shrinkage", {"lambda=2", "w0=-3"});
        QCOMPARE(run.number("ridge"), -1);
        QCOMPARE(run.number("lasso"), -1);
        QCOMPARE(run.number("elastic_net"), -1);
        QCOMPARE(run.number("l0"), -3);
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "unpenalised", .at = {1.8, 0}});
        QCOMPARE(run.number("ridge"), 0.6);
        QCOMPARE(run.number("elastic_net"), 0.4);
        QVERIFY(run.number("lasso") == 0 && run.number("l0") == 0);
    }

    void droppingTheHalfDoublesLambda() {
        const LabRun whole("shrinkage", {"convention=whole", "lambda=1"});
        QCOMPARE(whole.number("ridge"), LabRun("shrinkage", {"lambda=2"}).number("ridge"));
        QCOMPARE(whole.number("lasso"), 2);
    }

    /// From NumPy's SVD, and the trace of the hat matrix, on scikit-learn's scaled diabetes data.
    void degreesOfFreedomAreTheSumOfTheBars() {
        const LabRun run("shrinkage", {"view=directions", "lambda=1"});
        VERIFY_NEAR(run.list("singular_values").front(), 2.006043556394722, 1e-9);
        VERIFY_NEAR(run.list("singular_values").back(), 0.09252421211257592, 1e-9);
        VERIFY_NEAR(run.number("degrees_of_freedom"), 3.9422840603119185, 1e-9);
        VERIFY_NEAR(LabRun("shrinkage", {"view=directions", "lambda=1", "convention=whole"})
                        .number("degrees_of_freedom"),
                    2.706761666692596, 1e-9);
        QCOMPARE(LabRun("shrinkage", {"view=directions", "lambda=0"}).number("degrees_of_freedom"), 10);
    }

    /// From NumPy's solution of the normal equations.
    void onlyAPenalisedInterceptCaresWhereZeroIs() {
        const LabRun penalised("shrinkage", {"view=intercept"});
        VERIFY_NEAR(penalised.number("intercept"), 4.822085889570552, 1e-12);
        VERIFY_NEAR(penalised.number("slope"), 0.37423312883435667, 1e-12);
        VERIFY_NEAR(penalised.number("mean_residual"), 0.8036809815950915, 1e-12);
        for (const char* shift : {"shift=-2", "shift=6"}) {
            const LabRun run("shrinkage", {"view=intercept", "penalise_intercept=false", shift});
            VERIFY_NEAR(run.number("slope"), -0.8947368421052626, 1e-12);
            QCOMPARE(run.number("mean_residual"), 0);
        }
    }

    void aCauseIsNamedOnlyWhereTheNumbersShowIt() {
        QVERIFY(!LabRun("shrinkage", {"view=directions", "lambda=0.001", "features=age,sex"})
                     .frame.sentence.contains("shrinks most"));
        QVERIFY(LabRun("shrinkage", {"view=intercept", "lambda=0.001", "shift=0"})
                    .frame.sentence.contains("hardly changes"));
    }

    /// L0 is not among the other labs' penalties, by which α is usually shown.
    void alphaIsShownOnlyForTheElasticNet() {
        for (const QString penalty : {"ridge", "lasso", "elastic-net", "l0"}) {
            const LabRun run("shrinkage", {"penalty=" + penalty});
            QCOMPARE(run.lab.shows(run.lab.setting("mix"), run.scene), penalty == "elastic-net");
        }
    }

    void aSmallMoveIsPrintedAsAMove() {
        QVERIFY(LabRun("shrinkage", {"lambda=0.001"}).frame.sentence.contains("3 becomes 2.999."));
    }
};

} // namespace

SENTEI_TEST(ShrinkageLabTest)

} // namespace sentei::test

#include "shrinkage_test.moc"
