#pragma once

#include "app/tables/formula_tokens.h"
#include "app/tables/selection.h"

// Columns made by a formula: see docs/tables.md. `nameInFormula`, `longestFormula` and `FormulaError` are in
// formula_tokens.h.

namespace sentei::app {

/// The table with one more column, the last. Its `ColumnInfo::notice` counts any gaps. Throws `FormulaError`
/// for a bad formula, and `UserError` for an empty or taken name, a stray cell, or too many columns.
DatasetPtr withDerivedColumn(const Dataset& dataset, const QString& name, const QString& formula);

/// The same change, to a copy that is not shared yet. An error changes nothing.
void addDerivedColumn(Dataset& dataset, const QString& name, const QString& formula);

/// The formula's values in up to `rows` first rows, quickly enough for each key typed. It throws for a
/// formula as `withDerivedColumn` does.
std::vector<double> previewFormula(const Dataset& dataset, const QString& formula, int rows);

/// The table without a derived column. Throws `UserError` if another is made from it.
DatasetPtr withoutDerivedColumn(const Dataset& dataset, int column);

/// Counts the rows in which a derived column is a gap though its sources are not, in the present language.
/// Empty if there are none.
QString undefinedRowsNotice(const Dataset& dataset, int column);

/// The formula of a derived column, read again.
std::vector<FormulaToken> formulaTokensOf(const Dataset& dataset, int column);

/// These columns and all that they are made from, directly or not, rising.
std::vector<int> withSources(const Dataset& dataset, const std::vector<int>& columns);

/// The columns that would give the target away, and so are no default features: those that it is made from,
/// and those made from it or from them. Rising, without the target.
std::vector<int> columnsTiedTo(const Dataset& dataset, int target);

/// `matchToSample` for a sample of `training`, whose formulas the new rows get first. They may lack what only
/// the target is made from.
NewRows matchNewRows(const Dataset& newRows, const Dataset& training, const Sample& sample);

/// The names to look for in a file of new rows: the sample's, with sources in place of derived columns.
QStringList namesInNewRows(const Dataset& training, const Sample& sample);

} // namespace sentei::app
