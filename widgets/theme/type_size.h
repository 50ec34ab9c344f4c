#pragma once

#include <QFontMetricsF>

#include <algorithm>

namespace sentei::ui {

/// In pixels. At 1280×720 and above, no text shrinks below it to fit.
constexpr int smallestTypeSize = 11;

/// `font`, shrunk by up to three tenths where one line of `text` would be wider than `width`.
inline QFont fontToFit(QFont font, const QString& text, double width) {
    const int least = std::max(smallestTypeSize, 7 * font.pixelSize() / 10);
    while (font.pixelSize() > least && QFontMetricsF(font).horizontalAdvance(text) > width) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    return font;
}

} // namespace sentei::ui
