#include "widgets/table/decimal_tail.h"

#include <QRegularExpression>

namespace sentei::ui {

std::optional<QString> decimalTail(const QString& text) {
    static const QRegularExpression number(
        QStringLiteral(R"(^[−+±<>≈ ]*\d+(?:,\d{3})*([.×%⁻][^\p{L},/]*)?$)"));
    const QRegularExpressionMatch match = number.match(text);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

} // namespace sentei::ui
