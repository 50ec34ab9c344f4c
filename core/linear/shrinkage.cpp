#include "core/linear/shrinkage.h"

#include "core/data/cancelled.h"
#include "core/data/moments.h"
#include "core/linear/detail/bidiagonal.h"
#include "core/linear/detail/row_blocks.h"

#include <numeric>

namespace sentei {

double Shrinker::loss(double weight, double unpenalised) {
    return (weight - unpenalised) * (weight - unpenalised) / 2;
}

double Shrinker::penalty(double weight) const {
    return weight == 0 ? 0 : l0 + l1 * std::abs(weight) + l2 * weight * weight / 2;
}

double Shrinker::threshold() const {
    // Leaving 0 gains (|w⁰| − l1)²/(2(1 + l2)), which has to exceed l0.
    return l1 + std::sqrt(2 * l0 * (1 + l2));
}

double Shrinker::shrink(double unpenalised) const {
    return std::abs(unpenalised) <= threshold() ? 0
                                                : (unpenalised - std::copysign(l1, unpenalised)) / (1 + l2);
}

std::vector<double> RidgeSpectrum::factors(double lambda) const {
    std::vector<double> shares = singularValues;
    for (double& value : shares) {
        value = value * value / (value * value + lambda);
    }
    return shares;
}

double RidgeSpectrum::degreesOfFreedom(double lambda) const {
    const std::vector<double> shares = factors(lambda);
    return std::accumulate(shares.begin(), shares.end(), 0.0);
}

RidgeSpectrum ridgeSpectrum(Sample sample, const std::stop_token& stop) {
    const detail::Design design(std::move(sample), 1, true, detail::Aim::Exact);
    const detail::Reduction reduction = detail::reduceAllRows(design, stop);
    if (reduction.varying.empty()) {
        return {};
    }
    const detail::BidiagonalMatrix bidiagonal = detail::Bidiagonal(reduction.loss, stop).core();
    const int rank = bidiagonal.countAbove(detail::rankTolerance * bidiagonal.singularValue(0));
    RidgeSpectrum spectrum;
    for (int index = 0; index < rank; ++index) {
        throwIfStopped(stop);
        // A standardised column has length √N.
        spectrum.singularValues.push_back(bidiagonal.singularValue(index) / std::sqrt(reduction.rowCount));
    }
    return spectrum;
}

RidgeLine ridgeLine(std::span<const double> x, std::span<const double> y, double lambda,
                    Intercept intercept) {
    const auto count = static_cast<double>(x.size());
    const double meanX = mean(x);
    const double meanY = mean(y);
    // The intercept falls short of ȳ − slope·x̄ by this share, and the slope is drawn in to make up for it.
    const double lost = intercept == Intercept::Penalised ? lambda / (count + lambda) : 0;
    const double slope = (covariance(x, y) + lost * meanX * meanY) /
                         (covariance(x, x) + lost * meanX * meanX + lambda / count);
    const double level = meanY - slope * meanX;
    return {.intercept = (1 - lost) * level, .slope = slope, .meanResidual = lost * level + 0.0};
}

} // namespace sentei
