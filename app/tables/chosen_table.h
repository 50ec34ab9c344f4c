#pragma once

#include "app/tables/selection.h"

namespace sentei::app {

/// A table, with what the user chose to learn from it and how its rows are split. It travels from lab to lab.
/// The names may be empty, to let a lab choose.
struct ChosenTable {
    DatasetPtr dataset;
    QString target;
    QStringList features;
    /// Rows of the dataset, such as a national total.
    std::vector<int> leftOutRows;
    /// For the labs that take only one.
    QString feature;
    Task task = Task::ByTarget;

    double holdout = 0.3;
    /// `column=value`, which marks the test rows in place of a share. Empty for none.
    QString testRows;
    int folds = 10;
    int seed = 1;

    bool operator==(const ChosenTable&) const = default;
};

} // namespace sentei::app
