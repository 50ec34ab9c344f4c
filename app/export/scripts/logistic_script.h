#pragma once

#include "app/export/scripts/script_data.h"
#include "core/linear/linear_problem.h"

namespace sentei::app {

/// Reproduces `LogisticProblem(data.training(), options).fit(penalty, lambda)`, once any gaps are filled. The
/// script prints `intercept`, `weights`, `train_error` and, with held-out rows, `test_error`.
QString logisticScript(ScriptLanguage language, const ScriptData& data, const Penalty& penalty, double lambda,
                       const LinearOptions& options = {});

} // namespace sentei::app
