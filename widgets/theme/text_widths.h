#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QHash>

#include <utility>

namespace sentei::ui {

/// Measuring text is the slow part of a layout, and the same words come back frame after frame. The fonts
/// that one of these is asked about may differ only in size and weight.
class TextWidths {
public:
    double of(const QFont& font, const QString& text) const {
        constexpr qsizetype mostRemembered = 20'000;
        const Key key{{font.pixelSize(), font.weight()}, text};
        if (const auto found = widths_.constFind(key); found != widths_.cend()) {
            return *found;
        }
        if (widths_.size() > mostRemembered) {
            widths_.clear();
        }
        return *widths_.insert(key, QFontMetricsF(font).horizontalAdvance(text));
    }

private:
    using Key = std::pair<std::pair<int, int>, QString>;

    mutable QHash<Key, double> widths_;
};

} // namespace sentei::ui
