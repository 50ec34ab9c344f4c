#pragma once

#include "core/linear/detail/active_set.h"

#include <stop_token>

namespace sentei::detail {

/// Least squares on columns that may be dependent. None may be all zeros.
template <typename Scalar>
class LeastSquares {
public:
    LeastSquares(const Quadratic<Scalar>& loss, std::stop_token stop);

    /// How many singular values of the columns, scaled to one length, are above `rankTolerance` of the
    /// largest.
    int rank() const { return basis_.size(); }
    /// Of all the solutions, the one of least norm.
    Vector<Scalar> weights() const;
    /// Var(cᵀŵ)/σ² = cᵀ(XᵀX)⁻¹c. It is `gap` when cᵀw differs between solutions.
    Scalar varianceOf(const Vector<Scalar>& combination) const;

    struct Spread {
        /// Var(cᵀŵ)/σ², for the solution that uses independent columns only.
        Scalar variance = 0;
        /// The most that cᵀw changes as weight moves to a dependent column, for each unit of its length.
        Scalar drift = 0;
    };
    Spread spreadOf(const Vector<Scalar>& combination) const;
    /// trace (XᵀX)⁻¹ over the independent columns, each scaled to length 1: the sum of their VIFs.
    Scalar totalInflation() const;

private:
    bool isBasisWellConditioned() const;
    void chooseBasis();

    /// Its active columns span all the others.
    ActiveSet<Scalar> basis_;
    std::stop_token stop_;
};

/// The same loss with each column of X scaled to length 1.
template <typename Scalar>
Quadratic<Scalar> withUnitColumns(Quadratic<Scalar> loss) {
    for (int column = 0; column < loss.columnCount(); ++column) {
        loss.x.col(column).normalize();
    }
    return loss;
}

} // namespace sentei::detail
