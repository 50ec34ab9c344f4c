#include "widgets/plot/legend.h"

#include "widgets/model/marks.h"
#include "widgets/plot/markers.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace sentei::ui {

Legend::Legend(const Plot& plot, const QFont& font, const QRectF& titleRow, double titleWidth) : font_(font) {
    const auto [regions, guides, segments, curves, dots, labels, marginLabels] = marksOf(plot);
    if (plot.heatKey) {
        entries_.push_back({.bar = ColourBar(plot, font, titleRow.width())});
    }
    for (const Dots& group : dots) {
        add({.name = group.name, .style = group.style, .marker = group.form});
    }
    for (const Curve& curve : curves) {
        add({.name = curve.name,
             .style = curve.style,
             .line = true,
             .marker = curve.marked ? std::optional(Dots::Form::Solid) : std::nullopt,
             .link = curve.link});
    }
    for (const Segments& group : segments) {
        add({.name = group.name, .style = group.style, .line = true, .link = group.link});
    }
    for (const Region& region : regions) {
        add({.name = region.name, .style = region.style, .area = true, .link = region.link});
    }
    place(titleRow, titleWidth);
}

void Legend::add(const Entry& entry) {
    if (!entry.name.isEmpty() && std::ranges::find(entries_, entry.name, &Entry::name) == entries_.end()) {
        entries_.push_back(entry);
    }
}

double Legend::swatchWidth(const Entry& entry) const {
    const bool ring = entry.marker == Dots::Form::Ring;
    return (entry.line || ring ? 1.3 : 0.8) * font_.pixelSize();
}

void Legend::place(const QRectF& titleRow, double titleWidth) {
    const QFontMetricsF metrics(font_);
    const double em = font_.pixelSize();
    const double spacing = 0.75 * em;
    double total = -spacing;
    for (Entry& entry : entries_) {
        entry.name =
            metrics.elidedText(entry.name, Qt::ElideMiddle, std::min(20 * em, 0.7 * titleRow.width()));
        entry.box =
            QRectF(0, 0, swatchWidth(entry) + 0.25 * em + metrics.horizontalAdvance(entry.name), 1.3 * em);
        if (entry.bar) {
            entry.box.setWidth(entry.bar->width());
        }
        total += entry.box.width() + spacing;
    }
    const bool besideTitle = titleWidth + em + total <= titleRow.width();
    QPointF next = besideTitle ? QPointF(titleRow.right() - total, titleRow.center().y() - 0.62 * em)
                               : titleRow.bottomLeft() - QPointF(0, 0.1 * em);
    bottom_ = titleRow.bottom();
    int rows = 1;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (next.x() + entry->box.width() > titleRow.right() + 1) {
            if (++rows > 3) {
                entry = entries_.erase(entry, entries_.end()) - 1;
                entry->name = QStringLiteral("…");
                entry->marker.reset();
                entry->line = entry->area = false;
                break;
            }
            next = QPointF(titleRow.left(), next.y() + entry->box.height());
        }
        entry->box.moveTopLeft(next);
        next.rx() += entry->box.width() + spacing;
        bottom_ = std::max(bottom_, entry->box.bottom());
    }
}

Link Legend::linkAt(QPointF pixel) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.box.contains(pixel); });
    return found == entries_.end() ? Link() : found->link;
}

void Legend::paint(QPainter& painter) const {
    const double em = font_.pixelSize();
    painter.setFont(font_);
    for (const Entry& entry : entries_) {
        if (entry.bar) {
            painter.setPen(theme().ink);
            entry.bar->paint(painter, entry.box);
            continue;
        }
        const QRectF swatch(entry.box.left(), entry.box.center().y() - 0.4 * em, swatchWidth(entry),
                            0.8 * em);
        Style style = entry.style;
        if (entry.area) {
            painter.setPen(QPen(markColour(style), 0));
            painter.setBrush(fillColour(style));
            painter.drawRect(swatch);
        }
        style.emphasis = std::max(style.emphasis, Emphasis::Light);
        if (entry.line) {
            painter.setPen(markPen(style, em));
            painter.drawLine(QLineF(swatch.left(), swatch.center().y(), swatch.right(), swatch.center().y()));
        }
        if (entry.marker) {
            style.emphasis = Emphasis::Normal;
            drawMarkers(painter, {swatch.center()}, style, *entry.marker, em);
        }
        painter.setPen(theme().ink);
        painter.drawText(entry.box.adjusted(swatch.width() + 0.25 * em, 0, em, 0),
                         Qt::AlignVCenter | Qt::TextSingleLine, entry.name);
    }
}

} // namespace sentei::ui
