#include "widgets/plot/region_fade.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>

namespace sentei::ui {

RegionFade::RegionFade(const Plot& plot, const PlotShapes& shapes, const PlotMapping& mapping, double em) {
    constexpr std::size_t mostRegions = 400;
    if (plot.regions.empty() || plot.regions.size() > mostRegions ||
        std::ranges::any_of(plot.regions, [](const Region& region) { return region.link.node.isEmpty(); })) {
        return;
    }
    for (std::size_t index = 0; index < plot.regions.size(); ++index) {
        nodes_ << plot.regions[index].link.node;
        fills_.emplace_back(QPolygonF(shapes.regions[index]).boundingRect(),
                            fillColour(plot.regions[index].style));
    }
    for (std::size_t index = 0; index < plot.segments.size(); ++index) {
        borders_.emplace_back(shapes.segments[index], markPen(plot.segments[index].style, em));
    }
    for (const Dots& dots : plot.dots) {
        rows_ += dots.points.size();
    }
    x_ = plot.x;
    y_ = plot.y;
    area_ = mapping.area;
}

bool RegionFade::leadsTo(const RegionFade& next) const {
    return !nodes_.isEmpty() && nodes_ != next.nodes_ && x_ == next.x_ && y_ == next.y_ &&
           area_ == next.area_ && rows_ == next.rows_;
}

void RegionFade::paint(QPainter& painter, double progress) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(1 - progress);
    for (const auto& [box, colour] : fills_) {
        painter.fillRect(box, colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    // The new borders are whole before these start to go, so those that stay never dim.
    painter.setOpacity(std::min(1.0, 2 * (1 - progress)));
    for (const auto& [lines, pen] : borders_) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    painter.setOpacity(1);
}

} // namespace sentei::ui
