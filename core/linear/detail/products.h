#pragma once

#include "core/linear/detail/quadratic.h"

// The inner loops of large fits. Eigen's are compiled for the oldest processors; these suit the one at hand.

namespace sentei::detail {

using VectorView = Eigen::Ref<const Vector>;
using MatrixView = Eigen::Ref<const Matrix>;

double dotProduct(const double* a, const double* b, Eigen::Index count);
/// target += factor·source.
void addMultiple(double* target, double factor, const double* source, Eigen::Index count);

/// Av. It skips the columns where v is 0.
Vector product(const MatrixView& a, const VectorView& v);
/// Aᵀv.
Vector transposedProduct(const MatrixView& a, const VectorView& v);

/// sum += factor·AᵀB.
void addProducts(Eigen::Ref<Matrix> sum, double factor, const MatrixView& a, const MatrixView& b);
/// Adds rowsᵀ·rows to the upper half of `gram`. What the lower half then holds means nothing.
void addCrossProducts(Matrix& gram, const MatrixView& rows);

} // namespace sentei::detail
