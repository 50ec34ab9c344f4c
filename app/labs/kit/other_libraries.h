#pragma once

#include "app/code/conversions.h"
#include "app/code/script_data.h"
#include "app/labs/kit/table_choice.h"

namespace sentei::labs {

/// The rows of `sample` for a script, from the scene's file where they still come from it unedited.
ScriptData scriptDataOf(const Scene& scene, const SplitSample& sample);

/// Lines for under a slider: its value as other libraries spell it.
QString lambdaInOtherLibraries(const Penalty& penalty, double lambda, const Sample& train);
QString alphaInOtherLibraries(double alpha, const Tree& tree, const PruningPath& path);

} // namespace sentei::labs
