#include "core/data/class_examples.h"
#include "core/data/moments.h"
#include "tests/support/test.h"

#include <algorithm>
#include <vector>

namespace sentei {
namespace {

class ClassExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theMeansDifferByTheShift() {
        const Sample sample = normalClassesSample(std::vector{2.0, 0.0}, 4000, 1);
        // With even classes, the covariance with the class is a quarter of the shift.
        VERIFY_NEAR(covariance(sample.features.columns[0].values, sample.target.values), 0.5, 0.03);
        VERIFY_NEAR(covariance(sample.features.columns[1].values, sample.target.values), 0, 0.03);
    }

    void rarerPositivesAreSomeOfTheLessRare() {
        const Sample sample = normalClassesSample(std::vector{1.0}, 180, 1);
        const Sample tenth = withRarePositives(sample, 0.1, 1);
        QCOMPARE(tenth.rowCount(), 100U);
        QCOMPARE(std::ranges::count(tenth.target.values, 1), 10);
        const Sample rarest = withRarePositives(sample, 0.001, 1);
        QCOMPARE(rarest.rowCount(), 91U);
        for (const double x : rarest.features.columns[0].values) {
            QCOMPARE(std::ranges::count(tenth.features.columns[0].values, x), 1);
        }
        QCOMPARE(withRarePositives(tenth, 0.5, 1).rowCount(), 100U);
    }
};

} // namespace

SENTEI_TEST(ClassExamplesTest)

} // namespace sentei

#include "class_examples_test.moc"
