#include "app/common/csv_cells.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sentei::app {

QString csvText(QString text) {
    // Spreadsheets run a cell that starts with one of these, quoted or not.
    static const QRegularExpression formula(QStringLiteral(R"(^(\s*[=+\-@＝＋－＠]|[\t\r\n]))"));
    return (text.contains(formula) ? "\"'" : "\"") + text.replace(u'"', "\"\"") + u'"';
}

QString csvNumber(double number) {
    return std::isfinite(number) ? QString::number(number, 'g', QLocale::FloatingPointShortest) : QString();
}

QByteArray csvFileBytes(const QString& lines) {
    return (QChar(QChar::ByteOrderMark) + lines).toUtf8();
}

} // namespace sentei::app
