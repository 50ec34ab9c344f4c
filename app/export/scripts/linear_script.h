#pragma once

#include "app/export/scripts/script_data.h"
#include "core/linear/linear_problem.h"

// Each script prints `intercept`, `weights`, `train_rmse` and, with held-out rows, `test_rmse`.
// It fills any gaps in the features, as a `GapFilling` does. λ is a number: where cross-validation chose it,
// give the one that it chose.

namespace sentei::app {

/// Reproduces `LinearProblem(data.training(), options).fit(penalty, lambda)`, once the gaps are filled.
QString linearScript(ScriptLanguage language, const ScriptData& data, const Penalty& penalty, double lambda,
                     const LinearOptions& options = {});

/// The polynomial lab's columns: (2x − 1)ʲ for j = 1 … degree, not standardised.
struct PolynomialColumns {
    /// 0 fits the mean.
    int degree = 1;
    /// The values of the data's one feature that become x = 0 and x = 1. If they are equal, x is ½.
    double low = 0;
    double high = 1;
};

/// Reproduces `fitPolynomial`.
QString polynomialScript(ScriptLanguage language, const ScriptData& data, const Penalty& penalty,
                         double lambda, const PolynomialColumns& columns);

} // namespace sentei::app
