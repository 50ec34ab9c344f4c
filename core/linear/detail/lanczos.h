#pragma once

#include "core/linear/detail/bidiagonal_matrix.h"
#include "core/linear/detail/products.h"

#include <optional>
#include <stop_token>

namespace sentei::detail {

/// VᵀXᵀXV = BᵀB, with V orthonormal and B as in `Bidiagonal`, grown a column at a time (Lanczos). Where X is
/// large and well conditioned, a small part of B gives an answer but for rounding. Where half of it does not,
/// there is no result, and the whole is quicker by reflections.
class Lanczos {
public:
    /// `gram` is XᵀX, and must outlive this. V's first column is along `start`.
    Lanczos(const MatrixView& gram, Vector start, std::stop_token stop);

    /// The minimum of ½‖y − Xw‖² + λ/2 ‖w‖², for the start Xᵀy. There is none for a λ so small, or columns so
    /// unlike in size, that XᵀX's rounding would show.
    std::optional<Vector> ridgeWeights(double lambda);
    /// For a start that no singular vector is perpendicular to.
    std::optional<double> largestSingularValue();
    /// Likewise, for independent columns.
    std::optional<double> leastSingularValue();

private:
    int size() const { return static_cast<int>(core_.rows.size()); }
    /// Returns false if it can go no further.
    bool grow();
    std::optional<double> settledSingularValue(bool wantsLargest);

    MatrixView gram_;
    std::stop_token stop_;
    BidiagonalMatrix core_;
    /// V, with room to grow.
    Matrix basis_;
    /// Along V's next column: what V leaves of XᵀX times its last.
    Vector next_;
    double nextNorm_;
    double startNorm_;
    /// The most that ‖Xv‖² has been: near XᵀX's largest eigenvalue.
    double largestSquare_ = 0;
};

} // namespace sentei::detail
