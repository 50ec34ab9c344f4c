#pragma once

#include "core/data/generators.h"

namespace sentei {

/// What can be wrong with a straight line and normal noise of one variance (ISL 3.3.3).
enum class LineFault {
    None,            ///< y = 4 + x/2 + ε
    Curvature,       ///< the same, plus 0.07(x − 5.5)²
    UnequalVariance, ///< y = x·exp(ε), so that ln y = ln x + ε
    HeavyTails,      ///< 4ε in every fourth row, and ε/2 in the rest
    HarmlessOutlier, ///< the first row is in the middle of x, and 2.5 above the line
    HarmfulOutlier,  ///< the first row is at (15, 4), far to the right and 7.5 below the line
};

/// Columns x, uniform on [1, 10], and y. ε is normal, with the deviation `noise`.
Sample faultyLineSample(LineFault fault, const GeneratorOptions& options);

} // namespace sentei
