#pragma once

#include "core/data/table.h"

#include <stop_token>
#include <vector>

namespace sentei {

/// What is left of one feature and of the target once the other features have predicted each (ESL 3.2.3).
/// The least-squares slope of `y` on `x` is that feature's weight in the fit on all of them.
struct AddedVariable {
    /// All 0 where the others predict it exactly.
    std::vector<double> x;
    std::vector<double> y;
};

/// `feature` is a column of numbers. The sample is as for a `LinearProblem`.
AddedVariable addedVariable(const Sample& sample, int feature, const std::stop_token& stop = {});

} // namespace sentei
