#include "core/tree/detail/squared_error.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>

namespace sentei::detail {
namespace {

/// The e for which magnitude / 2^e is near 1, and 1 / 2^e is finite.
int binaryExponent(double magnitude) {
    return std::ilogb(std::max(magnitude, std::numeric_limits<double>::min()));
}

/// Combines a term for each of the values, from 0. Four results run side by side, since one would wait on
/// itself at every step. Unlike `std::reduce`, this rounds alike on every platform.
template <class Combine, class Term>
double foldInLanes(std::span<const double> values, Combine combine, Term term) {
    std::array<double, 4> lanes{};
    for (; values.size() >= lanes.size(); values = values.subspan(lanes.size())) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            lanes[lane] = combine(lanes[lane], term(values[lane]));
        }
    }
    double result = combine(combine(lanes[0], lanes[2]), combine(lanes[1], lanes[3]));
    for (const double value : values) {
        result = combine(result, term(value));
    }
    return result;
}

template <class Term>
double sumInLanes(std::span<const double> values, Term term) {
    return foldInLanes(values, std::plus(), term);
}

double largestMagnitude(std::span<const double> values) {
    const auto larger = [](double one, double other) { return std::max(other, one); };
    return foldInLanes(values, larger, [](double value) { return std::abs(value); });
}

} // namespace

double safeUnit(const Column& target) {
    const double largest = largestMagnitude(target.values);
    constexpr int safeExponent = 400;
    const int exponent = largest > 0 ? binaryExponent(largest) : 0;
    return std::ldexp(1.0, exponent - std::clamp(exponent, -safeExponent, safeExponent));
}

SquaredError::SquaredError(const Column& target)
    : targets_(target.values), unitExponent_(std::ilogb(safeUnit(target))) {}

double SquaredError::enter(std::span<const int> rows, TreeNode& node) {
    residuals.resize(rows.size());
    std::ranges::transform(rows, residuals.begin(), [&](int row) { return targets_[row]; });
    if (std::ranges::adjacent_find(residuals, std::not_equal_to()) == residuals.end()) {
        node.value = residuals.front();
        return 0;
    }

    // Scaling by a power of two is exact. The second pass finds what rounding took from the first mean,
    // which matters when the targets lie far from 0.
    exponent_ = binaryExponent(largestMagnitude(residuals));
    const auto rowCount = static_cast<double>(rows.size());
    const double scale = std::ldexp(1.0, -exponent_);
    const double mean = sumInLanes(residuals, [&](double y) { return y * scale; }) / rowCount;
    const double correction = sumInLanes(residuals, [&](double y) { return y * scale - mean; }) / rowCount;
    for (double& residual : residuals) {
        residual = residual * scale - mean - correction;
    }

    residualSum = sumInLanes(residuals, std::identity());
    const double squares = sumInLanes(residuals, [](double residual) { return residual * residual; });
    spread = std::sqrt(squares / rowCount);
    node.value = (mean + correction) / scale;
    node.impurity = inTargetUnits(squares / rowCount);
    node.scaledTotalImpurity = std::ldexp(squares, 2 * (exponent_ - unitExponent_));
    return squares;
}

double SquaredError::inTargetUnits(double gain) const {
    return std::ldexp(gain, 2 * exponent_);
}

} // namespace sentei::detail
