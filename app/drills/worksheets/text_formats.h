#pragma once

#include "app/drills/worksheets/worksheet.h"

namespace sentei::app {

// Both are UTF-8, and pass over the questions that need a picture.

/// For Moodle's question bank, with a category for each topic. It is not to be given problems in parts.
QByteArray toGift(const Worksheet& sheet);

/// For Anki's text import. Importing a question again updates its note. Each part of a problem is a
/// note, whose front gives the answers to the parts before it.
QByteArray toAnki(const Worksheet& sheet);

} // namespace sentei::app
