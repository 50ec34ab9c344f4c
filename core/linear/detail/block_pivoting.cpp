#include "core/linear/detail/block_pivoting.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/cholesky.h"

#include <algorithm>
#include <cmath>

namespace sentei::detail {

BlockPivoting::BlockPivoting(const NormalEquations& equations, std::stop_token stop)
    : gram_(equations.gram()), correlations_(equations.correlations()), norms_(gram_.diagonal().cwiseSqrt()),
      targetNorm_(equations.targetNorm()), stop_(std::move(stop)), factor_(gram_.rows(), gram_.cols()),
      halfSolved_(gram_.rows(), 2), weights_(Vector::Zero(gram_.rows())) {}

std::optional<Vector> BlockPivoting::weights(double l1, double l2) {
    if (active_.empty()) {
        l1_ = correlations_.cwiseAbs().maxCoeff();
    }
    // A guess is good only near the last solution, so a long way is taken in stages.
    constexpr double stride = 0.7;
    while (size() < gram_.cols() && l1_ * stride > l1 && l1_ > 1e-6 * targetNorm_ * norms_.minCoeff()) {
        if (!settle(l1_ * stride, l2)) {
            return std::nullopt;
        }
    }
    return settle(l1, l2) ? std::optional(weights_) : std::nullopt;
}

bool BlockPivoting::settle(double l1, double l2) {
    if (l2 != l2_) {
        factored_ = solved_ = 0;
    }
    l1_ = l1;
    l2_ = l2;
    constexpr int mostGuesses = 50;
    for (int guess = 0; guess < mostGuesses && factorNewMembers(); ++guess) {
        throwIfStopped(stop_);
        const Vector solved =
            solveUpper(factor_, halfSolved_.col(0).head(size()) - l1 * halfSolved_.col(1).head(size()));
        if (dropWrongSigns(solved)) {
            continue;
        }
        weights_.setZero();
        for (int place = 0; place < size(); ++place) {
            weights_[active_[place].column] = solved[place];
        }
        if (!admitColumns(l1)) {
            return true;
        }
    }
    return false;
}

bool BlockPivoting::factorNewMembers() {
    for (int place = factored_; place < size(); ++place) {
        for (int row = 0; row <= place; ++row) {
            factor_(row, place) = gram_(active_[row].column, active_[place].column);
        }
        factor_(place, place) += l2_;
    }
    if (!extendFactor(factor_.topLeftCorner(size(), size()), factored_, stop_)) {
        return false;
    }
    for (int place = factored_; place < size(); ++place) {
        if (factor_(place, place) * std::sqrt(harmlessInflation) < norms_[active_[place].column]) {
            return false;
        }
    }
    for (int place = solved_; place < size(); ++place) {
        halfSolved_(place, 0) = correlations_[active_[place].column];
        halfSolved_(place, 1) = active_[place].sign;
    }
    solveUpperTransposed(factor_, halfSolved_.topRows(size()), solved_);
    factored_ = solved_ = size();
    return true;
}

/// Returns whether there were any.
bool BlockPivoting::dropWrongSigns(const Vector& solved) {
    for (int place = size() - 1; place >= 0; --place) {
        const auto [column, sign] = active_[place];
        // With a large l2, a weight that is right may still do nothing to the fit.
        const double pull = sign * solved[place] * (norms_[column] + l2_ / norms_[column]);
        if (pull <= roundingLevel * targetNorm_) {
            drop(place);
        }
    }
    return size() < solved.size();
}

/// Each column that moves down has one entry under the diagonal, which a Givens rotation removes.
void BlockPivoting::drop(int place) {
    active_.erase(active_.begin() + place);
    factored_ = size();
    solved_ = std::min(solved_, place);
    Vector cosines(size());
    Vector sines(size());
    const auto rotate = [&](int row, int firstColumn, int endColumn) {
        const double cosine = cosines[row];
        const double sine = sines[row];
        for (int column = firstColumn; column < endColumn; ++column) {
            const double upper = factor_(row, column);
            const double lower = factor_(row + 1, column);
            factor_(row, column) = cosine * upper + sine * lower;
            factor_(row + 1, column) = cosine * lower - sine * upper;
        }
    };
    // Within a column each rotation waits for the last, so a few columns go together.
    constexpr int columnsAtOnce = 6;
    for (int first = place; first < size(); first += columnsAtOnce) {
        const int end = std::min(first + columnsAtOnce, size());
        for (int column = first; column < end; ++column) {
            factor_.col(column).head(column + 2) = factor_.col(column + 1).head(column + 2);
        }
        for (int row = place; row < end; ++row) {
            if (row >= first) {
                const double length = std::hypot(factor_(row, row), factor_(row + 1, row));
                cosines[row] = factor_(row, row) / length;
                sines[row] = factor_(row + 1, row) / length;
            }
            rotate(row, std::max(row, first), end);
        }
    }
}

/// Lets in those with |xⱼᵀ(y − Xw)| > l1, and returns whether there were any. The weakest go last, where they
/// cost least to drop again.
bool BlockPivoting::admitColumns(double l1) {
    const Eigen::Index count = gram_.cols();
    const bool isSparse = 2 * size() < count;
    Vector pulls = isSparse ? Vector(correlations_ - product(gram_, weights_)) : correlations_;
    for (int column = 0; column < count; ++column) {
        if (weights_[column] != 0) {
            continue;
        }
        if (!isSparse) {
            pulls[column] -= dotProduct(gram_.col(column).data(), weights_.data(), count);
        }
        if (std::abs(pulls[column]) > l1 + factorRounding * norms_[column] * targetNorm_) {
            active_.push_back({column, std::copysign(1.0, pulls[column])});
        }
    }
    std::ranges::sort(active_.begin() + factored_, active_.end(), {}, [&](const Member& member) {
        return std::pair(-std::abs(pulls[member.column]), member.column);
    });
    return size() > factored_;
}

} // namespace sentei::detail
