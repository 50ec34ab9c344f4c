#include "core/data/moments.h"
#include "core/data/surfaces.h"
#include "tests/support/test.h"

namespace sentei {
namespace {

class SurfacesTest : public QObject {
    Q_OBJECT

private slots:
    void haveTheMomentsOfTheirFormulas() {
        const GeneratorOptions exact{.rows = 20'000, .noise = 0, .seed = 1};
        // ½ from the sine, 4(1/5 − 1/9) from the square and ⅓ from the line.
        const std::vector<double> sum = surfaceSample(TrueSurface::Additive, exact).target.values;
        VERIFY_NEAR(mean(sum), 2.0 / 3, 0.03);
        VERIFY_NEAR(covariance(sum, sum), 0.5 + 16.0 / 45 + 1.0 / 3, 0.04);
        // The unscaled function has mean 14.413.
        VERIFY_NEAR(mean(surfaceSample(TrueSurface::Friedman, exact).target.values), 14.413 / 5, 0.03);
        VERIFY_NEAR(deviation(normalSumSample(50, {.rows = 5000, .noise = 1}).target.values), std::sqrt(2),
                    0.05);
    }

    void aProductIsUncorrelatedWithItsFactors() {
        const Sample sample = surfaceSample(TrueSurface::Product, {.rows = 20'000, .noise = 0});
        VERIFY_NEAR(deviation(sample.target.values), 1, 0.02);
        for (const Column& feature : sample.features.columns) {
            VERIFY_NEAR(correlation(feature.values, sample.target.values), 0, 0.03);
        }
    }

    void aRowKeepsItsDraws() {
        const Sample few = surfaceSample(TrueSurface::Additive, {.rows = 5, .noise = 0});
        const Sample many = surfaceSample(TrueSurface::Additive, {.rows = 50, .noise = 1});
        QCOMPARE(few.features.columns[3].values[4], many.features.columns[3].values[4]);
    }
};

} // namespace

SENTEI_TEST(SurfacesTest)

} // namespace sentei

#include "surfaces_test.moc"
