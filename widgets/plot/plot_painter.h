#pragma once

#include "widgets/plot/label_placement.h"
#include "widgets/plot/region_fade.h"

namespace sentei::ui {

/// Paints the marks that Qt Charts is slow at or lacks, under and over the chart.
struct PlotPainter {
    const Plot& plot;
    const PlotShapes& shapes;
    const PlotMapping& mapping;
    const Link& lit;
    double em;
    /// The regions that are giving way to the plot's, if any, and how far they have.
    const RegionFade* fading = nullptr;
    double progress = 1;

    /// The curves that the chart draws. A bundle of many is painted here instead, as a series is costly.
    std::vector<Stroke> chartStrokes() const;
    void paintUnderChart(QPainter& painter) const;
    void paintOverChart(QPainter& painter) const;
    void paintLabels(QPainter& painter, const std::vector<PlacedLabel>& labels, const QFont& font) const;

private:
    bool isInChart(const Curve& curve) const;
    void paintRegions(QPainter& painter) const;
    void paintCurves(QPainter& painter) const;
    void paintCurveMarkers(QPainter& painter, const Curve& curve) const;
    /// Crowds of faint dots go under the lines, which they would bury; the rest go over them.
    void paintDotLayer(QPainter& painter, bool crowds) const;
    void paintDots(QPainter& painter, const Dots& dots, const QList<QPointF>& pixels) const;
};

} // namespace sentei::ui
