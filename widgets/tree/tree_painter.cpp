#include "widgets/tree/tree_painter.h"

#include "widgets/plot/clipping.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sentei::ui {

void TreePainter::paint(QPainter& painter) const {
    painter.setPen(
        QPen(markColour({Role::Neutral}).lighter(130), layout.ghosts.size() > 150 ? 0 : 0.09 * face.em()));
    painter.drawLines(layout.ghosts);
    paintEdges(painter);
    for (const PlacedCard& placed : layout.cards) {
        if (visible.intersects(placed.box)) {
            paintCard(painter, placed);
        }
    }
    for (const PlacedCard& placed : layout.cards) {
        if (!diagram.cards[placed.card].badge.isEmpty() && visible.intersects(placed.box)) {
            paintBadge(painter, placed);
        }
    }
}

void TreePainter::paintEdges(QPainter& painter) const {
    for (const PlacedCard& child : layout.cards) {
        if (child.parent < 0) {
            continue;
        }
        const PlacedCard& parent = layout.cards[child.parent];
        const QLineF edge(parent.box.center().x(), parent.box.bottom(), child.box.center().x(),
                          child.box.top());
        const auto shown = clipLine(edge, visible);
        if (!shown) {
            continue;
        }
        if (diagram.cards[child.card].onRoute) {
            painter.setPen(QPen(theme().ink, 0.25 * face.em()));
        } else {
            painter.setPen(QPen(theme().quietInk, parent.detail == Detail::Dot ? 0 : 0.09 * face.em()));
        }
        painter.drawLine(*shown);
        if (parent.detail != Detail::Dot) {
            paintAnswer(painter, child, edge);
        }
    }
}

QRectF TreePainter::tagBox(const QString& text) const {
    return {0, 0, QFontMetricsF(face.smallFont()).horizontalAdvance(text) + 0.4 * face.em(),
            1.05 * face.em()};
}

void TreePainter::paintAnswer(QPainter& painter, const PlacedCard& child, const QLineF& edge) const {
    const QString answer = child.answersYes ? tr("yes") : tr("no");
    QRectF box = tagBox(answer);
    const double reach = std::max(0.62 * std::abs(edge.dx()), 0.55 * box.width());
    box.moveCenter({edge.x1() + (child.answersYes ? -reach : reach), edge.pointAt(0.55).y()});
    painter.fillRect(box.adjusted(0.1 * face.em(), 0.1 * face.em(), -0.1 * face.em(), 0).toRect(),
                     theme().paper);
    painter.setFont(face.smallFont());
    painter.setPen(theme().quietInk);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, answer);
}

void TreePainter::paintCard(QPainter& painter, const PlacedCard& placed) const {
    const TreeCard& card = diagram.cards[placed.card];
    const double em = face.em();
    if (lit.lights({.node = card.path})) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().highlight);
        painter.drawRoundedRect(placed.box.adjusted(-0.25 * em, -0.25 * em, 0.25 * em, 0.25 * em), 0.4 * em,
                                0.4 * em);
    }
    face.paint(painter, card, placed.isEnd && placed.foldedLeaves == 0, placed.detail, placed.box);
    if (placed.foldedLeaves > 0 && placed.detail != Detail::Dot) {
        painter.setFont(face.smallFont());
        painter.setPen(theme().accent);
        painter.drawText(QRectF(placed.box.bottomLeft(), QSizeF(placed.box.width(), 1.2 * em)),
                         Qt::AlignCenter | Qt::TextDontClip, tr("▸ %1 leaves").arg(placed.foldedLeaves));
    }
}

void TreePainter::paintBadge(QPainter& painter, const PlacedCard& placed) const {
    const double em = face.em();
    const QColor price = markColour({Role::Price});
    painter.setPen(QPen(price, 0.18 * em));
    painter.setBrush(Qt::NoBrush);
    const double margin = placed.detail == Detail::Dot ? 0.2 * em : 0;
    painter.drawRoundedRect(placed.box.adjusted(-margin, -margin, margin, margin), 0.3 * em, 0.3 * em);

    // Beside the card if there is room, and otherwise the outline alone marks it.
    const QString& text = diagram.cards[placed.card].badge;
    QRectF box = tagBox(text).adjusted(0, 0, 0.2 * em, 0.2 * em);
    const double sideways = (placed.box.width() + box.width()) / 2 + margin;
    const double upwards = (placed.box.height() + box.height()) / 2 + margin;
    const double outwards = placed.answersYes ? -1 : 1;
    for (const QPointF offset : {QPointF(outwards * sideways, 0), QPointF(-outwards * sideways, 0),
                                 QPointF(outwards * box.width() / 2, -upwards)}) {
        box.moveCenter(placed.box.center() + offset);
        const auto isHidden = [&](const PlacedCard& other) {
            return other.box.intersects(box.adjusted(1, 1, -1, -1));
        };
        if (visible.contains(box) && std::ranges::none_of(layout.cards, isHidden)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(price);
            painter.drawRoundedRect(box, 0.25 * em, 0.25 * em);
            painter.setFont(scaledFont(face.smallFont(), 1, QFont::Medium));
            painter.setPen(theme().paper);
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
            return;
        }
    }
}

} // namespace sentei::ui
