#include "widgets/plot/label_placement.h"

#include "widgets/model/marks.h"
#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei::ui {
namespace {

/// A coarse map of how much ink each part of the plot holds.
class InkMap {
public:
    InkMap(const Plot& plot, const PlotShapes& shapes, const QRectF& area, double cell)
        : area_(area), cell_(cell), columns_(static_cast<int>(area.width() / cell) + 1),
          rows_(static_cast<int>(area.height() / cell) + 1),
          ink_(static_cast<std::size_t>(columns_) * rows_) {
        const auto [regions, guides, segments, curves, dots, labels, marginLabels] = marksOf(plot);
        for (std::size_t curve = 0; curve < shapes.curves.size(); ++curve) {
            for (const Polyline& piece : shapes.curves[curve]) {
                for (qsizetype index = 1; index < piece.size(); ++index) {
                    addLine({piece[index - 1], piece[index]}, weightOf(curves[curve].style));
                }
            }
        }
        for (std::size_t group = 0; group < shapes.segments.size(); ++group) {
            for (const QLineF& line : shapes.segments[group]) {
                addLine(line, weightOf(segments[group].style));
            }
        }
        for (const auto& guide : shapes.guides) {
            if (guide) {
                addLine(*guide, 1);
            }
        }
        for (std::size_t group = 0; group < shapes.dots.size(); ++group) {
            for (const QPointF dot : shapes.dots[group]) {
                add(dot, 4 * weightOf(dots[group].style));
            }
        }
    }

    double under(const QRectF& box) const {
        double total = 0;
        for (int row = rowAt(box.top()); row <= rowAt(box.bottom()); ++row) {
            for (int column = columnAt(box.left()); column <= columnAt(box.right()); ++column) {
                total += ink_[row * columns_ + column];
            }
        }
        return total;
    }

private:
    static float weightOf(const Style& style) {
        return style.emphasis == Emphasis::Faint ? 0.1F : static_cast<float>(style.emphasis);
    }
    int columnAt(double x) const {
        return std::clamp(static_cast<int>((x - area_.left()) / cell_), 0, columns_ - 1);
    }
    int rowAt(double y) const {
        return std::clamp(static_cast<int>((y - area_.top()) / cell_), 0, rows_ - 1);
    }

    void add(QPointF at, float weight) {
        if (!std::isnan(at.x() + at.y()) && area_.contains(at)) {
            float& ink = ink_[rowAt(at.y()) * columns_ + columnAt(at.x())];
            ink = std::max(ink, weight);
        }
    }

    void addLine(const QLineF& line, float weight) {
        const int steps = static_cast<int>((line.p2() - line.p1()).manhattanLength() / cell_) + 1;
        for (int step = 0; step <= steps; ++step) {
            add(line.pointAt(static_cast<double>(step) / steps), weight);
        }
    }

