#include "widgets/typeset/maths_layout.h"

#include <QFontMetricsF>

namespace sentei::ui {

std::vector<TypeBox> typesetMaths(const QString& source, double pixelSize) {
    QFont font(QStringLiteral("serif"));
    font.setPixelSize(static_cast<int>(pixelSize));
    return {{.width = QFontMetricsF(font).horizontalAdvance(source), .letters = {{{}, source, font}}}};
}

} // namespace sentei::ui
