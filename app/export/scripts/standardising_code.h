#pragma once

#include "app/export/scripts/script_writer.h"

#include <vector>

namespace sentei::app {

/// From the matrix `X`, defines `centre` and the training rows' centred columns `Z`, in which the constant
/// ones are 0. If it `scales`, it also divides them by `scale`.
void writeStandardising(ScriptWriter& script, const std::vector<int>& constantColumns, bool scales);

} // namespace sentei::app
