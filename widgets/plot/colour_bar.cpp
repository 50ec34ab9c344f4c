#include "widgets/plot/colour_bar.h"

#include "widgets/model/heat.h"
#include "widgets/model/number_text.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

/// Enough to give the span between the ends to about two digits.
int digitsForEnds(const HeatKey& key) {
    const double ratio = std::max(std::abs(key.from), std::abs(key.to)) / std::abs(key.to - key.from);
    return std::isfinite(ratio) ? std::clamp(static_cast<int>(std::log10(ratio)) + 3, 3, 15) : 3;
}

bool isTintedByShare(const Region& region) {
    return region.style.role == Role::Heat && !isAmount(region.style);
}

} // namespace

ColourBar::ColourBar(const Plot& plot, const QFont& font, double room)
    : font_(font), isOfShares_(std::ranges::any_of(plot.regions, isTintedByShare)),
      barWidth_(std::min((isOfShares_ ? 4.0 : 6.0) * font.pixelSize(), 0.25 * room)) {
    const HeatKey key = plot.heatKey.value_or(HeatKey());
    // An amount may lie beyond the ends, and a share cannot.
    before_ = (isOfShares_ ? "" : "≤ ") + numberText(key.from, digitsForEnds(key)) + u' ';
    after_ = (isOfShares_ ? " " : " ≥ ") + numberText(key.to, digitsForEnds(key));
    const QFontMetricsF metrics(font);
    const QString gap = QStringLiteral("  ");
    before_.prepend(
        shortenedName(printable(key.title), metrics, room - width() - metrics.horizontalAdvance(gap)) + gap);
}

double ColourBar::width() const {
    const QFontMetricsF metrics(font_);
    return metrics.horizontalAdvance(before_) + barWidth_ + metrics.horizontalAdvance(after_);
}

void ColourBar::paint(QPainter& painter, const QRectF& box) const {
    constexpr int steps = 16;
    constexpr int flags = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;
    const double em = font_.pixelSize();
    const double left = box.left() + QFontMetricsF(font_).horizontalAdvance(before_);
    painter.drawText(box, flags, before_);
    painter.drawText(box.adjusted(left + barWidth_ - box.left(), 0, 0, 0), flags, after_);
    for (int step = 0; step <= steps; ++step) {
        // Each reaches the end, so that no seam shows between it and the next.
        QRectF rest(left, box.center().y() - 0.4 * em, barWidth_, 0.8 * em);
        rest.setLeft(left + barWidth_ * step / (steps + 1));
        const double level = static_cast<double>(step) / steps;
        painter.fillRect(rest, theme().paper);
        painter.fillRect(rest, isOfShares_ ? fillColour(shareStyle(level)) : markColour(amountStyle(level)));
    }
}

} // namespace sentei::ui
