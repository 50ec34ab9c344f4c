#pragma once

#include "widgets/model/plot.h"

#include <QList>
#include <QPointF>

class QPainter;

namespace sentei::ui {

/// Draws the style's marker on each centre. Its shape repeats what its colour says.
void drawMarkers(QPainter& painter, const QList<QPointF>& centres, const Style& style, Dots::Form form,
                 double em);

/// A marker's stand-in at the top or bottom edge, for a value that is off the scale.
void drawOffScaleMarker(QPainter& painter, QPointF tip, bool upwards, const Style& style, double em);

} // namespace sentei::ui
