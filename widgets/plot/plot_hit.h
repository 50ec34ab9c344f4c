#pragma once

#include "widgets/plot/plot_shapes.h"

namespace sentei::ui {

/// The mark under the pointer.
struct PlotHit {
    QString handle;
    bool movable = false;
    int index = -1;
    Link link;
    QString tip;
    /// The centre of the dot that was hit, if one was.
    std::optional<QPointF> dot;
};

/// Dots win over lines, and lines over areas; among dots, those with a handle win.
PlotHit hitTest(const Plot& plot, const PlotShapes& shapes, const PlotMapping& mapping, QPointF pixel,
                double reach);

} // namespace sentei::ui
