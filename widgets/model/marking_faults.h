#pragma once

#include <QStringList>

namespace sentei::ui {

/// What an author should mend in marked text, in English: an unclosed mark, unbalanced brackets, TeX, or a
/// fraction that plain text leaves ambiguous. Such text is still shown.
QStringList markingFaults(const QString& marked);

} // namespace sentei::ui
