#pragma once

#include "widgets/tree/tree_layout.h"

class QPainterPath;

namespace sentei::ui {

/// The width of the edge to a card, in ems: in proportion to its rows, but never lost.
double edgeWidth(const TreeDiagram& diagram, const TreeCard& card);

/// Paints a laid-out tree: ghosts, edges with their answers, cards and price tags.
struct TreePainter {
    const TreeDiagram& diagram;
    const TreeLayout& layout;
    const CardFace& face;
    const Link& lit;
    /// The part of the layout that is in view.
    QRectF visible;

    void paint(QPainter& painter) const;

private:
    QPainterPath edgePath(const PlacedCard& child, double width) const;
    void paintEdge(QPainter& painter, const PlacedCard& child) const;
    void paintAnswer(QPainter& painter, const PlacedCard& child) const;
    void paintCard(QPainter& painter, const PlacedCard& placed) const;
    void paintBadge(QPainter& painter, const PlacedCard& placed) const;
};

} // namespace sentei::ui
