#pragma once

#include "app/tables/reading/read_options.h"

namespace sentei::app {

/// diabetes, iris, wine and the others that docs/bundled-sets.md lists.
QStringList bundledNames();

/// With its credit and default target. An unknown name is a `UserError` that lists the right ones.
DatasetPtr bundledDataset(const QString& name);

/// The file of that path if there is one, or else the bundled set of that name.
DatasetPtr openDataset(const QString& fileOrName, const ReadOptions& options = {},
                       const ReadProgress& progress = {});

} // namespace sentei::app
