#pragma once

#include "core/linear/detail/products.h"

#include <stop_token>

// The upper triangular R with RᵀR = AᵀA, from the upper half of AᵀA. That is many times quicker than
// reflections, but squares the condition number. Nothing here reads under a diagonal.

namespace sentei::detail {

/// Turns `gram` into R. Returns false, and leaves nothing of use, unless about eleven digits survive. A
/// column of zeros gets a row of zeros.
bool factorCrossProducts(Eigen::Ref<Matrix> gram, const std::stop_token& stop);
/// As that, but content with about three digits, which suffice to aim a step of Newton's method.
bool factorCrossProductsRoughly(Eigen::Ref<Matrix> gram, const std::stop_token& stop);

/// The first `done` columns of `cells` are R's already. Turns the rest from AᵀA's into R's, or returns false
/// if a pivot is not positive.
bool extendFactor(Eigen::Ref<Matrix> cells, Eigen::Index done, const std::stop_token& stop);

// In both, a pivot of 0 gives 0.

/// R⁻¹v.
Vector solveUpper(const MatrixView& triangle, Vector values);
/// Replaces `values` by R⁻ᵀ times them. Their first `done` rows have been replaced already.
void solveUpperTransposed(const MatrixView& triangle, Eigen::Ref<Matrix> values, Eigen::Index done = 0);

/// The diagonal of (RᵀR)⁻¹.
Vector inverseDiagonal(const MatrixView& triangle, const std::stop_token& stop);

} // namespace sentei::detail
