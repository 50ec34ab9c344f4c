#pragma once

#include "core/linear/detail/least_squares.h"
#include "core/linear/detail/reduction.h"

namespace sentei::detail {

/// Least squares on a reduction, in the coding's units. Where the columns are independent it keeps all the
/// digits of a precise factor. The reduction must outlive it.
class UnpenalisedFit {
public:
    UnpenalisedFit(const Reduction& reduction, const std::stop_token& stop);

    int rank() const { return rough_.rank(); }
    bool isPrecise() const { return triangle_.has_value(); }
    /// On the D + 1 columns of [1 X].
    const std::vector<DoubleDouble>& weights() const { return weights_; }
    DoubleDouble residualSquares() const { return residualSquares_; }
    DoubleDouble totalSquares() const { return totalSquares_; }

    /// Of cᵀŵ, for c with an entry for each varying column.
    LeastSquares::Spread spreadOf(std::span<const DoubleDouble> combination) const;
    /// Var(ŵⱼ)/σ² for each varying column, or `gap` for a dependent one.
    Vector weightVariances() const;
    /// How far rounding may have moved a leverage near 1.
    double leverageRounding() const;

private:
    void solvePrecisely();
    /// Whether variances need the precise factor too.
    bool isSensitive() const;

    const Reduction& reduction_;
    LeastSquares rough_;
    /// The precise factor of the varying columns and the target, centred.
    std::optional<PreciseMatrix> triangle_;
    std::vector<DoubleDouble> weights_;
    DoubleDouble residualSquares_;
    DoubleDouble totalSquares_;
    std::stop_token stop_;
};

} // namespace sentei::detail
