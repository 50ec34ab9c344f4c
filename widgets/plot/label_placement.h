#pragma once

#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_shapes.h"

namespace sentei::ui {

struct PlacedLabel {
    QRectF box;
    QString text;
    Style style;
    Link link;
    /// The point that a line from the box leads to, when the two are apart.
    std::optional<QPointF> leader;
};

/// Places for the labels of guides, points and the margin. No two overlap and none leaves the view:
/// a label with no such place is left out. Among those places, the one that hides least is taken.
std::vector<PlacedLabel> placeLabels(const Plot& plot, const PlotShapes& shapes, const PlotLayout& layout,
                                     const QFont& font);

} // namespace sentei::ui
