#pragma once

#include "core/data/moments.h"
#include "core/tree/mean_loss.h"

namespace sentei::detail {

/// `meanLoss`, but 0 where all that is left of the target's spread is rounding. Otherwise one perfect fit
/// could lead another, and a feature with no weight could seem to matter.
class FoldLoss {
public:
    explicit FoldLoss(const Column& wholeTarget)
        : roundingError_(wholeTarget.isCategory() ? 0 : 1e-10L * deviation(wholeTarget.values)) {}

    long double operator()(const Column& target, std::span<const double> predictions) const {
        const long double loss = meanLoss(target, predictions);
        return loss <= roundingError_ * roundingError_ ? 0 : loss;
    }

private:
    long double roundingError_;
};

} // namespace sentei::detail
