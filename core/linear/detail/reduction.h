#pragma once

#include "core/linear/detail/design.h"

#include <vector>

namespace sentei::detail {

/// All that a linear model needs of some rows: their means, and a loss of at most D + 1 rows that equals
/// ½‖y − b − Xw‖² with b at its best.
struct Reduction {
    /// `triangle` is the factor of those `rows` rows of [1 X y].
    template <typename Scalar>
    Reduction(const Design& design, const Matrix<Scalar>& triangle, int rows);

    int rowCount;
    /// Of the D columns and then the target, measured from their origins.
    std::vector<Extended> mean;
    /// Of the D columns, over N; exactly 0 for a constant one.
    std::vector<Extended> deviation;
    /// The columns that are not constant. These are the columns of `loss`.
    std::vector<int> varying;
    /// What each of those was divided by: its deviation when standardising, or else 1.
    std::vector<Extended> unit;
    Quadratic<Extended> loss;
    /// Whether `loss` was found in doubles, so that solving in more would gain nothing.
    bool isInDoubles;
    /// Whether doubles have the range for it.
    bool fitsDoubles;

    Quadratic<double> lossInDoubles() const { return {loss.x.cast<double>(), loss.y.cast<double>()}; }

    /// Calls `use` on the loss in the precision that it was found in.
    template <typename Use>
    auto withLoss(const Use& use) const {
        return isInDoubles ? use(lossInDoubles()) : use(loss);
    }

    /// The D + 1 weights on [1 X] that go with `weights` on the leading columns of `loss`.
    template <typename Scalar>
    std::vector<Extended> inDesignUnits(const Vector<Scalar>& weights) const {
        std::vector<Extended> result(mean.size());
        Extended intercept = mean.back();
        for (Eigen::Index index = 0; index < weights.size(); ++index) {
            // Leaving zeros alone keeps a −0 out of the results.
            if (weights[index] != 0) {
                const Extended weight = weights[index] / unit[index];
                result[varying[index] + 1] = weight;
                intercept -= weight * mean[varying[index]];
            }
        }
        result.front() = intercept;
        return result;
    }
};

} // namespace sentei::detail
