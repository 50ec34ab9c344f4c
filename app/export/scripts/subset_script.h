#pragma once

#include "app/export/scripts/script_data.h"
#include "core/linear/subsets.h"

namespace sentei::app {

/// Reproduces `SubsetProblem(data.training()).search(method)` as `subsets` and `rss_by_size`, once any gaps
/// are filled. It then fits the subset of this size, and prints what a linear script prints.
QString subsetScript(ScriptLanguage language, const ScriptData& data, SubsetMethod method, int size);

} // namespace sentei::app
