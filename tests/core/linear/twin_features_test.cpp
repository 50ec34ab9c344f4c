#include "core/linear/twin_features.h"

#include "core/data/moments.h"
#include "core/linear/linear_problem.h"
#include "tests/support/test.h"

#include <numbers>

namespace sentei {
namespace {

class TwinFeaturesTest : public QObject {
    Q_OBJECT

    const TwinFeatures twins_{.rows = 25, .rho = 0.95, .truth = {1.5, 0.5}, .noise = 1.2};
    const TwinResamples resamples_{25, 7, 4000};
    const WeightCloud cloud_ = resamples_.leastSquares(twins_);

private slots:
    void eachEstimateIsAFitToItsRows() {
        for (const PenaltyKind kind :
             {PenaltyKind::None, PenaltyKind::Ridge, PenaltyKind::Lasso, PenaltyKind::ElasticNet}) {
            const WeightCloud penalised = twins_.penalised(cloud_, {kind}, 4);
            for (int resample = 0; resample < 10; ++resample) {
                const auto fitted =
                    LinearProblem(resamples_.sample(twins_, resample)).fit({kind}, 4).coefficients();
                VERIFY_NEAR(penalised[resample][0], fitted[0], 1e-10);
                VERIFY_NEAR(penalised[resample][1], fitted[1], 1e-10);
            }
        }
    }

    void remediesAreFitsToOneColumn() {
        const Sample sample = resamples_.sample(twins_, 0);
        const auto slopeOn = [&](double first, double second) {
            std::vector<double> column(sample.rowCount());
            std::ranges::transform(sample.features.columns[0].values, sample.features.columns[1].values,
                                   column.begin(),
                                   [&](double x1, double x2) { return first * x1 + second * x2; });
            return covariance(column, sample.target.values) / covariance(column, column);
        };
        VERIFY_NEAR(twins_.withSecondDropped(cloud_)[0][0], slopeOn(1, 0), 1e-12);
        VERIFY_NEAR(TwinFeatures::merged(cloud_)[0][1], slopeOn(0.5, 0.5) / 2, 1e-12);
        const double loading = 1 / std::numbers::sqrt2;
        VERIFY_NEAR(twins_.onFirstComponent(cloud_)[0][1], loading * slopeOn(loading, loading), 1e-12);
    }

    void diagnosticsAgreeWithTheRegressionTable() {
        const RegressionTable table = LinearProblem(resamples_.sample(twins_, 0)).regressionTable();
        VERIFY_NEAR(twins_.vif(), table.coefficients[0].vif, 1e-10);
        VERIFY_NEAR(twins_.conditionNumber(), table.conditionNumber, 1e-10);
        VERIFY_NEAR(twins_.standardError() / twins_.noise,
                    table.coefficients[0].standardError / table.residualStandardError, 1e-10);
    }

    void theCloudHasTheSpreadOfTheory() {
        VERIFY_NEAR(twins_.shareWithin(cloud_, 0.95), 0.95, 0.012);
        VERIFY_NEAR(twins_.weightRmse(cloud_), twins_.standardError(), 0.03);
        // σ²(1 + 3/N), for three parameters, whatever ρ is.
        VERIFY_NEAR(twins_.testRmse(cloud_), 1.2 * std::sqrt(1 + 3.0 / 25), 0.005);
        // The two weights almost never flip together.
        const auto belowZero = [&](double weight) {
            return std::erfc(weight / twins_.standardError() / std::numbers::sqrt2) / 2;
        };
        VERIFY_NEAR(twins_.flippedShare(cloud_), belowZero(1.5) + belowZero(0.5), 0.025);
    }

    /// The 95% point of χ² with two degrees of freedom is 5.991.
    void theEllipseIsTheChiSquaredContour() {
        for (const auto& [first, second] : twins_.ellipse(0.95)) {
            const double a = first - 1.5;
            const double b = second - 0.5;
            VERIFY_NEAR(25 * (a * a + 1.9 * a * b + b * b) / 1.44, 5.991, 1e-3);
        }
    }
};

} // namespace

SENTEI_TEST(TwinFeaturesTest)

} // namespace sentei

#include "twin_features_test.moc"
