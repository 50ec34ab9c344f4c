#pragma once

#include "app/drills/kind.h"
#include "app/tables/chosen_table.h"

namespace sentei::drills {

/// Kinds of question on a user's table. They serve worksheets only: no history could make them again, so
/// they are not among `allKinds`.
struct TableKinds {
    /// At least one.
    std::vector<Kind> kinds;
    /// Tells their questions from those on another table, or on another choice of its columns.
    QString fingerprint;
    /// The dataset's columns that were used.
    int targetColumn = 0;
    std::vector<int> featureColumns;
    QStringList notices;
};

/// Fits all the rows that are not left out, with none held out. Throws `UserError` for a wrong choice of
/// columns, and for a table that suits no kind.
TableKinds kindsOnTable(const app::ChosenTable& table);

} // namespace sentei::drills
