#pragma once

#include "core/data/generators.h"

namespace sentei {

// Made-up rows that meet the linear model's assumptions (ESL 3.2), so that its intervals and tests are exact.
// Row i keeps its draws whatever the other options are.

/// 5 + slope·(x − 5).
double trueLineValue(double slope, double x);

/// Columns x and y = that line + normal noise. x is spread over 0 to 10, the same in every seed and
/// replicate.
Sample lineSample(double slope, const GeneratorOptions& options);

/// y = 10 + x − 4u + interaction·(x − 5)·u + normal noise, where u has mean 0 and variance 1.
struct TwoFeatureTruth {
    /// Whether u comes as the column group, with levels A, B and C at −√1.5, 0 and √1.5, or as z = 5 + 2u.
    bool hasGroups = true;
    /// The sample's correlation of x and u, but for rounding x to hundredths. x has mean 5 and deviation 2.
    double rho = 0;
    double interaction = 0;

    bool operator==(const TwoFeatureTruth&) const = default;
};

Sample twoFeatureSample(const TwoFeatureTruth& truth, const GeneratorOptions& options);

} // namespace sentei
