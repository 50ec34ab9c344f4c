#pragma once

#include "core/linear/detail/quadratic.h"

#include <optional>
#include <stop_token>

// Two ways to the upper triangular R with RᵀR = AᵀA. It stands in for a tall A, since ‖Av‖ = ‖Rv‖ for any v.

namespace sentei::detail {

/// Makes `triangle` the factor of itself stacked over `rows`, by Householder reflections. It has as many rows
/// as it has absorbed, up to its number of columns; start it with none.
template <typename Scalar>
void absorbRows(Matrix<Scalar>& triangle, const Matrix<Scalar>& rows, const std::stop_token& stop);

/// Whether each column is either well clear of the span of those before it, or in it but for rounding.
/// Only the columns in between need more digits than a double has.
bool hasNoNearDependence(const Matrix<double>& triangle);

/// Adds rowsᵀ·rows to the lower half of `gram`.
void addCrossProducts(Matrix<double>& gram, const Matrix<double>& rows);

/// The factor from the lower half of AᵀA, by Cholesky. That is many times quicker than reflections but
/// squares the condition number, so there is no result unless about eleven digits survive.
std::optional<Matrix<double>> factorOfCrossProducts(Matrix<double> gram);

/// As that, but content with about three digits, which suffice to aim a step of Newton's method.
std::optional<Matrix<double>> roughFactorOfCrossProducts(const Matrix<double>& gram);

} // namespace sentei::detail
