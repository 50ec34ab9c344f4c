#pragma once

#include "app/tables/dataset.h"

namespace sentei::app {

/// Why the column is no feature until the user makes it one; empty if it is a feature.
QString whyNotAFeature(const Dataset& dataset, int column);

/// The column that the user most likely wants to predict, by the rules in docs/tables.md.
int suggestTarget(const Dataset& dataset);

/// Gives a copy that is not shared yet the roles that the import dialog starts from, and returns the target:
/// the one named, or else the table's own, or else the suggested one. If `mayBeClasses`, a target of 0 and 1
/// becomes a category.
int takeSuggestedRoles(Dataset& dataset, const QString& target, bool mayBeClasses);

/// Makes a column no default feature. `reason` becomes its notice.
void leaveOutOfFeatures(Dataset& dataset, int column, const QString& reason);

/// Whether the column holds 0, 1 and no other number.
bool holdsZerosAndOnes(const Column& column);

} // namespace sentei::app
