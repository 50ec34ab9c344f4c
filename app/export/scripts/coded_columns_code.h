#pragma once

#include "app/export/scripts/script_writer.h"

namespace sentei::app {

/// From `features` with no gaps, defines the matrix `X` and its columns' `names`, as a linear model codes
/// them.
void writeCodedColumns(ScriptWriter& script, const ScriptData& data, int degree = 1);

} // namespace sentei::app
