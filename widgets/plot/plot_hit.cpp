#include "widgets/plot/plot_hit.h"

#include "widgets/model/date_ticks.h"
#include "widgets/model/marks.h"
#include "widgets/model/number_text.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

double distanceToPolyline(QPointF pixel, const Polyline& points) {
    double least = INFINITY;
    for (qsizetype index = 1; index < points.size(); ++index) {
        least = std::min(least, distanceToLine(pixel, {points[index - 1], points[index]}));
    }
    return least;
}

QString dotTip(const Plot& plot, const Dots& dots, Xy point) {
    QStringList lines{dots.name};
    for (const auto& [axis, value] : {std::pair{&plot.x, point.x}, {&plot.y, point.y}}) {
        if (!axis->title.isEmpty() && axis->ticks.empty()) {
            lines << axis->title + " = " +
                         (axis->scale == Axis::Scale::Date ? momentText(value) : numberText(value, 4));
        }
    }
    return lines.join(u'\n').trimmed();
}

std::optional<PlotHit> hitDot(const Plot& plot, const PlotShapes& shapes, const PlotMapping& mapping,
                              QPointF pixel, double reach) {
    std::optional<PlotHit> hit;
    double least = INFINITY;
    for (std::size_t group = 0; group < plot.dots.size(); ++group) {
        const Dots& dots = plot.dots[group];
        const double handicap = dots.handle.isEmpty() ? reach : 0;
        for (int index = 0; index < shapes.dots[group].size(); ++index) {
            const QPointF centre = shapes.dots[group][index];
            const double distance = std::hypot(centre.x() - pixel.x(), centre.y() - pixel.y());
            if (distance <= reach && distance + handicap <= least && mapping.shows(centre)) {
                least = distance + handicap;
                hit = {dots.handle,
                       dots.movable,
                       index,
                       dots.links.empty() ? Link() : dots.links[index],
                       dotTip(plot, dots, dots.points[index]),
                       centre};
            }
        }
    }
    return hit;
}

std::optional<PlotHit> hitLine(const Plot& plot, const PlotShapes& shapes, QPointF pixel, double reach) {
    std::optional<PlotHit> hit;
    double least = INFINITY;
    const auto consider = [&](const auto& mark, const Polyline& points) {
        if (mark.handle.isEmpty() && mark.link == Link() && mark.tip.isEmpty()) {
            return;
        }
        const double distance = distanceToPolyline(pixel, points);
        const double ranked = distance + (mark.handle.isEmpty() ? reach : 0);
        if (distance <= reach && ranked < least) {
            least = ranked;
            hit = {.handle = mark.handle, .movable = true, .link = mark.link, .tip = mark.tip};
        }
    };
    for (std::size_t index = 0; index < plot.curves.size(); ++index) {
        for (const Polyline& piece : shapes.curves[index]) {
            consider(plot.curves[index], piece);
        }
    }
    for (std::size_t index = 0; index < plot.regions.size(); ++index) {
        const Polyline& corners = shapes.regions[index];
        if (!plot.regions[index].handle.isEmpty() && !corners.isEmpty()) {
            consider(plot.regions[index], corners + Polyline{corners.first()});
        }
    }
    return hit;
}

} // namespace

PlotHit hitTest(const Plot& plot, const PlotShapes& shapes, const PlotMapping& mapping, QPointF pixel,
                double reach) {
    // Guides, segments and labels take no pointer.
    const auto [regions, guides, segments, curves, dots, labels, marginLabels] = marksOf(plot);
    const auto dot = hitDot(plot, shapes, mapping, pixel, reach);
    const auto line = hitLine(plot, shapes, pixel, 0.7 * reach);
    if (dot && (!dot->handle.isEmpty() || !line || line->handle.isEmpty())) {
        return *dot;
    }
    if (line) {
        return *line;
    }
    for (auto index = std::ssize(regions) - 1; index >= 0; --index) {
        if (QPolygonF(shapes.regions[index]).containsPoint(pixel, Qt::OddEvenFill)) {
            return {.link = regions[index].link, .tip = regions[index].tip};
        }
    }
    return {};
}

} // namespace sentei::ui
