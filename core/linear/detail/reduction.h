#pragma once

#include "core/linear/detail/centring.h"
#include "core/linear/detail/normal_equations.h"

#include <optional>

namespace sentei::detail {

/// All that a linear model needs of some rows: their means, and a loss of at most D + 1 rows that equals
/// ½‖y − b − Xw‖² with b at its best.
struct Reduction : Centring {
    /// `triangle` is the factor of those `rows` rows of [1 X y].
    Reduction(const Design& design, const Matrix& triangle, int rows);
    Reduction(const Design& design, PreciseMatrix triangle, int rows);

    Quadratic loss;
    /// The factor, if it has more digits than `loss`.
    std::optional<PreciseMatrix> precise;
    /// Only for many columns that are well conditioned.
    std::optional<NormalEquations> equations;

private:
    Reduction(const Design& design, const Matrix& triangle, int rows, std::vector<DoubleDouble> means,
              double rounding);
};

} // namespace sentei::detail
