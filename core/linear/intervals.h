#pragma once

#include "core/linear/regression_table.h"

namespace sentei {

// Confidence and prediction intervals (ESL 3.2; ISL 3.1.2, 3.2.2). A `level` lies between 0 and 1, such as
// 0.95. What is undefined is `gap`.

struct Interval {
    double low = gap;
    double high = gap;

    /// False for an undefined interval.
    bool covers(double value) const { return low <= value && value <= high; }
};

/// What least squares says of one new row x.
struct Forecast {
    /// ŷ.
    double value = gap;
    /// h = xᵀ(XᵀX)⁻¹x, the intercept included. Undefined for a row that breaks a dependence among the
    /// training columns, since equally good fits then disagree about ŷ.
    double leverage = gap;
    /// For the mean of y at x: ŷ ± t·s√h.
    Interval confidence;
    /// For the y of one new row: ŷ ± t·s√(1 + h).
    Interval prediction;
};

/// The t beyond which, on either side, Student's distribution has 1 − level in all. Undefined with no
/// freedom.
double criticalT(double level, int freedom);

/// P(|T| ≥ |t|), the two-sided p-value. Undefined with no freedom.
double tailsOfT(double t, int freedom);

/// The density of Student's t. Undefined with no freedom.
double densityOfT(double t, int freedom);

/// value ± t·standardError, where `freedom` is the table's `residualFreedom`.
Interval confidenceInterval(const Estimate& estimate, double level, int freedom);

} // namespace sentei
