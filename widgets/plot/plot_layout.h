#pragma once

#include "widgets/plot/axis_scale.h"
#include "widgets/plot/chart.h"

namespace sentei::ui {

/// Where a plot's area and ticks go.
struct PlotLayout {
    /// The part of the view under the title and the legend.
    QRectF room;
    PlotMapping mapping;
    ChartAxes axes;
    /// In pixels.
    std::vector<Tick> topTicks;
    /// How much further left every other name on the y axis stands, where one column cannot hold them.
    double stagger = 0;
};

/// `font` is that of the ticks and the axes' titles. The scales are given apart from `plot`, since a
/// view may be holding earlier ones.
PlotLayout layOutPlot(const Plot& plot, const Axis& x, const Axis& y, const QRectF& room, const QFont& font);

/// The axes' titles, the names on the y axis and the top ticks.
void paintAxisTitles(QPainter& painter, const PlotLayout& layout);

} // namespace sentei::ui
