#include "core/data/moments.h"
#include "core/data/table.h"
#include "tests/support/test.h"

#include <cmath>
#include <vector>

using namespace sentei;

class MomentsTest : public QObject {
    Q_OBJECT

private slots:
    void aConstantIsItsOwnMeanAndDoesNotVary() {
        for (const double value : {0.1, -1.7e308, 5e-324}) {
            const std::vector values(1001, value);
            QVERIFY(mean(values) == value && deviation(values) == 0);
            QVERIFY(isGap(correlation(values, values)));
        }
    }

    /// The mean, 2⁵³ + 2/3, is no double.
    void anOffsetCostsNoDigits() {
        const std::vector values{0x1p53, 0x1p53, 0x1p53 + 2};
        VERIFY_NEAR(deviation(values), std::sqrt(8.0) / 3, 1e-15);
    }

    /// 1, 2, 3 against 1, 3, 2: variances of 2/3, and a covariance of 1/3.
    void anyScaleGivesTheSame() {
        for (const double scale : {1e-300, 1.0, 1e300}) {
            const std::vector x{scale, 2 * scale, gap, 3 * scale};
            const std::vector y{1 / scale, 3 / scale, 1e300, 2 / scale};
            VERIFY_NEAR(mean(x) / scale, 2, 1e-15);
            VERIFY_NEAR(deviation(x) / scale, std::sqrt(2.0 / 3), 1e-15);
            VERIFY_NEAR(covariance(x, y), 1.0 / 3, 1e-15);
            VERIFY_NEAR(correlation(x, y), 0.5, 1e-15);
        }
    }
};

SENTEI_TEST(MomentsTest)
#include "moments_test.moc"
