#include "core/tree/detail/squared_error.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei::detail {
namespace {

/// The e for which magnitude / 2^e is near 1, and 1 / 2^e is finite.
int binaryExponent(double magnitude) {
    return std::ilogb(std::max(magnitude, std::numeric_limits<double>::min()));
}

} // namespace

double safeUnit(const Column& target) {
    double largest = 0;
    for (const double y : target.values) {
        largest = std::max(largest, std::abs(y));
    }
    constexpr int safeExponent = 400;
    const int exponent = largest > 0 ? binaryExponent(largest) : 0;
    return std::ldexp(1.0, exponent - std::clamp(exponent, -safeExponent, safeExponent));
}

SquaredError::SquaredError(const Column& target)
    : targets_(target.values), unitExponent_(std::ilogb(safeUnit(target))) {}

double SquaredError::enter(std::span<const int> rows, TreeNode& node) {
    residuals_.resize(rows.size());
    std::ranges::transform(rows, residuals_.begin(), [&](int row) { return targets_[row]; });
    double lowest = residuals_.front();
    double highest = lowest;
    for (const double y : residuals_) {
        lowest = std::min(lowest, y);
        highest = std::max(highest, y);
    }
    if (lowest == highest) {
        node.value = lowest;
        return 0;
    }

    // Scaling by a power of two is exact. The second pass finds what rounding took from the first mean,
    // which matters when the targets lie far from 0.
    exponent_ = binaryExponent(std::max(-lowest, highest));
    rowCount_ = static_cast<int>(rows.size());
    const double scale = std::ldexp(1.0, -exponent_);
    double mean = 0;
    for (const double y : residuals_) {
        mean += y * scale;
    }
    mean /= rowCount_;
    double correction = 0;
    for (const double y : residuals_) {
        correction += y * scale - mean;
    }
    correction /= rowCount_;

    double sum = 0;
    double squares = 0;
    for (double& residual : residuals_) {
        residual = residual * scale - mean - correction;
        sum += residual;
        squares += residual * residual;
    }
    sum_ = sum;
    spread_ = std::sqrt(squares / rowCount_);
    node.value = (mean + correction) / scale;
    node.impurity = inTargetUnits(squares / rowCount_);
    node.scaledTotalImpurity = std::ldexp(squares, 2 * (exponent_ - unitExponent_));
    return squares;
}

double SquaredError::inTargetUnits(double gain) const {
    return std::ldexp(gain, 2 * exponent_);
}

SquaredError::Cut SquaredError::cut(RankedRows leftOut) const {
    double sum = sum_;
    for (const RankedRow ranked : leftOut) {
        sum -= residuals_[ranked.place];
    }
    return {*this, sum / static_cast<double>(rowCount_ - std::ssize(leftOut))};
}

void SquaredError::tallyLevels(std::span<const RankedRows> levels) {
    levelSums_.clear();
    for (const RankedRows rows : levels) {
        double sum = 0;
        for (const RankedRow ranked : rows) {
            sum += residuals_[ranked.place];
        }
        levelSums_.push_back(sum);
    }
}

} // namespace sentei::detail
