#include "core/linear/detail/triangular_factor.h"

#include "core/data/cancelled.h"

#include <Eigen/Cholesky>

namespace sentei::detail {

template <typename Scalar>
void absorbRows(Matrix<Scalar>& triangle, const Matrix<Scalar>& rows, const std::stop_token& stop) {
    const Eigen::Index width = rows.cols();
    Matrix<Scalar> stack(triangle.rows() + rows.rows(), width);
    stack.topRows(triangle.rows()) = triangle;
    stack.bottomRows(rows.rows()) = rows;
    const Eigen::Index height = std::min(stack.rows(), width);
    for (Eigen::Index pivot = 0; pivot < height; ++pivot) {
        throwIfStopped(stop);
        // Only the new rows have anything under the diagonal, and if they are a triangle, only their first.
        const Eigen::Index first = std::max(pivot + 1, triangle.rows());
        const Eigen::Index count = filledLength(stack.col(pivot), first) - first;
        auto below = stack.col(pivot).segment(first, count);
        const Scalar belowSquared = below.squaredNorm();
        if (belowSquared >= std::numeric_limits<Scalar>::min()) {
            const Scalar head = stack(pivot, pivot);
            const Scalar diagonal = -std::copysign(std::sqrt(head * head + belowSquared), head);
            const Scalar lead = head - diagonal;
            const Scalar scale = 1 / (diagonal * lead);
            for (Eigen::Index column = pivot + 1; column < width; ++column) {
                auto target = stack.col(column).segment(first, count);
                const Scalar amount = (lead * stack(pivot, column) + below.dot(target)) * scale;
                stack(pivot, column) += amount * lead;
                target += amount * below;
            }
            stack(pivot, pivot) = diagonal;
        }
        below.setZero();
    }
    triangle = stack.topRows(height);
}

template void absorbRows(Matrix<double>&, const Matrix<double>&, const std::stop_token&);
template void absorbRows(Matrix<Extended>&, const Matrix<Extended>&, const std::stop_token&);

bool hasNoNearDependence(const Matrix<double>& triangle) {
    for (Eigen::Index column = 0; column < triangle.rows(); ++column) {
        const double own = std::abs(triangle(column, column));
        const double whole = triangle.col(column).norm();
        if (own > factorRounding<double> * whole && own < 1e-3 * whole) {
            return false;
        }
    }
    return true;
}

void addCrossProducts(Matrix<double>& gram, const Matrix<double>& rows) {
    gram.selfadjointView<Eigen::Lower>().rankUpdate(rows.transpose());
}

std::optional<Matrix<double>> factorOfCrossProducts(Matrix<double> gram) {
    // A column of zeros borrows a unit diagonal, which touches no other column.
    const Vector<double> squares = gram.diagonal();
    gram.diagonal() = (squares.array() == 0).select(1, squares);
    const Eigen::LLT<Matrix<double>> cholesky(gram);
    if (cholesky.info() != Eigen::Success) {
        return std::nullopt;
    }
    // AᵀA's rounding grows by about the largest variance inflation factor.
    constexpr double mostInflation = 1e4;
    Matrix<double> inverse = Matrix<double>::Identity(gram.rows(), gram.cols());
    cholesky.matrixL().solveInPlace(inverse);
    Matrix<double> triangle = cholesky.matrixU();
    for (Eigen::Index column = 0; column < gram.cols(); ++column) {
        const double inflation = inverse.col(column).squaredNorm() * squares[column];
        if (std::isnan(inflation) || inflation > mostInflation) {
            return std::nullopt;
        }
        if (squares[column] == 0) {
            triangle(column, column) = 0;
        }
    }
    return triangle;
}

std::optional<Matrix<double>> roughFactorOfCrossProducts(const Matrix<double>& gram) {
    const Eigen::LLT<Matrix<double>> cholesky(gram);
    Matrix<double> triangle = cholesky.matrixU();
    const bool keepsDigits = (triangle.diagonal().array().square() > 1e-12 * gram.diagonal().array()).all();
    if (cholesky.info() != Eigen::Success || !keepsDigits) {
        return std::nullopt;
    }
    return triangle;
}

} // namespace sentei::detail
