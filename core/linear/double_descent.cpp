#include "core/linear/double_descent.h"

#include "core/data/parallel_for.h"
#include "core/data/random.h"
#include "core/linear/bias_variance.h"
#include "core/linear/detail/triangular_factor.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

namespace sentei {
namespace {

double cosineFeature(int index, double x) {
    return std::cos(index * std::numbers::pi * x) / std::max(index, 1);
}

detail::Matrix cosineColumns(const std::vector<double>& x) {
    detail::Matrix columns(std::ssize(x), mostCosineFeatures);
    for (int feature = 0; feature < mostCosineFeatures; ++feature) {
        std::ranges::transform(x, columns.col(feature).data(),
                               [feature](double place) { return cosineFeature(feature, place); });
    }
    return columns;
}

detail::Vector asEigenVector(const std::vector<double>& values) {
    return Eigen::Map<const detail::Vector>(values.data(), std::ssize(values));
}

/// The weights on 1, 2, … `count` leading columns, which one factor of [Φ y] gives. They are at most N.
std::vector<detail::Vector> leadingLeastSquares(const detail::Quadratic& loss, int count) {
    detail::Matrix rows(loss.x.rows(), count + 1);
    rows << loss.x.leftCols(count), loss.y;
    detail::Matrix triangle(0, count + 1);
    detail::absorbRows(triangle, rows, {});
    std::vector<detail::Vector> fits;
    for (int size = 1; size <= count; ++size) {
        detail::Vector weights = triangle.col(count).head(size);
        triangle.topLeftCorner(size, size).triangularView<Eigen::Upper>().solveInPlace(weights);
        fits.push_back(std::move(weights));
    }
    return fits;
}

/// Past N features, and for ridge, w = Φᵀ(ΦΦᵀ + λI)⁻¹y. Each feature adds one row to that matrix's factor.
std::vector<detail::Vector> weightsByFeatureCount(const detail::Quadratic& loss, double lambda) {
    const int rowCount = static_cast<int>(loss.x.rows());
    std::vector fits = leadingLeastSquares(loss, lambda > 0 ? 0 : std::min(rowCount, mostCosineFeatures));
    detail::Matrix factor = std::sqrt(lambda) * detail::Matrix::Identity(rowCount, rowCount);
    for (int count = 1; count <= mostCosineFeatures; ++count) {
        detail::absorbRows(factor, loss.x.col(count - 1).transpose(), {});
        if (count > std::ssize(fits)) {
            detail::Vector dual = loss.y;
            factor.transpose().triangularView<Eigen::Lower>().solveInPlace(dual);
            factor.triangularView<Eigen::Upper>().solveInPlace(dual);
            fits.emplace_back(loss.x.leftCols(count).transpose() * dual);
        }
    }
    return fits;
}

} // namespace

double CosineFit::at(double x) const {
    double sum = 0;
    // Each feature's angle is one turn on from the last, which costs far less than a cosine.
    const std::complex<double> turn = std::polar(1.0, std::numbers::pi * x);
    std::complex<double> turned = 1;
    for (int feature = 0; feature < std::ssize(weights); ++feature) {
        sum += weights[feature] * turned.real() / std::max(feature, 1);
        turned *= turn;
    }
    return sum;
}

Sample scatteredCurveSample(TrueCurve truth, const GeneratorOptions& options) {
    constexpr std::uint64_t firstStream = 1'300'000;
    Random random(options.seed, firstStream + options.replicate);
    Column x{"x"};
    Column y{"y"};
    const auto drawSpace = [&] { return 0.25 + std::pow(random.uniform(), 2); };
    double space = drawSpace();
    double place = -space / 2;
    for (int row = 0; row < options.rows; ++row) {
        place += std::exchange(space, drawSpace());
        x.values.push_back(place);
    }
    for (double& value : x.values) {
        value /= place + space / 2;
        y.values.push_back(trueValue(truth, value) + options.noise * random.normal());
    }
    return {{{std::move(x)}}, std::move(y)};
}

std::vector<CosineFit> fitMoreAndMoreCosines(TrueCurve truth, const GeneratorOptions& options,
                                             double lambda) {
    static const detail::Matrix atErrorPlaces = cosineColumns(errorPlaces());
    const detail::Vector wanted = asEigenVector(trueValues(truth));
    const Sample sample = scatteredCurveSample(truth, options);
    const detail::Quadratic loss{cosineColumns(sample.features.columns.front().values),
                                 asEigenVector(sample.target.values)};
    const std::vector<detail::Vector> byCount = weightsByFeatureCount(loss, lambda);
    std::vector<CosineFit> fits(byCount.size());
    parallelFor(static_cast<int>(fits.size()), [&](int index) {
        const detail::Vector& weights = byCount[index];
        const auto meanSquaredMiss = [&](const detail::Matrix& x, const detail::Vector& y) {
            return (x.leftCols(weights.size()) * weights - y).squaredNorm() / static_cast<double>(y.size());
        };
        const bool interpolates = lambda == 0 && weights.size() >= options.rows;
        fits[index] = {.weights = {weights.begin(), weights.end()},
                       .trainError = interpolates ? 0 : meanSquaredMiss(loss.x, loss.y),
                       .testError = meanSquaredMiss(atErrorPlaces, wanted) + options.noise * options.noise,
                       .norm = weights.norm()};
    });
    return fits;
}

} // namespace sentei
