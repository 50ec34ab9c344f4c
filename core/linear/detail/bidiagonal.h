#pragma once

#include "core/linear/detail/bidiagonal_matrix.h"

#include <stop_token>
#include <vector>

namespace sentei::detail {

/// X = UBVᵀ with U and V orthogonal and B upper bidiagonal (Golub and Kahan). It is the first, finite half of
/// an SVD, and already enough for ridge at any λ and for single singular values.
class Bidiagonal {
public:
    Bidiagonal(Quadratic loss, const std::stop_token& stop);

    /// The minimum of ½‖y − Xw‖² + λ/2 ‖w‖², for λ > 0.
    Vector ridgeWeights(double lambda) const;
    /// B, which has X's singular values, and Uᵀy.
    const BidiagonalMatrix& core() const { return core_; }

private:
    Eigen::Index columnCount_;
    BidiagonalMatrix core_;
    /// V is the product of I − vvᵀ over these, each acting on the last entries.
    std::vector<Vector> reflections_;
};

} // namespace sentei::detail
