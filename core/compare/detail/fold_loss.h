#pragma once

#include "core/compare/comparison.h"
#include "core/data/detail/scaled_loss.h"
#include "core/data/moments.h"

namespace sentei::detail {

/// `meanLoss`, but 0 where all that is left of the target's spread is rounding. Otherwise one perfect fit
/// could lead another, and a feature with no weight could seem to matter.
class FoldLoss {
public:
    explicit FoldLoss(const Column& wholeTarget)
        : roundingError_(wholeTarget.isCategory() ? 0 : 1e-10 * deviation(wholeTarget.values)) {}

    /// The score of a fold of `rows` rows, which `target` may repeat.
    FoldScore operator()(std::size_t rows, const Column& target, std::span<const double> predictions) const {
        const ScaledLoss loss = scaledLoss(target, predictions);
        if (loss.root() <= roundingError_) {
            return {.rows = static_cast<int>(rows)};
        }
        return {.rows = static_cast<int>(rows), .error = loss.mean(), .rootError = loss.root()};
    }

private:
    double roundingError_;
};

} // namespace sentei::detail
