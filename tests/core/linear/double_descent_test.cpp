#include "core/linear/double_descent.h"

#include "tests/support/test.h"

#include <cmath>
#include <numbers>

namespace sentei {
namespace {

class DoubleDescentTest : public QObject {
    Q_OBJECT

    const GeneratorOptions options_{.rows = 8, .noise = 0.3, .seed = 2};
    const Sample sample_ = scatteredCurveSample(TrueCurve::Sine, options_);

private slots:
    /// Φᵀ(y − Φw) = λw.
    void everyFitIsAtItsMinimum() {
        for (const double lambda : {0.0, 0.01}) {
            for (const CosineFit& fit : fitMoreAndMoreCosines(TrueCurve::Sine, options_, lambda)) {
                for (int feature = 0; feature < std::ssize(fit.weights); feature += 3) {
                    double product = 0;
                    for (int row = 0; row < options_.rows; ++row) {
                        const double x = sample_.features.columns[0].values[row];
                        product += std::cos(feature * std::numbers::pi * x) / (feature == 0 ? 1 : feature) *
                                   (sample_.target.values[row] - fit.at(x));
                    }
                    VERIFY_NEAR(product, lambda * fit.weights[feature], 1e-7);
                }
            }
        }
    }

    /// An exact fit stays one when a feature is added with the weight 0, so the least norm cannot rise.
    void theLeastNormFallsPastThePointsAndIsRidgesLimit() {
        const std::vector<CosineFit> fits = fitMoreAndMoreCosines(TrueCurve::Sine, options_, 0);
        for (int index = options_.rows; index < mostCosineFeatures; ++index) {
            QVERIFY(fits[index].norm <= fits[index - 1].norm * (1 + 1e-9));
        }
        VERIFY_NEAR(fitMoreAndMoreCosines(TrueCurve::Sine, options_, 1e-12).back().norm, fits.back().norm,
                    1e-6);
    }

    /// sin 2πx has mean 0 and mean square ½.
    void aConstantMissesByItsSquareAndTheTruths() {
        const CosineFit constant = fitMoreAndMoreCosines(TrueCurve::Sine, options_, 0).front();
        VERIFY_NEAR(constant.testError, std::pow(constant.weights[0], 2) + 0.5 + 0.09, 1e-12);
    }
};

} // namespace

SENTEI_TEST(DoubleDescentTest)

} // namespace sentei

#include "double_descent_test.moc"
