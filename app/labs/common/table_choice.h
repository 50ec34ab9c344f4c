#pragma once

#include "app/labs/common/split_sample.h"

namespace sentei::labs {

/// Which part of a table to learn from. An empty name or list lets `chooseFromTable` choose.
struct TableChoice {
    DatasetPtr table;
    QString target;
    QStringList features;
    /// Set for a lab that takes only one feature. It chooses among `features` while the name is empty.
    std::optional<QString> feature;
    RowChoice rows;

    /// The scene's table, target and rows, with all its features or with its `featureKey`.
    static TableChoice ofFeatures(const Scene& scene);
    static TableChoice ofOneFeature(const Scene& scene);

    bool operator==(const TableChoice&) const = default;
};

/// With no target named it takes the table's own, or else the last column that suits `task`. So it does, with
/// a notice, when a shared target holds classes and `task` needs numbers. Throws `UserError` for a choice
/// that cannot be met.
SplitSample chooseFromTable(const TableChoice& choice, Task task, RowsWithGaps gaps);

/// The hints that `chooseFromTable` gives, found without copying any rows. Throws `UserError` as it does.
std::map<QString, ControlHint> columnHintsFor(const TableChoice& choice, Task task);

/// The index of the feature that a `Column` parameter names; −1 if it is empty. Throws `UserError`, which
/// lists the features, for any other name.
int featureNamed(const Table& features, const QString& name);

} // namespace sentei::labs
