#pragma once

#include "app/tables/chosen_table.h"

namespace sentei::app {

// Changes to the columns of a chosen table. Each keeps the other choices as far as they still make sense, and
// throws `UserError` if it cannot be made.

struct NewColumn {
    QString name;
    QString formula;
};

/// With the target and the features that a lab would take in place of empty names.
ChosenTable spelledOut(ChosenTable chosen);

/// All but labels, empty columns, those with stray cells, the target, and those that would give it away.
QStringList usableFeatures(const Dataset& dataset, const QString& target);
/// These two need a target that is spelled out.
QStringList possibleTargets(const ChosenTable& chosen);
QStringList testMarksFor(const ChosenTable& chosen);

/// The old target becomes a feature if all others were, ids and the like aside, or if none would be left.
ChosenTable withTarget(const ChosenTable& chosen, const QString& target);
ChosenTable withFeatures(ChosenTable chosen, const QStringList& features);
ChosenTable withType(const ChosenTable& chosen, int column, ColumnType type);

/// One that is made from the target alone becomes the target. Any other joins the features, unless it would
/// give the target away. A column that is there already is used as it is.
ChosenTable withNewColumn(const ChosenTable& chosen, const NewColumn& column);
/// For a derived column. A target gives way to the first column that it is made from.
ChosenTable withoutColumn(const ChosenTable& chosen, int column);

} // namespace sentei::app
