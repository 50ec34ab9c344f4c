#pragma once

#include "core/data/line_samples.h"
#include "core/linear/intervals.h"
#include "core/linear/line_fit.h"

namespace sentei {

// What an interval's level means: how often, over fresh samples, it catches what it aims at (ISL 3.1.2).

enum class IntervalAim { Slope, Mean, NewRow };

/// One sample's try.
struct IntervalTrial {
    StraightLine line;
    double estimate = gap;
    /// The estimated deviation of `estimate` − `truth`.
    double standardError = gap;
    /// The true slope, the true mean at x, or the y of a row drawn afresh there.
    double truth = gap;

    Interval interval(double critical) const {
        return {estimate - critical * standardError, estimate + critical * standardError};
    }
};

/// Fits the replicates 0 … count − 1 of `lineSample`, which needs three rows or more. `x` is where the mean
/// or the new row is wanted.
std::vector<IntervalTrial> intervalTrials(double slope, GeneratorOptions options, IntervalAim aim, double x,
                                          int count);

} // namespace sentei
