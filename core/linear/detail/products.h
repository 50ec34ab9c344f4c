#pragma once

#include "core/linear/detail/quadratic.h"

// The inner loops of large fits. Eigen's are compiled for the oldest processors; these suit the one at hand.

namespace sentei::detail {

using VectorView = Eigen::Ref<const Vector>;
using MatrixView = Eigen::Ref<const Matrix>;

/// On fewer cells than this, choosing the loop costs more than it saves.
inline constexpr Eigen::Index fewestCellsForVectors = 16;

double longDotProduct(const double* a, const double* b, Eigen::Index count);
void addLongMultiple(double* target, double factor, const double* source, Eigen::Index count);

inline double dotProduct(const double* a, const double* b, Eigen::Index count) {
    if (count >= fewestCellsForVectors) {
        return longDotProduct(a, b, count);
    }
    return Vector::Map(a, count).dot(Vector::Map(b, count));
}

/// target += factor·source.
inline void addMultiple(double* target, double factor, const double* source, Eigen::Index count) {
    if (factor == 0) {
        return;
    }
    if (count >= fewestCellsForVectors) {
        addLongMultiple(target, factor, source, count);
        return;
    }
    for (Eigen::Index index = 0; index < count; ++index) {
        target[index] += factor * source[index];
    }
}

/// Av. It skips the columns where v is 0.
Vector product(const MatrixView& a, const VectorView& v);
/// Aᵀv.
Vector transposedProduct(const MatrixView& a, const VectorView& v);
/// Av for a symmetric A, which it reads only half of.
Vector symmetricProduct(const MatrixView& a, const VectorView& v);

/// sum += factor·AᵀB.
void addProducts(Eigen::Ref<Matrix> sum, double factor, const MatrixView& a, const MatrixView& b);
/// Adds rowsᵀ·rows to the upper half of `gram`. What the lower half then holds means nothing.
void addCrossProducts(Matrix& gram, const MatrixView& rows);

} // namespace sentei::detail
