#pragma once

#include <QList>
#include <QString>
#include <QStringList>

namespace sentei::app {

/// Lines up rows of cells for a terminal, where CJK characters are two columns wide. The first
/// `textColumns` columns are set left and the rest right. Every line ends with a newline.
QString textTable(const QList<QStringList>& rows, int textColumns = 1);

/// A number for a person, whatever the locale; "—" if it is undefined.
QString numberText(double value, int significantDigits = 6);

/// Users' text on one line, with no control character left for a terminal to obey.
QString printable(const QString& text);

} // namespace sentei::app
