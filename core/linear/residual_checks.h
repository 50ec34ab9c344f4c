#pragma once

#include "core/data/table.h"

#include <optional>
#include <stop_token>

namespace sentei {

// Tests of what least squares assumes (ISL 3.3.3). r is the standardised residual, and k the rank.

/// A pattern in the residuals. What cannot be tested is `gap`.
struct ResidualPattern {
    double size = gap;
    double p = gap;
    /// p is under 0.01, and the size is worth a mention: with enough rows, any real table fails any test.
    bool isClear = false;
};

/// One row must not pass for a pattern. So each pattern is tested again without the `outlier` and the
/// `influential` row, keeps the larger p, and is clear only if it is so both times. Patterns need 8 residual
/// degrees of freedom.
struct ResidualChecks {
    /// Ramsey's RESET, the F test of adding ŷ² and ŷ³. The size is the share of RSS that they remove, and
    /// counts from 0.01.
    ResidualPattern bend;
    /// The t test of the correlation of √|r| with ŷ, which is the size, and counts from ±0.1.
    ResidualPattern spread;
    /// Bonett and Seier's test of r, one-sided. The size is Geary's kurtosis, 13.29 ln(deviation / mean
    /// absolute deviation), which is 3 for normal noise and counts from 3.5.
    ResidualPattern tails;
    /// D'Agostino's test of the skewness of r, which is the size, and counts from ±0.5.
    ResidualPattern skew;
    /// Of the largest |r|: the t test of that row against the fit without it, times the number of rows
    /// (Bonferroni), and at most 1.
    double outlierP = gap;
    /// That row, if its p is under 0.01.
    std::optional<int> outlier;
    /// The row of the largest Cook's distance, if that is above 1.
    std::optional<int> influential;
};

/// The sample is as for `LinearProblem`. Throws `Cancelled` once `stop` is requested.
ResidualChecks checkResiduals(const Sample& sample, const std::stop_token& stop = {});

/// The |r| at which a row of this leverage has this Cook's distance: √(distance·k(1 − h)/h).
double residualAtCooksDistance(double distance, double leverage, int rank);

} // namespace sentei
