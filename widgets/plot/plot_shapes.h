#pragma once

#include "widgets/plot/axis_scale.h"
#include "widgets/plot/clipping.h"

namespace sentei::ui {

/// A plot's marks in pixels, clipped to its area. Each list parallels the plot's own.
struct PlotShapes {
    std::vector<Polyline> regions;
    std::vector<std::optional<QLineF>> guides;
    std::vector<QList<QLineF>> segments;
    std::vector<QList<Polyline>> curves;
    /// Not clipped, so that indices still match; `PlotMapping::shows` tells which to draw.
    std::vector<QList<QPointF>> dots;
};

PlotShapes shapesOf(const Plot& plot, const PlotMapping& mapping, double em);

} // namespace sentei::ui
