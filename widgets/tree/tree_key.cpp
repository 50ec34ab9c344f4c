#include "widgets/tree/tree_key.h"

#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace sentei::ui {
namespace {

// In ems.
constexpr double keySwatch = 0.75;
constexpr double keyLead = 1.05;
constexpr double keySpacing = 0.8;

double keyWidth(const QStringList& names, const QFont& font) {
    double width = 0;
    for (const QString& name : names) {
        width += QFontMetricsF(font).horizontalAdvance(name) + (keyLead + keySpacing) * font.pixelSize();
    }
    return width;
}

} // namespace

TreeKey::TreeKey(const TreeDiagram& diagram, const QFont& font, const QRectF& beside, double width)
    : directions_(QStringLiteral("↑ %1  ↓ %2").arg(CardWording::answer(true), CardWording::answer(false))),
      font_(scaledFont(font, 0.93)), line_(beside) {
    if (!diagram.cards.empty() && CardWording::showsCounts(diagram.cards.front())) {
        for (const QString& name : diagram.classNames) {
            names_ << printable(name);
        }
    }
    if (names_.isEmpty() || keyWidth(names_, font_) <= beside.width()) {
        return;
    }
    const double em = font_.pixelSize();
    ownHeight_ = std::round(1.2 * em);
    line_ = {0, beside.bottom() - 0.2 * em, width, ownHeight_};
    if (keyWidth(names_, font_) > width) {
        const double share = width / static_cast<double>(names_.size()) - (keyLead + keySpacing) * em;
        for (QString& name : names_) {
            name = shortenedName(name, QFontMetricsF(font_), share);
        }
    }
}

void TreeKey::paint(QPainter& painter, bool isSideways) const {
    const double em = font_.pixelSize();
    const QFontMetricsF metrics(font_);
    const double baseline = std::round(line_.center().y() + 0.35 * em);
    double left = line_.right() - keyWidth(names_, font_);
    painter.setFont(font_);
    if (const double start = left - metrics.horizontalAdvance(directions_) - 1.2 * em;
        isSideways && start >= line_.left()) {
        painter.setPen(theme().quietInk);
        painter.drawText(QPointF(start, baseline), directions_);
    }
    painter.setPen(theme().ink);
    for (int index = 0; index < names_.size(); ++index) {
        painter.fillRect(QRectF(left, baseline - keySwatch * em, keySwatch * em, keySwatch * em).toRect(),
                         markColour({.role = Role::Category, .index = index}));
        painter.drawText(QPointF(left + keyLead * em, baseline), names_[index]);
        left += metrics.horizontalAdvance(names_[index]) + (keyLead + keySpacing) * em;
    }
}

} // namespace sentei::ui
