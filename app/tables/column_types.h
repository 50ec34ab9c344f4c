#pragma once

#include "app/tables/dataset.h"

namespace sentei::app {

/// The table with one column of another type. A category becomes numbers where its levels are all numbers or
/// all dates, and any column may become a label, which is no default feature. Throws `UserError` where text
/// would have to become a number.
DatasetPtr withColumnType(const Dataset& dataset, int column, ColumnType type);

/// The same change, to a copy that is not shared yet.
void setColumnType(Dataset& dataset, int column, ColumnType type);

/// A category as the numbers or dates that name its levels; nothing if some level is other text.
std::optional<Column> asNumbers(const Column& category);

/// The number that a level such as "2" stands for, or `gap`.
double levelNumber(const std::string& level);

} // namespace sentei::app
