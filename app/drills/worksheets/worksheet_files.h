#pragma once

#include "app/drills/worksheets/worksheet.h"

namespace sentei::app {

/// The files that saving to `path` writes: itself and, for NAME.pdf, NAME-key.pdf.
QStringList worksheetFiles(const QString& path);

/// Saves in the format that the path's suffix names: pdf, html, xml or gift for Moodle, or txt for Anki.
/// Returns notices for the user. Throws `UserError`, and then leaves no file half written.
QStringList saveWorksheet(const Worksheet& sheet, const QString& path, bool withFormulas);

} // namespace sentei::app
