#pragma once

#include "app/tables/selection.h"

namespace sentei::app {

/// What a linear model does with a gap in a feature: drop the row, or fill it as a `GapFilling` does.
enum class LinearGaps { Drop, Fill };

/// Names the features whose gaps a `GapFilling` fills, and says how; empty if there are none.
QStringList fillingNotices(const Table& training);
/// The same for the rows that are only predicted.
QStringList fillingNoticesOfTestRows(const Table& test);
/// Names the categories in which new rows take the gaps' level that `training` has. An unseen level is a gap
/// by then.
QStringList gapLevelNotices(const Table& training, const Table& newRows);

/// Whether some row that has a target, and was not left out, is missing from the `usedRows` rows.
bool lacksRowsForGaps(const Column& target, const std::vector<int>& leftOutRows, std::size_t usedRows);

} // namespace sentei::app
