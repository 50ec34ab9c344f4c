#pragma once

// lupdate needs the context in every header that opens the namespace.
#include "app/drills/expression/expression.h"

#include <valarray>

namespace sentei::drills::algebra {

/// A few rows and columns. One of 1×1 acts as that multiple of I, of whatever size it meets.
struct SmallMatrix {
    std::size_t rows = 1;
    std::size_t columns = 1;
    /// Row by row.
    std::valarray<double> entries;

    double& at(std::size_t row, std::size_t column) { return entries[row * columns + column]; }
    double at(std::size_t row, std::size_t column) const { return entries[row * columns + column]; }
    bool isSingle() const { return entries.size() == 1; }
    /// The root of the sum of squares.
    double length() const;
};

SmallMatrix single(double value);
SmallMatrix operator+(const SmallMatrix& left, const SmallMatrix& right);
SmallMatrix operator*(const SmallMatrix& left, const SmallMatrix& right);
SmallMatrix operator-(const SmallMatrix& matrix);
SmallMatrix transposed(const SmallMatrix& matrix);
/// Of a square matrix. It is not a number if a singular one is inverted, or the exponent is not a small
/// integer.
SmallMatrix raised(const SmallMatrix& matrix, double exponent);

} // namespace sentei::drills::algebra
