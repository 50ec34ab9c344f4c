#pragma once

#include "app/labs/kit/lab.h"
#include "app/tables/reading/read_options.h"

// A file of new rows, for a view that offers predictions.

namespace sentei::app {

/// The encoding and the gaps that the scene's table was read with.
ReadOptions readOptionsOfTable(const labs::Scene& scene);

/// To read it like a `--test` file: with the types and styles of the scene's table, under the header that
/// holds the names in the form of the scene's `frame`. Its other columns are only passed on, so they stay as
/// they are written.
ReadOptions optionsForNewRows(ReadOptions options, const labs::Scene& scene, const ui::Frame& frame);

/// Throws `UserError`, which names the view that does, unless the scene's view offers predictions.
void requirePredictions(const labs::Lab& lab, const labs::Scene& scene);

/// The view's predictions, as the lines of a CSV file. Throws `UserError` for rows that do not suit its
/// models.
QString predictNewRows(const labs::Lab& lab, const labs::Scene& scene, labs::Context& context,
                       const Dataset& newRows);

} // namespace sentei::app
