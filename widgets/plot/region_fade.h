#pragma once

#include "widgets/plot/plot_shapes.h"

#include <QPen>

class QPainter;

namespace sentei::ui {

/// A tree's regions as they were drawn, which fade into those of the same tree pruned otherwise.
class RegionFade {
public:
    RegionFade() = default;
    /// Empty unless the plot's regions stand for a tree's nodes, and are few.
    RegionFade(const Plot& plot, const PlotShapes& shapes, const PlotMapping& mapping, double em);

    /// Whether `next` parts the same plane, with as many rows on it, among other nodes.
    bool leadsTo(const RegionFade& next) const;
    /// Over the new regions. `progress` runs from 0 to 1.
    void paint(QPainter& painter, double progress) const;

private:
    QStringList nodes_;
    std::vector<std::pair<QRectF, QColor>> fills_;
    std::vector<std::pair<QList<QLineF>, QPen>> borders_;
    Axis x_;
    Axis y_;
    QRectF area_;
    std::size_t rows_ = 0;
};

} // namespace sentei::ui
