#pragma once

#include "app/tables/chosen_table.h"

namespace sentei::app {

/// A table as the window first takes it. A small bundled set is a textbook's example, whose point may rest on
/// a single row, so none of it is held out.
inline ChosenTable firstChoiceOf(const DatasetPtr& table) {
    constexpr int fewestRowsToSplit = 100;
    ChosenTable chosen{table};
    if (table->isBundled && table->rowCount() < fewestRowsToSplit) {
        chosen.holdout = 0;
    }
    return chosen;
}

} // namespace sentei::app
