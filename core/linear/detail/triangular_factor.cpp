#include "core/linear/detail/triangular_factor.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/products.h"

namespace sentei::detail {
namespace {

/// Under this, the square of an entry has lost digits to underflow.
constexpr double leastSquareToReflect = 1e-280;

Matrix stacked(const Matrix& upper, const Matrix& lower) {
    Matrix stack(upper.rows() + lower.rows(), lower.cols());
    stack.topRows(upper.rows()) = upper;
    stack.bottomRows(lower.rows()) = lower;
    return stack;
}

} // namespace

void absorbRows(Matrix& triangle, const Matrix& rows, const std::stop_token& stop) {
    Matrix stack = stacked(triangle, rows);
    const Eigen::Index height = std::min(stack.rows(), stack.cols());
    for (Eigen::Index pivot = 0; pivot < height; ++pivot) {
        throwIfStopped(stop);
        // Only the new rows have anything under the diagonal, and if they are a triangle, only their first.
        const Eigen::Index first = std::max(pivot + 1, triangle.rows());
        const Eigen::Index count = filledLength(stack.col(pivot), first) - first;
        double* below = stack.col(pivot).data() + first;
        const double belowSquared = dotProduct(below, below, count);
        if (belowSquared >= leastSquareToReflect) {
            const double head = stack(pivot, pivot);
            const double diagonal = -std::copysign(std::sqrt(head * head + belowSquared), head);
            const double lead = head - diagonal;
            const double scale = 1 / (diagonal * lead);
            for (Eigen::Index column = pivot + 1; column < stack.cols(); ++column) {
                double* target = &stack(first, column);
                const double amount =
                    (lead * stack(pivot, column) + dotProduct(below, target, count)) * scale;
                stack(pivot, column) += amount * lead;
                addMultiple(target, amount, below, count);
            }
            stack(pivot, pivot) = diagonal;
        }
        std::fill_n(below, count, 0);
    }
    triangle = stack.topRows(height);
}

void absorbRows(PreciseMatrix& triangle, const PreciseMatrix& rows, const std::stop_token& stop) {
    PreciseMatrix stack;
    stack.high = stacked(triangle.high, rows.high);
    stack.low = stacked(triangle.low, rows.low);
    const Eigen::Index height = std::min(stack.rows(), stack.cols());
    for (Eigen::Index pivot = 0; pivot < height; ++pivot) {
        throwIfStopped(stop);
        // Cancellation may have left most of a cell in its low part, whose products are rounded.
        for (Eigen::Index row = 0; row < stack.rows(); ++row) {
            const Rounded cell = exactSum(stack.high(row, pivot), stack.low(row, pivot));
            stack.high(row, pivot) = cell.value;
            stack.low(row, pivot) = cell.error;
        }
        const Eigen::Index first = std::max(pivot + 1, triangle.rows());
        const Eigen::Index count = filledLength(stack.high.col(pivot), first) - first;
        const PreciseMatrix::Run below = stack.runFrom(first, pivot);
        const DoubleDouble belowSquared = preciseDot(below, below, count);
        if (belowSquared.high() >= leastSquareToReflect) {
            const DoubleDouble head = stack(pivot, pivot);
            const DoubleDouble length = sqrt(head * head + belowSquared);
            const DoubleDouble diagonal = head.high() < 0 ? length : -length;
            const DoubleDouble lead = head - diagonal;
            const DoubleDouble scale = 1 / (diagonal * lead);
            for (Eigen::Index column = pivot + 1; column < stack.cols(); ++column) {
                const DoubleDouble top = stack(pivot, column);
                const DoubleDouble amount =
                    (lead * top + preciseDot(below, stack.runFrom(first, column), count)) * scale;
                stack.set(pivot, column, top + amount * lead);
                stack.add(first, column, amount, below, count);
            }
            stack.set(pivot, pivot, diagonal);
        }
        stack.high.col(pivot).segment(first, count).setZero();
        stack.low.col(pivot).segment(first, count).setZero();
    }
    triangle.high = stack.high.topRows(height);
    triangle.low = stack.low.topRows(height);
}

bool hasNoNearDependence(const Matrix& triangle) {
    for (Eigen::Index column = 0; column < triangle.rows(); ++column) {
        const double own = std::abs(triangle(column, column));
        const double whole = triangle.col(column).norm();
        if (own > factorRounding * whole && own < 1e-3 * whole) {
            return false;
        }
    }
    return true;
}

} // namespace sentei::detail