    QRectF area_;
    double cell_;
    int columns_;
    int rows_;
    std::vector<float> ink_;
};

struct Spot {
    QRectF box;
    /// How much less welcome than the best spot, in units of ink.
    double cost = 0;
    std::optional<QPointF> leader;
};

/// Whether the point is in the middle of a rectangle's right side.
bool endsABar(const Plot& plot, Xy at) {
    return std::ranges::any_of(plot.regions, [&](const Region& region) {
        const std::vector<Xy>& corners = region.outline;
        return corners.size() == 4 && qFuzzyCompare(corners[1].x, at.x) && corners[2].x == corners[1].x &&
               qFuzzyIsNull(std::midpoint(corners[1].y, corners[2].y) - at.y);
    });
}

/// Beside a bar's end, any spot but the one in line with it would seem to belong to the next bar.
std::vector<Spot> spotsAround(QPointF anchor, QSizeF size, double em, bool staysInLine) {
    std::vector<Spot> spots;
    for (const double distance : {0.75, 1.9, 3.4}) {
        for (const auto& [dx, dy] :
             {std::pair{1, -1}, {0, -1}, {-1, -1}, {1, 0}, {-1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
            const double reach = distance * em * (dx != 0 && dy != 0 ? 0.6 : 1);
            QRectF box({}, size);
            box.moveCenter(anchor +
                           QPointF(dx * (reach + size.width() / 2), dy * (reach + size.height() / 2)));
            const double outOfLine = staysInLine && (dx != 1 || dy != 0) ? 20 : 0;
            spots.push_back({box, 0.05 * static_cast<double>(spots.size()) + 2 * distance + outOfLine,
                             distance > 1 ? std::optional(anchor) : std::nullopt});
        }
    }
    return spots;
}

std::vector<Spot> spotsAlong(const QLineF& guide, bool vertical, QSizeF size) {
    std::vector<Spot> spots;
    const double stride = vertical ? size.height() : size.width() / 2;
    for (int step = 0; step < 24 && step * stride < guide.length(); ++step) {
        const double along = step * stride + 2;
        for (const bool after : {true, false}) {
            const QPointF corner = vertical ? QPointF(after ? 4 : -size.width() - 4, along)
                                            : QPointF(-size.width() - along, after ? -size.height() - 3 : 3);
            spots.push_back({QRectF(guide.p1() + corner, size), 0.3 * static_cast<double>(spots.size())});
        }
    }
    return spots;
}

void placeInBestSpot(PlacedLabel label, const std::vector<Spot>& spots, const InkMap& ink, const QRectF& area,
                     std::vector<PlacedLabel>& placed) {
    double least = INFINITY;
    for (const Spot& spot : spots) {
        const auto overlaps = [&](const PlacedLabel& other) { return other.box.intersects(spot.box); };
        // Two labels side by side read as one.
        const auto crowds = [&](const PlacedLabel& other) {
            return other.box.adjusted(-spot.box.height(), 0, spot.box.height(), 0).intersects(spot.box);
        };
        const double crowding = std::ranges::any_of(placed, crowds) ? 3 : 0;
        if (!area.contains(spot.box) || std::ranges::any_of(placed, overlaps)) {
            continue;
        }
        if (const double cost = spot.cost + crowding + ink.under(spot.box); cost < least) {
            least = cost;
            label.box = spot.box;
            label.leader = spot.leader;
        }
    }
    if (std::isfinite(least)) {
        placed.push_back(label);
    }
}

std::vector<PlacedLabel> placeInMargin(const Plot& plot, const PlotLayout& layout,
                                       const QFontMetricsF& metrics) {
    const QRectF& area = layout.mapping.area;
    const double height = metrics.height();
    const double left = area.right() + 0.8 * height;
    const double width = layout.room.right() - left;
    std::vector<PlacedLabel> placed;
    for (const Label& label : plot.marginLabels) {
        const double y = layout.mapping.toPixel(label.at).y();
        if (!std::isnan(y) && static_cast<double>(placed.size() + 1) * height <= area.height()) {
            placed.push_back({QRectF(left, y - height / 2, width, height),
                              shortenedName(label.text, metrics, width), label.style, label.link,
                              QPointF(area.right(), std::clamp(y, area.top(), area.bottom()))});
        }
    }
    std::ranges::stable_sort(placed, {}, [](const PlacedLabel& label) { return label.box.top(); });

    // Pushing down alone, or up alone, would drift to one side; the mean of the two is centred.
    const auto count = std::ssize(placed);
    std::vector<double> pushedUp(count + 1, area.bottom());
    for (auto index = count - 1; index >= 0; --index) {
        const double highest = area.top() + static_cast<double>(index) * height;
        pushedUp[index] = std::max(highest, std::min(placed[index].box.top(), pushedUp[index + 1] - height));
    }
    double pushedDown = area.top() - height;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const double lowest = area.bottom() - static_cast<double>(count - index) * height;
        pushedDown = std::min(lowest, std::max(placed[index].box.top(), pushedDown + height));
        placed[index].box.moveTop((pushedDown + pushedUp[index]) / 2);
    }
    return placed;
}

} // namespace

std::vector<PlacedLabel> placeLabels(const Plot& plot, const PlotShapes& shapes, const PlotLayout& layout,
                                     const QFont& font) {
    std::vector<PlacedLabel> placed = placeInMargin(plot, layout, QFontMetricsF(layout.axes.font));
    if (plot.labels.empty() && std::ranges::all_of(plot.guides, &QString::isEmpty, &Guide::label)) {
        return placed;
    }
    const QFontMetricsF metrics(font);
    const double em = font.pixelSize();
    const QRectF& area = layout.mapping.area;
    const InkMap ink(plot, shapes, area, 0.4 * em);
    const auto shortened = [&](const QString& text) {
        return metrics.elidedText(text, Qt::ElideMiddle, 0.8 * area.width());
    };
    const auto sizeOf = [&](const QString& text) {
        return QSizeF(metrics.horizontalAdvance(text) + 0.3 * em, 1.2 * em);
    };

    for (const Label& label : plot.labels) {
        const QPointF anchor = layout.mapping.toPixel(label.at);
        if (layout.mapping.shows(anchor)) {
            const QString text = shortened(label.text);
            placeInBestSpot({{}, text, label.style, label.link},
                            spotsAround(anchor, sizeOf(text), em, endsABar(plot, label.at)), ink, area,
                            placed);
        }
    }
    for (std::size_t index = 0; index < plot.guides.size(); ++index) {
        const Guide& guide = plot.guides[index];
        if (shapes.guides[index] && !guide.label.isEmpty()) {
            const QString text = shortened(guide.label);
            placeInBestSpot({{}, text, guide.style},
                            spotsAlong(*shapes.guides[index], guide.vertical, sizeOf(text)), ink, area,
                            placed);
        }
    }
    return placed;
}

} // namespace sentei::ui
