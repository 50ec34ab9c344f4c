#pragma once

#include "core/linear/detail/quadratic.h"

#include <vector>

namespace sentei::detail {

/// The loss ½‖t − Bz‖² for a square, upper bidiagonal B.
struct BidiagonalMatrix {
    struct Row {
        double diagonal = 0;
        /// Beside the diagonal; 0 in the last row.
        double upper = 0;
        double target = 0;
    };
    std::vector<Row> rows;

    /// The minimum of the loss + λ/2 ‖z‖², for λ > 0.
    Vector ridgeWeights(double lambda) const;
    /// How many singular values are above `level` > 0.
    int countAbove(double level) const;
    /// The singular value of the given rank, 0 being the largest.
    double singularValue(int rank) const;
};

} // namespace sentei::detail
