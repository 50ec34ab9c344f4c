#include "widgets/plot/clipping.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::ui {
namespace {

bool isUndefined(QPointF point) {
    return std::isnan(point.x()) || std::isnan(point.y());
}

/// How far inside each of the area's four edges a point lies.
std::array<double, 4> depthsInside(QPointF point, const QRectF& area) {
    return {point.x() - area.left(), area.right() - point.x(), point.y() - area.top(),
            area.bottom() - point.y()};
}

double squaredDistanceToLine(QPointF point, const QLineF& line) {
    const QPointF direction = line.p2() - line.p1();
    const double lengthSquared = QPointF::dotProduct(direction, direction);
    const double along =
        lengthSquared > 0 ? QPointF::dotProduct(point - line.p1(), direction) / lengthSquared : 0;
    const QPointF offset = point - line.pointAt(std::clamp(along, 0.0, 1.0));
    return QPointF::dotProduct(offset, offset);
}

/// Douglas–Peucker: appends the points after `first`, up to `last`, that the line needs.
void appendNeeded(const Polyline& points, qsizetype first, qsizetype last, Polyline& kept) {
    constexpr qsizetype longestRun = 64; // Bounds the quadratic worst case.
    constexpr double tolerance = 0.12;
    double worst = tolerance * tolerance;
    qsizetype split = last - first > longestRun ? (first + last) / 2 : -1;
    for (qsizetype index = first + 1; index < last && last - first <= longestRun; ++index) {
        const double squared = squaredDistanceToLine(points[index], {points[first], points[last]});
        if (squared > worst) {
            worst = squared;
            split = index;
        }
    }
    if (split < 0) {
        kept << points[last];
        return;
    }
    appendNeeded(points, first, split, kept);
    appendNeeded(points, split, last, kept);
}

} // namespace

double distanceToLine(QPointF point, const QLineF& line) {
    return std::sqrt(squaredDistanceToLine(point, line));
}

std::optional<QLineF> clipLine(const QLineF& line, const QRectF& area) {
    if (isUndefined(line.p1()) || isUndefined(line.p2())) {
        return std::nullopt;
    }
    const auto starts = depthsInside(line.p1(), area);
    const auto ends = depthsInside(line.p2(), area);
    double enters = 0;
    double leaves = 1;
    for (std::size_t edge = 0; edge < starts.size(); ++edge) {
        // A line along the edge is inside, whatever the rounding.
        const double start = starts.at(edge) + 1e-6;
        const double end = ends.at(edge) + 1e-6;
        if (start < 0 && end < 0) {
            return std::nullopt;
        }
        if (start < 0) {
            enters = std::max(enters, start / (start - end));
        } else if (end < 0) {
            leaves = std::min(leaves, start / (start - end));
        }
    }
    return enters <= leaves ? std::optional(QLineF(line.pointAt(enters), line.pointAt(leaves)))
                            : std::nullopt;
}

QList<Polyline> clipPolyline(const Polyline& points, const QRectF& area) {
    QList<Polyline> pieces;
    for (qsizetype index = 1; index < points.size(); ++index) {
        if (const auto line = clipLine({points[index - 1], points[index]}, area)) {
            if (pieces.isEmpty() || (pieces.last().last() - line->p1()).manhattanLength() > 1e-3) {
                pieces << Polyline{line->p1()};
            }
            pieces.last() << line->p2();
        }
    }
    for (Polyline& piece : pieces) {
        Polyline kept{piece.first()};
        appendNeeded(piece, 0, piece.size() - 1, kept);
        piece = kept;
    }
    return pieces;
}

Polyline clipPolygon(Polyline corners, const QRectF& area) {
    if (std::ranges::any_of(corners, isUndefined)) {
        return {};
    }
    // A map's outer cells end on the edge, whatever the rounding.
    const QRectF widened = area.adjusted(-1e-6, -1e-6, 1e-6, 1e-6);
    if (std::ranges::all_of(corners, [&](QPointF corner) { return widened.contains(corner); })) {
        return corners;
    }
    // Sutherland–Hodgman, one edge at a time.
    for (std::size_t edge = 0; edge < 4; ++edge) {
        Polyline inside;
        for (qsizetype index = 0; index < corners.size(); ++index) {
            const QLineF side(corners[index], corners[(index + 1) % corners.size()]);
            const double start = depthsInside(side.p1(), area).at(edge);
            const double end = depthsInside(side.p2(), area).at(edge);
            if (start >= 0) {
                inside << side.p1();
            }
            if ((start >= 0) != (end >= 0)) {
                inside << side.pointAt(start / (start - end));
            }
        }
        corners = inside;
    }
    return corners;
}

} // namespace sentei::ui
