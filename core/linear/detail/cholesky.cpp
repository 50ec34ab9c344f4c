#include "core/linear/detail/cholesky.h"

#include "core/data/cancelled.h"
#include "core/data/random.h"

#include <algorithm>
#include <cmath>

namespace sentei::detail {
namespace {

/// Columns are solved for together, so that the triangle passes through the cache less often.
constexpr Eigen::Index columnsSolvedAtOnce = 48;

/// Whether no variance inflation is more than harmless. AᵀA's rounding grows by about the largest.
bool hasHarmlessInflation(const MatrixView& triangle, const Eigen::ArrayXd& squares,
                          const std::stop_token& stop) {
    // For normal z, R⁻¹z has the variances wanted. Eight draws fall a hundred times short once in ten
    // million.
    if (constexpr int draws = 8; triangle.cols() > 25 * draws) {
        Random random(1);
        Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(triangle.cols());
        for (int draw = 0; draw < draws; ++draw) {
            Vector normal(triangle.cols());
            std::ranges::generate(normal, [&] { return random.normal(); });
            sums += solveUpper(triangle, std::move(normal)).array().square();
        }
        if ((sums / draws * squares <= harmlessInflation / 100).all()) {
            return true;
        }
    }
    return (inverseDiagonal(triangle, stop).array() * squares <= harmlessInflation).all();
}

} // namespace

bool factorCrossProducts(Eigen::Ref<Matrix> gram, const std::stop_token& stop) {
    // A column of zeros borrows a unit diagonal, which touches no other column.
    const Eigen::ArrayXd squares = gram.diagonal();
    gram.diagonal() = (squares == 0).select(1, squares);
    if (!extendFactor(gram, 0, stop) || !hasHarmlessInflation(gram, squares, stop)) {
        return false;
    }
    gram.diagonal() = (squares == 0).select(0, gram.diagonal());
    gram.triangularView<Eigen::StrictlyLower>().setZero();
    return true;
}

bool factorCrossProductsRoughly(Eigen::Ref<Matrix> gram, const std::stop_token& stop) {
    const Eigen::ArrayXd squares = gram.diagonal();
    if (!extendFactor(gram, 0, stop)) {
        return false;
    }
    gram.triangularView<Eigen::StrictlyLower>().setZero();
    return (gram.diagonal().array().square() > 1e-12 * squares).all();
}

bool extendFactor(Eigen::Ref<Matrix> cells, Eigen::Index done, const std::stop_token& stop) {
    for (Eigen::Index first = done; first < cells.cols(); first += columnsSolvedAtOnce) {
        throwIfStopped(stop);
        const Eigen::Index count = std::min(columnsSolvedAtOnce, cells.cols() - first);
        auto above = cells.block(0, first, first, count);
        auto corner = cells.block(first, first, count, count);
        solveUpperTransposed(cells.topLeftCorner(first, first), above);
        addProducts(corner, -1, above, above);
        for (Eigen::Index pivot = 0; pivot < count; ++pivot) {
            const double* own = &corner(0, pivot);
            const double square = corner(pivot, pivot) - dotProduct(own, own, pivot);
            if (std::isnan(square) || square <= 0) {
                return false;
            }
            corner(pivot, pivot) = std::sqrt(square);
            for (Eigen::Index column = pivot + 1; column < count; ++column) {
                corner(pivot, column) -= dotProduct(own, &corner(0, column), pivot);
                corner(pivot, column) /= corner(pivot, pivot);
            }
        }
    }
    return true;
}

Vector solveUpper(const MatrixView& triangle, Vector values) {
    constexpr Eigen::Index columnsAtOnce = 16;
    for (Eigen::Index end = values.size(); end > 0; end -= columnsAtOnce) {
        const Eigen::Index first = std::max<Eigen::Index>(end - columnsAtOnce, 0);
        for (Eigen::Index column = end - 1; column >= first; --column) {
            const double pivot = triangle(column, column);
            values[column] = pivot == 0 ? 0 : values[column] / pivot;
            addMultiple(&values[first], -values[column], triangle.col(column).data() + first, column - first);
        }
        values.head(first) -=
            product(triangle.block(0, first, first, end - first), values.segment(first, end - first));
    }
    return values;
}

void solveUpperTransposed(const MatrixView& triangle, Eigen::Ref<Matrix> values, Eigen::Index done) {
    constexpr Eigen::Index rowsAtOnce = 6;
    for (Eigen::Index first = done; first < values.rows(); first += rowsAtOnce) {
        const Eigen::Index count = std::min(rowsAtOnce, values.rows() - first);
        addProducts(values.middleRows(first, count), -1, triangle.block(0, first, first, count),
                    values.topRows(first));
        for (Eigen::Index row = first; row < first + count; ++row) {
            const double pivot = triangle(row, row);
            for (Eigen::Index column = 0; column < values.cols(); ++column) {
                double rest = values(row, column);
                for (Eigen::Index known = first; known < row; ++known) {
                    rest -= triangle(known, row) * values(known, column);
                }
                values(row, column) = pivot == 0 ? 0 : rest / pivot;
            }
        }
    }
}

Vector inverseDiagonal(const MatrixView& triangle, const std::stop_token& stop) {
    Vector diagonal(triangle.cols());
    for (Eigen::Index first = 0; first < triangle.cols(); first += columnsSolvedAtOnce) {
        throwIfStopped(stop);
        const Eigen::Index rest = triangle.cols() - first;
        Matrix inverse = Matrix::Identity(rest, std::min(columnsSolvedAtOnce, rest));
        solveUpperTransposed(triangle.bottomRightCorner(rest, rest), inverse);
        diagonal.segment(first, inverse.cols()) = inverse.colwise().squaredNorm();
    }
    return diagonal;
}

} // namespace sentei::detail
