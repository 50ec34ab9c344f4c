#pragma once

#include "core/data/table.h"

#include <vector>

namespace sentei {

// Standard errors, t and F (ESL 3.2).

/// One line of the regression table. What is undefined is `gap`.
struct Estimate {
    double value = gap;
    /// From Var(ŵ) = σ²(XᵀX)⁻¹. Undefined for a constant or dependent column, and with no residual freedom.
    double standardError = gap;
    /// value / standardError. Undefined too for a perfect fit.
    double t = gap;
    /// Two-sided.
    double p = gap;
    /// 1/(1 − R²ⱼ), from regressing this column on the others. Undefined for the intercept.
    double vif = gap;
};

/// What statistics reports about a least-squares fit.
struct RegressionTable {
    Estimate intercept;
    /// One for each coded column.
    std::vector<Estimate> coefficients;
    /// The rank of X, not counting the intercept.
    int modelFreedom = 0;
    /// N − modelFreedom − 1.
    int residualFreedom = 0;
    /// σ̂ = √(RSS / residualFreedom).
    double residualStandardError = gap;
    double rSquared = gap;
    double adjustedRSquared = gap;
    /// Tests that every coefficient is 0.
    double f = gap;
    double fP = gap;
    /// The largest singular value of the standardised columns over the least. Undefined when they are
    /// dependent.
    double conditionNumber = gap;
    /// The analysis of variance: TSS = Σ(y − ȳ)² is ESS = Σ(ŷ − ȳ)² plus RSS = Σ(y − ŷ)².
    double explainedSquares = gap;
    double residualSquares = gap;
    double totalSquares = gap;
    /// As in `informationCriteria`. Undefined for a perfect fit.
    double aic = gap;
    double bic = gap;
};

} // namespace sentei
