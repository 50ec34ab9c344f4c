#pragma once

#include "widgets/model/printable.h"

#include <QString>

namespace sentei::app {

/// The start of a name or a cell on one line, for a view that must stay quick whatever the file holds.
inline QString shortCellText(const QString& text) {
    constexpr qsizetype longest = 80;
    return ui::printable(text.size() > longest ? text.left(longest) + u'…' : text).simplified();
}

/// Tool tips read HTML, so a file's text is escaped, and marked as HTML so that the escapes are undone.
inline QString cellToolTip(const QString& text) {
    constexpr qsizetype longest = 1000;
    return text.isEmpty()
               ? text
               : QStringLiteral("<p>%1</p>").arg(ui::printable(text.left(longest)).toHtmlEscaped());
}

} // namespace sentei::app
