#pragma once

#include "core/linear/detail/design.h"

#include <optional>
#include <vector>

namespace sentei::detail {

/// All that a linear model needs of some rows: their means, and a loss of at most D + 1 rows that equals
/// ½‖y − b − Xw‖² with b at its best. All is in the coding's units.
struct Reduction {
    /// `triangle` is the factor of those `rows` rows of [1 X y].
    Reduction(const Design& design, const Matrix& triangle, int rows);
    Reduction(const Design& design, PreciseMatrix triangle, int rows);

    int rowCount;
    /// Of the D columns and then the target, measured from their origins.
    std::vector<DoubleDouble> mean;
    /// Of the D columns, over N; exactly 0 for a constant one.
    std::vector<double> deviation;
    /// The columns that are not constant. These are the columns of `loss`.
    std::vector<int> varying;
    /// What each of those was divided by: its deviation when standardising, or else the power of two that
    /// restores its size beside the others.
    std::vector<double> unit;
    Quadratic loss;
    /// The factor, if it has more digits than `loss`.
    std::optional<PreciseMatrix> precise;
    /// The upper half of [1 X y]ᵀ[1 X y], if the factor came from that. The columns are then well
    /// conditioned.
    std::optional<Matrix> crossProducts;

    /// The penalty sees X as `loss.x` times 2 to the first, and y as `loss.y` times 2 to the second.
    int columnExponent = 0;
    int targetExponent = 0;

    /// The prices on ‖w‖₁ and on ½‖w‖² that do to `loss` what these do to the data.
    double l1OnLoss(double l1) const;
    double l2OnLoss(double l2) const;
    /// The reverse.
    double l1OnData(double l1) const { return std::ldexp(l1, columnExponent + targetExponent); }
    double l2OnData(double l2) const { return std::ldexp(l2, 2 * columnExponent); }

    /// The loss's XᵀX, from `crossProducts`.
    Matrix crossProductsOfLoss() const;

    /// The D + 1 weights on [1 X] that go with `weights` on the leading columns of `loss`.
    std::vector<DoubleDouble> inDesignUnits(const Vector& weights) const;
    /// Sets the first of the weights on [1 X] so that the fit goes through the means.
    void fitIntercept(std::vector<DoubleDouble>& weights) const;

private:
    /// Given the means. `rounding` is the share of a column that the factor may have wrong.
    void takeLoss(const Design& design, const Matrix& triangle, double rounding);
    void restoreSizes(const Coding& coding);
};

} // namespace sentei::detail
