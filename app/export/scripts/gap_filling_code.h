#pragma once

#include "app/export/scripts/script_writer.h"

namespace sentei::app {

/// After `writeScriptData`: fills the gaps in `features` as a `GapFilling` of the training rows does. Writes
/// nothing where there are none.
void writeGapFilling(ScriptWriter& script, const ScriptData& data);

/// A Python expression for the levels that `values` has in the training rows, in the order that they are
/// coded. R's factors keep that order themselves.
QString pythonTrainingLevels(const ScriptData& data);

} // namespace sentei::app
