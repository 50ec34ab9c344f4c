#include "core/linear/twin_features.h"

#include "core/data/parallel_for.h"
#include "core/data/point_patterns.h"
#include "core/data/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei {
namespace {

using TwinWeights = TwinFeatures::Weights;

template <typename Measure>
double cloudMean(const WeightCloud& cloud, const Measure& measure) {
    double sum = 0;
    for (const TwinWeights& estimate : cloud) {
        sum += static_cast<double>(measure(estimate));
    }
    return sum / static_cast<double>(cloud.size());
}

/// ½(w − truth)ᵀXᵀX(w − truth) / N.
double twinLoss(const TwinFeatures& twins, const TwinWeights& estimate) {
    return TwoWeightProblem{twins.truth, twins.rho}.loss(estimate);
}

/// 2N/σ² times that loss is χ² with two degrees of freedom, whose quantile is −2 ln(1 − share).
double twinLossQuantile(const TwinFeatures& twins, double share) {
    return -std::log1p(-share) * twins.noise * twins.noise / twins.rows;
}

/// Least squares along (1, sign), an eigenvector of XᵀX, is the plain projection onto it.
WeightCloud alongDiagonal(WeightCloud cloud, double sign) {
    for (TwinWeights& weights : cloud) {
        const double shared = (weights[0] + sign * weights[1]) / 2;
        weights = {shared, sign * shared};
    }
    return cloud;
}

/// a and b in x₁ = au + bv, x₂ = au − bv.
std::array<double, 2> twinLoadings(double rho) {
    return {std::sqrt((1 + rho) / 2), std::sqrt((1 - rho) / 2)};
}

} // namespace

double TwinFeatures::vif() const {
    return 1 / ((1 - rho) * (1 + rho));
}

std::array<double, 2> TwinFeatures::eigenvalues() const {
    return {1 + std::abs(rho), 1 - std::abs(rho)};
}

double TwinFeatures::conditionNumber() const {
    return std::sqrt(eigenvalues()[0] / eigenvalues()[1]);
}

double TwinFeatures::standardError() const {
    return noise * std::sqrt(vif() / rows);
}

Contour TwinFeatures::ellipse(double share) const {
    return quadraticContour(truth, {1, rho, 1}, twinLossQuantile(*this, share));
}

double TwinFeatures::shareWithin(const WeightCloud& cloud, double share) const {
    const double edge = twinLossQuantile(*this, share);
    return cloudMean(cloud, [&](const Weights& estimate) { return twinLoss(*this, estimate) <= edge; });
}

bool TwinFeatures::isFlipped(const Weights& estimate) const {
    return estimate[0] * truth[0] < 0 || estimate[1] * truth[1] < 0;
}

double TwinFeatures::flippedShare(const WeightCloud& cloud) const {
    return cloudMean(cloud, [&](const Weights& estimate) { return isFlipped(estimate); });
}

double TwinFeatures::weightRmse(const WeightCloud& cloud) const {
    return std::sqrt(cloudMean(cloud, [&](const Weights& estimate) {
        return (std::pow(estimate[0] - truth[0], 2) + std::pow(estimate[1] - truth[1], 2)) / 2;
    }));
}

double TwinFeatures::testRmse(const WeightCloud& cloud) const {
    return std::sqrt(noise * noise * (1 + 1.0 / rows) + 2 * cloudMean(cloud, [&](const Weights& estimate) {
                                                            return twinLoss(*this, estimate);
                                                        }));
}

WeightCloud TwinFeatures::withSecondDropped(WeightCloud cloud) const {
    for (Weights& weights : cloud) {
        weights = {weights[0] + rho * weights[1], 0};
    }
    return cloud;
}

WeightCloud TwinFeatures::merged(WeightCloud cloud) {
    return alongDiagonal(std::move(cloud), 1);
}

WeightCloud TwinFeatures::onFirstComponent(WeightCloud cloud) const {
    return alongDiagonal(std::move(cloud), std::signbit(rho) ? -1 : 1);
}

WeightCloud TwinFeatures::penalised(WeightCloud cloud, const Penalty& penalty, double lambda) const {
    for (Weights& weights : cloud) {
        weights = TwoWeightProblem{weights, rho, penalty}.solution(lambda / rows);
    }
    return cloud;
}

bool keepsOnlyOne(const TwinFeatures::Weights& estimate) {
    return (estimate[0] == 0) != (estimate[1] == 0);
}

double shareKeepingOne(const WeightCloud& cloud) {
    return cloudMean(cloud, keepsOnlyOne);
}

TwinResamples::TwinResamples(int rows, std::uint64_t seed, int count)
    : seed_(seed), components_(uncorrelatedPair({.rows = rows, .seed = seed})) {
    noiseAlong_.resize(count);
    parallelFor(count, [this](int resample) {
        const std::vector<double> noise = noiseOf(resample);
        const auto along = [&](const std::vector<double>& component) {
            return std::inner_product(noise.begin(), noise.end(), component.begin(), 0.0) /
                   static_cast<double>(noise.size());
        };
        noiseAlong_[resample] = {along(components_[0]), along(components_[1])};
    });
}

std::vector<double> TwinResamples::noiseOf(int resample) const {
    constexpr std::uint64_t firstStream = 700'000;
    Random random(seed_, firstStream + resample);
    std::vector<double> noise(components_[0].size());
    std::ranges::generate(noise, [&] { return random.normal(); });
    return noise;
}

Sample TwinResamples::sample(const TwinFeatures& twins, int resample) const {
    const auto [shared, own] = twinLoadings(twins.rho);
    Sample sample{{{{.name = "x1"}, {.name = "x2"}}}, {.name = "y", .values = noiseOf(resample)}};
    for (std::size_t row = 0; row < sample.rowCount(); ++row) {
        const double first = shared * components_[0][row] + own * components_[1][row];
        const double second = shared * components_[0][row] - own * components_[1][row];
        sample.features.columns[0].values.push_back(first);
        sample.features.columns[1].values.push_back(second);
        double& y = sample.target.values[row];
        y = twins.truth[0] * first + twins.truth[1] * second + twins.noise * y;
    }
    return sample;
}

WeightCloud TwinResamples::leastSquares(const TwinFeatures& twins) const {
    // Xw = a(w₁ + w₂)u + b(w₁ − w₂)v, so the sum and the difference are fitted apart.
    const auto [shared, own] = twinLoadings(twins.rho);
    WeightCloud cloud;
    for (const auto& [alongSum, alongDifference] : noiseAlong_) {
        const double together = twins.noise * alongSum / (2 * shared);
        const double apart = twins.noise * alongDifference / (2 * own);
        cloud.push_back({twins.truth[0] + together + apart, twins.truth[1] + together - apart});
    }
    return cloud;
}

} // namespace sentei
