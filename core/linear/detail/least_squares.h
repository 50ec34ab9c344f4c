#pragma once

#include "core/data/table.h"
#include "core/linear/detail/active_set.h"

#include <stop_token>

namespace sentei::detail {

/// Least squares on columns that may be dependent. None may be all zeros.
class LeastSquares {
public:
    LeastSquares(const Quadratic& loss, std::stop_token stop);

    /// How many singular values of the columns, scaled to one length, are above `rankTolerance` of the
    /// largest.
    int rank() const { return basis_.size(); }
    /// Of all the solutions, the one of least norm.
    Vector weights() const;

    struct Spread {
        /// Var(cᵀŵ)/σ², for the solution that uses independent columns only.
        double variance = 0;
        /// The most that cᵀw changes as weight moves to a dependent column, for each unit of its length.
        double drift = 0;

        /// cᵀ(XᵀX)⁻¹c, or `gap` when cᵀw differs between solutions.
        double settledVariance() const {
            return drift > rankTolerance * std::sqrt(variance) ? gap : variance;
        }
    };
    Spread spreadOf(const Vector& combination) const;
    /// trace (XᵀX)⁻¹ over the independent columns, each scaled to length 1: the sum of their VIFs.
    double totalInflation() const { return totalInflation_; }
    /// A column's VIF, if all are independent.
    double inflation(int column) const { return inflations_[column]; }

private:
    void findInflations();
    bool isBasisWellConditioned() const;
    void chooseBasis();

    /// Its active columns span all the others.
    ActiveSet basis_;
    Vector inflations_;
    double totalInflation_ = 0;
    std::stop_token stop_;
};

/// The same loss with each column of X scaled to length 1.
inline Quadratic withUnitColumns(Quadratic loss) {
    for (int column = 0; column < loss.columnCount(); ++column) {
        loss.x.col(column).normalize();
    }
    return loss;
}

} // namespace sentei::detail
