#pragma once

#include <QString>

namespace sentei::ui {

struct Figure;

/// Users' text on one line, with a space for each character that a terminal would obey or XML refuse.
QString printable(QString text);
/// A label wraps only between words, and would cut a long name off. This lets it wrap inside one.
QString withLongWordsBreakable(QString text);

/// The same for each text that a figure paints. Ids, links and tool tips stay as they are.
Figure withPrintableText(Figure figure);

} // namespace sentei::ui
