#pragma once

#include "app/labs/kit/vocabulary.h"
#include "core/linear/rounding_bound.h"

namespace sentei::labs {

/// How many digits of a linear model's estimates give back its fitted values, to within a share of the
/// target's range. Terms that cancel, as the powers of a year do, need many.
class EstimateDigits {
public:
    EstimateDigits(const Sample& sample, const LinearOptions& options, double share = 1e-4);

    int neededBy(const LinearModel& model, int least = 6) const;
    /// False when even every digit of a double may be too few.
    bool canSuffice(const LinearModel& model) const;

private:
    RoundingBound bound_;
    double tolerance_;
};

} // namespace sentei::labs
