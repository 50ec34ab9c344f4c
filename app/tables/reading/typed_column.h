#pragma once

#include "app/tables/reading/column_plans.h"

namespace sentei::app {

/// Reads the cells by the plan, and adds them to `dataset` with their type and any notice.
void addTypedColumn(const TextColumn& text, const ColumnPlan& plan, Dataset& dataset);

/// Adds the cells as a label, just as they are written. Only an empty one is a gap.
void addCopiedColumn(const TextColumn& text, Dataset& dataset);

} // namespace sentei::app
