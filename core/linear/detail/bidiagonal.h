#pragma once

#include "core/linear/detail/quadratic.h"

#include <stop_token>
#include <vector>

namespace sentei::detail {

/// X = UBVᵀ with U and V orthogonal and B upper bidiagonal (Golub and Kahan). It is the first, finite half of
/// an SVD, and already enough for ridge at any λ and for single singular values.
template <typename Scalar>
class Bidiagonal {
public:
    Bidiagonal(Quadratic<Scalar> loss, const std::stop_token& stop);

    /// The minimum of ½‖y − Xw‖² + λ/2 ‖w‖², for λ > 0.
    Vector<Scalar> ridgeWeights(Scalar lambda) const;
    /// How many singular values are above `level` > 0.
    int countAbove(Scalar level) const;
    /// The singular value of the given rank, 0 being the largest.
    Scalar singularValue(int rank) const;

private:
    Eigen::Index columnCount_;
    Vector<Scalar> diagonal_;
    /// Beside the diagonal, and then a 0.
    Vector<Scalar> upper_;
    /// Uᵀy.
    Vector<Scalar> target_;
    /// V is the product of I − vvᵀ over these, each acting on the last entries.
    std::vector<Vector<Scalar>> reflections_;
};

} // namespace sentei::detail
