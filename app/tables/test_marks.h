#pragma once

#include "app/tables/dataset.h"

namespace sentei::app {

// A mark is `column=value`, such as `train=F`. It picks the rows to hold out.

/// Those worth offering: each value of a column that has only two or three.
QStringList testMarksOf(const Dataset& dataset);

/// These throw `UserError` for a mark that is not among `testMarksOf`. The rows rise.
int markingColumn(const Dataset& dataset, const QString& mark);
std::vector<int> markedRows(const Dataset& dataset, const QString& mark);

} // namespace sentei::app
