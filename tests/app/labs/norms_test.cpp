#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

namespace sentei::test {
namespace {

class NormsLabTest : public QObject {
    Q_OBJECT

private slots:
    void aDraggedVectorIsMeasuredEveryWay() {
        LabRun run("norms", {"norm=linf"});
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "vector", .at = {-1.21, 0.49}});
        QCOMPARE(run.number("l0"), 2);
        QCOMPARE(run.number("l1"), 1.7);
        QCOMPARE(run.number("l2"), 1.3);
        QCOMPARE(run.number("size"), 1.2);
        run.perform({.kind = ui::Gesture::Kind::Drag, .handle = "vector", .at = {1, 0.02}});
        QCOMPARE(run.number("l0"), 1);
    }

    /// The midpoint of the two tips is (½, ½), of size 2^(1/p − 1).
    void theChordLeavesTheBallOnlyBelowOne() {
        for (const double p : {0.25, 0.5, 0.99, 1.0, 2.0, 32.0}) {
            const LabRun run("norms", {"view=convexity", QString("p=%1").arg(p)});
            QCOMPARE(run.number("midpoint_size"), std::pow(2, 1 / p - 1));
            QCOMPARE(run.frame.sentence.contains("not convex"), p < 1);
        }
        QCOMPARE(LabRun("norms", {"view=convexity", "norm=l0"}).number("midpoint_size"), 2);
    }

    void theDiamondTouchesAtATipAndTheCircleAtTheFoot() {
        const LabRun diamond("norms", {"view=sparsity", "line_angle=30", "line_distance=1"});
        QCOMPARE(diamond.number("nonzero"), 1);
        QCOMPARE(diamond.number("radius"), 2 / std::sqrt(3));
        const LabRun circle("norms",
                            {"view=sparsity", "line_angle=30", "line_distance=1", "norm=l2", "growth=50"});
        QCOMPARE(circle.list("weights").at(1), 0.5);
        for (const ui::Xy point : circle.plot("ball").regions.at(0).outline) {
            VERIFY_NEAR(std::hypot(point.x, point.y), 0.5, 1e-12);
        }
    }

    void aPowerNearOneIsNotCalledL1() {
        checkClaim("norms", "The L1 ball", "view=sparsity p=1", "view=sparsity p=1.001");
    }
};

} // namespace

SENTEI_TEST(NormsLabTest)

} // namespace sentei::test

#include "norms_test.moc"
