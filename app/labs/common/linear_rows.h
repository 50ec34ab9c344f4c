#pragma once

#include "app/labs/common/table_choice.h"
#include "app/tables/linear_gaps.h"

namespace sentei::labs {

// The rows of a table for a linear model, which cannot take a gap.

using app::LinearGaps;
Options<LinearGaps> linearGapsOptions();

inline constexpr Key<LinearGaps> linearGapsKey{"missing", linearGapsOptions};

/// It opens on dropping, and shows under More while the scene has a table.
Setting linearGapsSetting();

/// As `chooseFromTable`, with no gap left: the rows that have one are dropped, or filled from the training
/// rows. A notice says which.
SplitSample chooseLinearRows(const TableChoice& choice, Task task, LinearGaps gaps);

/// The training rows of a sample that was chosen from `table`, as they were before any filling.
/// Cross-validate on these, and fill inside each fold.
Sample trainingRowsWithGaps(const Dataset& table, const SplitSample& sample);

/// Fills the gaps of all its rows as the training rows suggest, and says so.
SplitSample withGapsFilled(SplitSample sample);

} // namespace sentei::labs
