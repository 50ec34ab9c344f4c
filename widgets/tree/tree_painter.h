#pragma once

#include "widgets/tree/tree_layout.h"

#include <QCoreApplication>

namespace sentei::ui {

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
    Q_DECLARE_TR_FUNCTIONS(TreePainter)

    void paintEdges(QPainter& painter) const;
    void paintAnswer(QPainter& painter, const PlacedCard& child, const QLineF& edge) const;
    void paintCard(QPainter& painter, const PlacedCard& placed) const;
    void paintBadge(QPainter& painter, const PlacedCard& placed) const;
    QRectF tagBox(const QString& text) const;
};

} // namespace sentei::ui
