#pragma once

#include <QString>

namespace sentei::app {

/// Quoted, and behind an apostrophe where a spreadsheet would run it as a formula.
QString csvText(QString text);
/// In full precision; empty if it is undefined.
QString csvNumber(double number);

/// The lines as UTF-8, with the mark that Excel needs.
QByteArray csvFileBytes(const QString& lines);

} // namespace sentei::app
