#include "core/data/compensated.h"
#include "core/data/table.h"
#include "tests/support/test.h"

#include <limits>

using sentei::detail::CompensatedSum;
using sentei::detail::DoubleDouble;

/// The expected values follow from algebra on powers of two, or are from Python's `decimal`.
class CompensatedTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatRoundingTakes() {
        QVERIFY(sentei::detail::exactSum(0x1p-70, 1).error == 0x1p-70);
        // (1 + 2⁻⁵²)² = 1 + 2⁻⁵¹ + 2⁻¹⁰⁴, and (2 − 2⁻⁵²)² = 4 − 2⁻⁵⁰ + 2⁻¹⁰⁴.
        QVERIFY(sentei::detail::exactProduct(1 + 0x1p-52, 1 + 0x1p-52).error == 0x1p-104);
        QVERIFY(sentei::detail::exactProduct((2 - 0x1p-52) * 0x1p1010, 2 - 0x1p-52).error == 0x1p906);
    }

    void sumsTermsThatCancel() {
        CompensatedSum sum;
        for (const double term : {1.0, 1e100, 1.0, -1e100}) {
            sum += term;
        }
        QVERIFY(sum.value() == 2);
        sum = {};
        sum += 2;
        sum.addProduct(2 + 0x1p-40, -1 + 0x1p-41);
        QVERIFY(sum.value() == 0x1p-81);
    }

    void hasThirtyOneDigits() {
        const DoubleDouble root = sqrt(DoubleDouble(2));
        QVERIFY(root.high() == 1.4142135623730951);
        VERIFY_NEAR(root.low() * 1e17, -9.667293313452913, 1e-14);
        const DoubleDouble third = DoubleDouble(1) / 3;
        QVERIFY(third.low() == 0x1p-54 / 3);
        QVERIFY(abs(third * 3 - 1) < 1e-31);
        QVERIFY(third > 1.0 / 3 && -third < -1.0 / 3);
    }

    void treatsInfinitiesAndGapsAsADoubleDoes() {
        const double infinity = std::numeric_limits<double>::infinity();
        const DoubleDouble largest = std::numeric_limits<double>::max();
        QVERIFY(largest * 2 == infinity && largest + largest == infinity && largest * 1 == largest);
        QVERIFY(DoubleDouble(1) / 0 == infinity && DoubleDouble(1) / infinity == 0);
        QVERIFY(sqrt(DoubleDouble(0)) == 0);
        QVERIFY(sentei::isGap((DoubleDouble(sentei::gap) * 2 + 1).high()));
        CompensatedSum sum;
        sum += infinity;
        QVERIFY(sum.value() == infinity);
    }

    void findsAUnitAtAnyScale() {
        QVERIFY(sentei::detail::binaryUnit(std::vector{3.0, sentei::gap, -9.0}) == 8);
        QVERIFY(sentei::detail::binaryUnit(std::vector{0x1.8p-1060}) == 0x1p-1060);
        QVERIFY(sentei::detail::binaryUnit(std::vector{0.0}) == 1);
    }
};

SENTEI_TEST(CompensatedTest)

#include "compensated_test.moc"
