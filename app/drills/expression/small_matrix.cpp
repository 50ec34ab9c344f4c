#include "app/drills/expression/small_matrix.h"

#include <cmath>
#include <limits>

namespace sentei::drills::algebra {
namespace {

SmallMatrix zeros(std::size_t rows, std::size_t columns) {
    return {rows, columns, std::valarray<double>(rows * columns)};
}

SmallMatrix undefinedLike(const SmallMatrix& matrix) {
    return single(std::numeric_limits<double>::quiet_NaN()) * matrix;
}

/// Gauss–Jordan elimination, with the largest pivot of each column.
SmallMatrix inverted(SmallMatrix matrix) {
    const std::size_t size = matrix.rows;
    const double leastPivot = 1e-11 * matrix.length();
    SmallMatrix inverse = zeros(size, size) + single(1);
    for (std::size_t step = 0; step < size; ++step) {
        std::size_t best = step;
        for (std::size_t row = step; row < size; ++row) {
            best = std::abs(matrix.at(row, step)) > std::abs(matrix.at(best, step)) ? row : best;
        }
        const double pivot = matrix.at(best, step);
        if (std::abs(pivot) <= leastPivot) {
            return undefinedLike(matrix);
        }
        for (std::size_t column = 0; column < size; ++column) {
            for (SmallMatrix* side : {&matrix, &inverse}) {
                std::swap(side->at(step, column), side->at(best, column));
                side->at(step, column) /= pivot;
            }
        }
        for (std::size_t row = 0; row < size; ++row) {
            const double share = row == step ? 0 : matrix.at(row, step);
            for (std::size_t column = 0; column < size; ++column) {
                matrix.at(row, column) -= share * matrix.at(step, column);
                inverse.at(row, column) -= share * inverse.at(step, column);
            }
        }
    }
    return inverse;
}

} // namespace

double SmallMatrix::length() const {
    return std::sqrt((entries * entries).sum());
}

SmallMatrix single(double value) {
    return {1, 1, {value}};
}

SmallMatrix operator+(const SmallMatrix& left, const SmallMatrix& right) {
    if (left.isSingle() == right.isSingle()) {
        return {left.rows, left.columns, left.entries + right.entries};
    }
    SmallMatrix sum = left.isSingle() ? right : left;
    for (std::size_t index = 0; index < sum.rows; ++index) {
        sum.at(index, index) += (left.isSingle() ? left : right).entries[0];
    }
    return sum;
}

SmallMatrix operator*(const SmallMatrix& left, const SmallMatrix& right) {
    if (left.isSingle()) {
        return {right.rows, right.columns, left.entries[0] * right.entries};
    }
    if (right.isSingle()) {
        return right * left;
    }
    SmallMatrix product = zeros(left.rows, right.columns);
    for (std::size_t row = 0; row < product.rows; ++row) {
        for (std::size_t column = 0; column < product.columns; ++column) {
            for (std::size_t inner = 0; inner < left.columns; ++inner) {
                product.at(row, column) += left.at(row, inner) * right.at(inner, column);
            }
        }
    }
    return product;
}

SmallMatrix operator-(const SmallMatrix& matrix) {
    return single(-1) * matrix;
}

SmallMatrix transposed(const SmallMatrix& matrix) {
    SmallMatrix result = zeros(matrix.columns, matrix.rows);
    for (std::size_t down = 0; down < matrix.rows; ++down) {
        for (std::size_t across = 0; across < matrix.columns; ++across) {
            result.at(across, down) = matrix.at(down, across);
        }
    }
    return result;
}

SmallMatrix raised(const SmallMatrix& matrix, double exponent) {
    constexpr double highestPower = 8;
    if (matrix.isSingle()) {
        return single(std::pow(matrix.entries[0], exponent));
    }
    if (exponent != std::round(exponent) || std::abs(exponent) > highestPower) {
        return undefinedLike(matrix);
    }
    const SmallMatrix base = exponent < 0 ? inverted(matrix) : matrix;
    SmallMatrix result = zeros(matrix.rows, matrix.rows) + single(1);
    for (int count = static_cast<int>(std::abs(exponent)); count > 0; --count) {
        result = result * base;
    }
    return result;
}

} // namespace sentei::drills::algebra
