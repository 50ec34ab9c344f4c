#pragma once

#include "app/data/dataset.h"

namespace sentei::app {

/// A table with the user's choices. `selectSample` accepts them.
struct ImportedTable {
    /// Its columns have the chosen types.
    DatasetPtr dataset;
    QString target;
    /// At least one, in the file's order.
    QStringList features;
    /// Rows of the dataset, such as a national total.
    std::vector<int> leftOutRows;
};

} // namespace sentei::app
