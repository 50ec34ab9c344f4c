#include "core/linear/detail/lanczos.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/products.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace sentei::detail {

bool Lanczos::suits(const Quadratic& loss) {
    return std::min(loss.x.rows(), loss.x.cols()) >= 200;
}

Lanczos::Lanczos(const Quadratic& loss, Vector start, std::stop_token stop)
    : loss_(loss), stop_(std::move(stop)), right_(loss.x.cols(), std::min(loss.x.rows(), loss.x.cols()) / 3),
      left_(Vector::Zero(loss.x.rows())), next_(std::move(start)), residual_(loss.y),
      startNorm_(next_.stableNorm()) {
    constexpr Eigen::Index panelWidth = 16;
    for (Eigen::Index column = 0; column < loss.x.cols(); ++column) {
        if (column % panelWidth == 0) {
            panels_.push_back({.first = column});
        }
        ++panels_.back().width;
        panels_.back().height = filledLength(loss.x.col(column), panels_.back().height);
    }
}

bool Lanczos::grow() {
    throwIfStopped(stop_);
    const double upper = next_.stableNorm();
    if (size() == right_.cols() || upper == 0) {
        return false;
    }
    auto right = right_.col(size());
    right = next_ / upper;
    Vector left = -upper * left_;
    for (const auto& [first, width, height] : panels_) {
        left.head(height) += product(loss_.x.block(0, first, height, width), right.segment(first, width));
    }
    const double diagonal = left.norm();
    if (diagonal <= (size() > 0 ? rankTolerance * upper : 0)) {
        return false;
    }
    left_ = left / diagonal;
    if (size() > 0) {
        core_.rows.back().upper = upper;
    }
    core_.rows.push_back({.diagonal = diagonal, .target = left_.dot(residual_)});
    residual_ -= core_.rows.back().target * left_;

    for (const auto& [first, width, height] : std::views::reverse(panels_)) {
        next_.segment(first, width) =
            transposedProduct(loss_.x.block(0, first, height, width), left_.head(height));
    }
    next_ -= diagonal * right;
    // Rounding brings back earlier directions. A pass that takes much away leaves its own rounding behind.
    const auto known = right_.leftCols(size());
    for (double before = std::numeric_limits<double>::infinity(); next_.norm() < before / 2;) {
        before = next_.norm();
        next_ -= product(known, transposedProduct(known, next_));
    }
    return true;
}

std::optional<Vector> Lanczos::ridgeWeights(double lambda) {
    constexpr double negligibleShare = std::numeric_limits<double>::epsilon();
    for (bool goesOn = size() > 0 || grow(); goesOn; goesOn = grow()) {
        const Vector weights = core_.ridgeWeights(lambda);
        // All that is left of the gradient lies along V's next column.
        const double gradient = core_.rows.back().diagonal * std::abs(weights[size() - 1]) * next_.norm();
        if (gradient <= negligibleShare * startNorm_) {
            return product(right_.leftCols(size()), weights);
        }
    }
    return std::nullopt;
}

std::optional<double> Lanczos::largestSingularValue() {
    return settledSingularValue(true);
}

std::optional<double> Lanczos::leastSingularValue() {
    return settledSingularValue(false);
}

/// B's extreme singular values move out towards X's with every step, and ever more quickly settle there.
std::optional<double> Lanczos::settledSingularValue(bool wantsLargest) {
    constexpr int stepsBetweenLooks = 12;
    for (double last = 0;;) {
        for (int step = 0; step < stepsBetweenLooks; ++step) {
            if (!grow()) {
                return std::nullopt;
            }
        }
        const double value = core_.singularValue(wantsLargest ? 0 : size() - 1);
        if (std::abs(value - std::exchange(last, value)) <= factorRounding * value) {
            return value;
        }
    }
}

} // namespace sentei::detail
