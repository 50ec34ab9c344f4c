#include "core/linear/detail/lanczos.h"

#include "core/data/cancelled.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::detail {

Lanczos::Lanczos(const MatrixView& gram, Vector start, std::stop_token stop)
    : gram_(gram), stop_(std::move(stop)), basis_(gram.cols(), gram.cols() / 2), next_(std::move(start)),
      nextNorm_(next_.stableNorm()), startNorm_(nextNorm_) {}

bool Lanczos::grow() {
    throwIfStopped(stop_);
    if (size() == basis_.cols() || !std::isnormal(nextNorm_)) {
        return false;
    }
    auto newest = basis_.col(size());
    newest = next_ / nextNorm_;
    Vector image = symmetricProduct(gram_, newest);
    const double square = newest.dot(image);
    // B is the Cholesky factor of VᵀXᵀXV, which is tridiagonal, and Bᵀt = Vᵀ·start.
    const double upper = size() > 0 ? nextNorm_ / core_.rows.back().diagonal : 0;
    const double pivot = square - upper * upper;
    if (pivot <= rankTolerance * square) {
        return false;
    }
    double pull = startNorm_;
    image -= square * newest;
    if (size() > 0) {
        image -= nextNorm_ * basis_.col(size() - 1);
        core_.rows.back().upper = upper;
        pull = -upper * core_.rows.back().target;
    }
    core_.rows.push_back({.diagonal = std::sqrt(pivot), .target = pull / std::sqrt(pivot)});
    largestSquare_ = std::max(largestSquare_, square);

    // Rounding brings back earlier directions. A pass that takes much away leaves its own rounding behind.
    const auto known = basis_.leftCols(size());
    next_ = std::move(image);
    nextNorm_ = next_.stableNorm();
    for (double before = std::numeric_limits<double>::infinity(); nextNorm_ < before / 2;) {
        next_ -= product(known, transposedProduct(known, next_));
        before = std::exchange(nextNorm_, next_.stableNorm());
    }
    return true;
}

std::optional<Vector> Lanczos::ridgeWeights(double lambda) {
    if (gram_.diagonal().maxCoeff() > 100 * gram_.diagonal().minCoeff()) {
        return std::nullopt;
    }
    for (bool goesOn = size() > 0 || grow(); goesOn && lambda >= 1e-7 * largestSquare_; goesOn = grow()) {
        const Vector weights = core_.ridgeWeights(lambda);
        // All that is left of the gradient lies along V's next column.
        if (std::abs(weights[size() - 1]) * nextNorm_ <=
            std::numeric_limits<double>::epsilon() * startNorm_) {
            return product(basis_.leftCols(size()), weights);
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
        if (std::abs(value - std::exchange(last, value)) <= 1e-13 * value) {
            return value;
        }
    }
}

} // namespace sentei::detail
