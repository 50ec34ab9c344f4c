#pragma once

#include "core/linear/detail/design.h"

#include <cmath>
#include <vector>

namespace sentei::detail {

/// How some rows of a design are centred and scaled into a loss with no intercept, and how prices and weights
/// pass between the two. All is in the coding's units.
struct Centring {
    /// `means` and `spreads` are of the D columns and then the target. `rounding` is the share of a column
    /// that finding them may have got wrong.
    Centring(const Design& design, int rows, std::vector<DoubleDouble> means, const Vector& spreads,
             double rounding);

    int rowCount;
    /// Of the D columns and then the target, measured from their origins.
    std::vector<DoubleDouble> mean;
    /// Of the D columns, over N; exactly 0 for a constant one.
    std::vector<double> deviation;
    bool targetVaries = false;
    /// The columns that are not constant. These are the columns of the loss.
    std::vector<int> varying;
    /// What each of those is divided by: its deviation when standardising, or else the power of two that
    /// restores its size beside the others.
    std::vector<double> unit;

    /// The penalty sees the loss's X times 2 to the first, and its y times 2 to the second.
    int columnExponent = 0;
    int targetExponent = 0;

    /// The prices on ‖w‖₁ and on ½‖w‖² that do to the loss what these do to the data.
    double l1OnLoss(double l1) const;
    double l2OnLoss(double l2) const;
    /// The reverse.
    double l1OnData(double l1) const { return std::ldexp(l1, columnExponent + targetExponent); }
    double l2OnData(double l2) const { return std::ldexp(l2, 2 * columnExponent); }

    /// The D + 1 weights on [1 X] that go with `weights` on the leading columns of the loss.
    std::vector<DoubleDouble> inDesignUnits(const Vector& weights) const;

private:
    void restoreSizes(const Coding& coding);
};

} // namespace sentei::detail
