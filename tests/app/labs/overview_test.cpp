#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

namespace sentei::test {
namespace {

class OverviewLabTest : public QObject {
    Q_OBJECT

private slots:
    void oneDragOfLambdaDoesThreeThings() {
        const LabRun low("overview", {"lambda=0.001"});
        const LabRun high("overview", {"lambda=0.15"});
        QVERIFY(high.number("nonzero") < low.number("nonzero"));
        QVERIFY(high.number("leaves") < low.number("leaves") && high.number("leaves") > 1);
        QVERIFY(low.list("two_weights").at(1) > 0 && high.list("two_weights").at(1) == 0 &&
                high.list("two_weights").at(0) > 0);
    }

    void rhoMovesOnlyTheContours() {
        const LabRun before("overview");
        const LabRun after("overview", {"rho=-0.3"});
        for (const ui::Figure& figure : before.frame.figures) {
            QCOMPARE(figure == after.figure(figure.id), figure.id != u"contours");
        }
    }

    void theHighestLambdaIsNotToldToRise() {
        QVERIFY(!LabRun("overview", {"penalty=ridge", "lambda=10"}).frame.sentence.contains("Raise"));
    }

    void onlyAnL1PriceIsSaidToDropWeights() {
        checkClaim("overview", "of its 9 weights", "points=2", "points=2 penalty=ridge");
        checkClaim("overview", "the line is flat", "degree=1 lambda=10", "degree=1");
        checkClaim("overview", "smooths", "degree=3 penalty=ridge", "degree=1 penalty=ridge");
    }
};

} // namespace

SENTEI_TEST(OverviewLabTest)

} // namespace sentei::test

#include "overview_test.moc"
