#pragma once

#include <vector>

namespace sentei {

/// How each of the N training rows sits in a least-squares fit (ISL 3.3.3), as R's `lm` has it. Here k is the
/// rank, the intercept included, and s² = RSS/(N − k). What is undefined is `gap`.
struct RowDiagnostics {
    std::vector<double> fitted;
    /// e = y − ŷ. Exactly 0 in a perfect fit, and at h = 1.
    std::vector<double> residuals;
    /// h, the diagonal of X(XᵀX)⁻¹Xᵀ. It sums to k, and is exactly 1 for a row that the fit must pass
    /// through.
    std::vector<double> leverage;
    /// r = e/(s√(1 − h)). Undefined at h = 1, and in a perfect fit.
    std::vector<double> standardizedResiduals;
    /// r²h/(k(1 − h)). Undefined where r is.
    std::vector<double> cooksDistance;
};

} // namespace sentei
