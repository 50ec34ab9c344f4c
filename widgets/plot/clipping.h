#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

#include <optional>

namespace sentei::ui {

// All geometry is clipped before a painter sees it: NaN hangs Qt's painter, a dashed line far outside
// takes seconds, and SVG ignores clip regions.

using Polyline = QList<QPointF>;

std::optional<QLineF> clipLine(const QLineF& line, const QRectF& area);

/// The visible pieces, broken at NaN, without the points that change nothing on screen.
QList<Polyline> clipPolyline(const Polyline& points, const QRectF& area);

/// Empty if any corner is NaN.
Polyline clipPolygon(Polyline corners, const QRectF& area);

double distanceToLine(QPointF point, const QLineF& line);

} // namespace sentei::ui
