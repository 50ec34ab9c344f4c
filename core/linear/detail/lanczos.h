#pragma once

#include "core/linear/detail/bidiagonal_matrix.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// XV = UB as in `Bidiagonal`, but grown a column at a time (Golub, Kahan and Lanczos). Where X is large and
/// well conditioned, a small part of B gives an answer to the last digit. Where a third of it does not, there
/// is no result, and the whole is quicker by reflections. The loss must outlive it.
class Lanczos {
public:
    /// Whether X is large enough for it to pay.
    static bool suits(const Quadratic& loss);

    /// V's first column is along `start`.
    Lanczos(const Quadratic& loss, Vector start, std::stop_token stop);

    /// The minimum of ½‖y − Xw‖² + λ/2 ‖w‖², for λ > 0 and the start Xᵀy.
    std::optional<Vector> ridgeWeights(double lambda);
    /// For a start that no singular vector is perpendicular to.
    std::optional<double> largestSingularValue();
    /// Likewise, for independent columns.
    std::optional<double> leastSingularValue();

private:
    /// Some columns of X, without the zeros under a triangle.
    struct Panel {
        Eigen::Index first = 0;
        Eigen::Index width = 0;
        Eigen::Index height = 0;
    };

    int size() const { return static_cast<int>(core_.rows.size()); }
    /// Returns false if it can go no further.
    bool grow();
    std::optional<double> settledSingularValue(bool wantsLargest);

    const Quadratic& loss_;
    std::stop_token stop_;
    std::vector<Panel> panels_;
    BidiagonalMatrix core_;
    /// V, with room to grow, and U's last column.
    Matrix right_;
    Vector left_;
    /// V's next column, times B's next entry.
    Vector next_;
    /// What U leaves of y.
    Vector residual_;
    double startNorm_;
};

} // namespace sentei::detail
