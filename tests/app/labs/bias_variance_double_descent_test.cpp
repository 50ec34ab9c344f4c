#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cstdlib>

namespace sentei::test {
namespace {

class DoubleDescentViewTest : public QObject {
    Q_OBJECT

    static LabRun descent(const QStringList& settings) {
        return LabRun("bias-variance", QStringList("view=double-descent") + settings);
    }

    static void checkDescentClaim(const QString& claim, const QString& holds, const QString& fails) {
        checkClaim("bias-variance", claim, "view=double-descent " + holds, "view=double-descent " + fails);
    }

private slots:
    void theErrorAndTheNormPeakWhereFeaturesEqualPoints() {
        for (const int points : {16, 20, 24}) {
            const LabRun run = descent({"sample_size=" + QString::number(points)});
            for (const char* id : {"test_curve", "norm_curve"}) {
                const std::vector<double> curve = run.list(id);
                const auto peak = std::ranges::max_element(curve);
                QVERIFY2(std::abs(peak - curve.begin() + 1 - points) <= 1, id);
                QVERIFY(*peak > 3 * curve[3] && *peak > 3 * curve.back());
            }
            QCOMPARE(run.number("train_error"), 0);
        }
    }

    void ridgeRemovesThePeak() {
        const LabRun run = descent({"ridge=0.1"});
        const std::vector<double> curve = run.list("test_curve");
        QVERIFY(*std::max_element(curve.begin() + 3, curve.end()) < 1.2 * curve[3]);
        QVERIFY(run.number("peak_error") > 20 * curve[19]);
        checkDescentClaim("Ridge removes the peak", "ridge=0.1", "ridge=1e-5 sample_size=12");
    }

    void theSentenceFollowsTheCurve() {
        checkDescentClaim("the fit strains", "feature_count=19", "feature_count=4");
        checkDescentClaim("At the peak", "feature_count=20", "feature_count=60");
        checkDescentClaim("A second descent", "feature_count=60", "feature_count=20");
    }
};

} // namespace

SENTEI_TEST(DoubleDescentViewTest)

} // namespace sentei::test

#include "bias_variance_double_descent_test.moc"
