#pragma once

#include "core/linear/detail/precise_matrix.h"

#include <stop_token>

// The upper triangular R with RᵀR = AᵀA stands in for a tall A, since ‖Av‖ = ‖Rv‖ for any v.

namespace sentei::detail {

/// Makes `triangle` the factor of itself stacked over `rows`, by Householder reflections. It has as many rows
/// as it has absorbed, up to its number of columns; start it with none.
void absorbRows(Matrix& triangle, const Matrix& rows, const std::stop_token& stop);
void absorbRows(PreciseMatrix& triangle, const PreciseMatrix& rows, const std::stop_token& stop);

/// Whether each column is either well clear of the span of those before it, or in it but for rounding.
/// Only the columns in between need more digits than a double has.
bool hasNoNearDependence(const Matrix& triangle);

} // namespace sentei::detail
