#pragma once

#include "app/drills/worksheets/worksheet.h"

namespace sentei::app {

/// For Moodle's question bank, with a category for each topic and the figures as embedded files. A problem is
/// one Cloze question, and a derivation is an essay for the teacher to mark.
QByteArray toMoodleXml(const Worksheet& sheet);

} // namespace sentei::app
