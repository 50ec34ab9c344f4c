#include "widgets/tree/tree_painter.h"

#include "widgets/plot/clipping.h"
#include "widgets/theme/theme.h"
#include "widgets/tree/sideways_layout.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::ui {
namespace {

/// The colour of the class that most of its rows have, or grey.
QColor edgeColour(const TreeCard& card) {
    const bool isOfClass = card.style.role == Role::Category && card.rows > 0;
    const QColor full = markColour(isOfClass ? card.style : Style{Role::Neutral});
    const QColor paper = theme().paper;
    const auto mix = [](int strong, int weak) { return (2 * strong + weak) / 3; };
    return {mix(full.red(), paper.red()), mix(full.green(), paper.green()), mix(full.blue(), paper.blue())};
}

} // namespace

double edgeWidth(const TreeDiagram& diagram, const TreeCard& card) {
    constexpr double ofAllRows = 1.1;
    constexpr double thinnest = 0.08;
    const int all = diagram.cards.front().rows;
    return all > 0 ? std::max(thinnest, ofAllRows * card.rows / all) : thinnest;
}

void TreePainter::paint(QPainter& painter) const {
    double opacity = 1;
    const auto paintEach = [&](const auto& paintOne) {
        for (const PlacedCard& placed : layout.cards) {
            if (std::exchange(opacity, placed.opacity) != placed.opacity) {
                painter.setOpacity(opacity);
            }
            if (opacity > 0) {
                paintOne(placed);
            }
        }
    };
    painter.setPen(QPen(markColour({Role::Neutral}).lighter(130), 0));
    paintEach([&](const PlacedCard& placed) { painter.drawLines(placed.ghosts); });
    painter.setBrush(Qt::NoBrush);
    constexpr std::size_t mostSmoothEdges = 1000;
    painter.setRenderHint(QPainter::Antialiasing, layout.cards.size() <= mostSmoothEdges ||
                                                      layout.cards.back().detail != Detail::Dot);
    paintEach([&](const PlacedCard& placed) { paintEdge(painter, placed); });
    painter.setRenderHint(QPainter::Antialiasing);
    paintEach([&](const PlacedCard& placed) { paintAnswer(painter, placed); });
    // A branch that folds goes behind its parent.
    for (const bool fading : {true, false}) {
        paintEach([&](const PlacedCard& placed) {
            if ((placed.opacity < 1) == fading && visible.intersects(placed.box)) {
                paintCard(painter, placed);
            }
        });
    }
    paintEach([&](const PlacedCard& placed) { paintBadge(painter, placed); });
    painter.setOpacity(1);
}

/// A split's two edges leave it side by side, as wide together as the one that came.
QPainterPath TreePainter::edgePath(const PlacedCard& child, double width) const {
    const QRectF& parent = layout.cards[child.parent].box;
    const double aside = (child.answersYes ? -width : width) / 2;
    if (!layout.isSideways) {
        const QPointF from(parent.center().x() + aside, parent.bottom());
        const QPointF to(child.box.center().x(), child.box.top());
        const QPointF pull(0, 0.55 * (to.y() - from.y()));
        QPainterPath path(from - QPointF(0, width / 2));
        path.cubicTo(from + pull, to - pull, to + QPointF(0, width / 2));
        return path;
    }
    const double stem = sidewaysStem(parent, child.box, face.em());
    const QPointF from(std::min(stem, parent.right()), parent.center().y() + aside);
    const QPointF to(child.box.left(), child.box.center().y());
    const double bend = std::min(to.x() - stem, std::abs(to.y() - from.y()) / 2);
    const double rise = std::copysign(bend, to.y() - from.y());
    QPainterPath path(from);
    if (stem > from.x()) {
        path.lineTo(std::max(from.x(), stem - bend), from.y());
        path.quadTo({stem, from.y()}, {stem, from.y() + rise});
    }
    path.lineTo(stem, to.y() - rise);
    path.quadTo({stem, to.y()}, {stem + bend, to.y()});
    path.lineTo(to);
    return path;
}

void TreePainter::paintEdge(QPainter& painter, const PlacedCard& child) const {
    if (child.parent < 0 || !visible.intersects(child.box | layout.cards[child.parent].box)) {
        return;
    }
    const TreeCard& card = diagram.cards[child.card];
    const QRectF& parent = layout.cards[child.parent].box;
    const double em = face.em();
    const double width =
        std::max(edgeWidth(diagram, card) * (layout.form.isOneLine() ? 0.8 : 1), card.onRoute ? 0.25 : 0) *
        em;
    // A crowd of dots, or an edge far longer than the view, is drawn straight, which is much quicker.
    const QLineF line(parent.center().x(), parent.bottom(), child.box.center().x(), child.box.top());
    const bool isStraight =
        !layout.isSideways && (child.detail == Detail::Dot || std::abs(line.dx()) > visible.width());
    const auto stroke = [&](const QColor& colour, double thickness) {
        // A hairline is many times quicker to draw, and so is keeping the pen.
        const double penWidth = thickness < 1.5 ? 0 : thickness;
        if (painter.pen().color() != colour || painter.pen().widthF() != penWidth) {
            painter.setPen(QPen(colour, penWidth, Qt::SolidLine, Qt::FlatCap));
        }
        if (!isStraight) {
            painter.drawPath(edgePath(child, width));
        } else if (const auto shown = clipLine(line, visible)) {
            painter.drawLine(*shown);
        }
    };
    if (lit.node.startsWith(card.path)) {
        stroke(theme().highlight, width + 0.5 * em);
    }
    const QColor colour = width < 1.5 ? markColour({Role::Neutral}) : edgeColour(card);
    stroke(card.onRoute ? theme().ink : colour, width);
}

void TreePainter::paintAnswer(QPainter& painter, const PlacedCard& child) const {
    if (!visible.intersects(child.answerBox)) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().paper);
    painter.drawRoundedRect(child.answerBox, 0.3 * face.em(), 0.3 * face.em());
    painter.setFont(face.smallFont());
    painter.setPen(theme().quietInk);
    painter.drawText(child.answerBox, Qt::AlignCenter | Qt::TextDontClip,
                     CardWording::answer(child.answersYes));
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
    if (placed.detail == Detail::Dot) {
        painter.fillRect(placed.box.toRect(), card.isSplit() ? theme().quietInk : markColour(card.style));
    } else {
        face.paint(painter, card, placed.lines, placed.box);
    }
}

void TreePainter::paintBadge(QPainter& painter, const PlacedCard& placed) const {
    const QString& text = diagram.cards[placed.card].badge;
    if (text.isEmpty() || !visible.intersects(placed.box)) {
        return;
    }
    const double em = face.em();
    const QColor price = markColour({Role::Price});
    painter.setPen(QPen(price, 0.18 * em));
    painter.setBrush(Qt::NoBrush);
    const double margin = placed.detail == Detail::Dot ? 0.2 * em : 0;
    painter.drawRoundedRect(placed.box.adjusted(-margin, -margin, margin, margin), 0.3 * em, 0.3 * em);
    if (placed.badgeBox.isEmpty()) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(price);
    painter.drawRoundedRect(placed.badgeBox, 0.25 * em, 0.25 * em);
    painter.setFont(face.smallFont());
    painter.setPen(theme().paper);
    painter.drawText(placed.badgeBox, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace sentei::ui
