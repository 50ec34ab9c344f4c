#pragma once

#include "widgets/model/plot.h"
#include "widgets/plot/clipping.h"

#include <QFont>
#include <QPen>

#include <memory>

class QPainter;

namespace sentei::ui {

/// A clipped line, in pixels.
struct Stroke {
    QPen pen;
    Polyline points;
};

/// All in pixels, ticks included.
struct ChartAxes {
    QSizeF size;
    QRectF area;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    QFont font;
    /// Smaller than `font` where names are crowded.
    QFont yFont;
    bool hidden = false;
    /// Qt Charts drops a label that comes near another, so names are painted apart from it.
    bool yIsNamed = false;

    bool operator==(const ChartAxes&) const = default;
};

/// The axes, grid and curves of a plot, drawn by Qt Charts. No other file includes Qt Charts.
class Chart {
public:
    Chart();
    ~Chart();

    /// Does nothing, and costs nothing, when the axes are as they were.
    void setAxes(const ChartAxes& axes);
    void setStrokes(const std::vector<Stroke>& strokes);
    /// What the chart's series hold.
    std::vector<Stroke> strokes() const;

    void paint(QPainter& painter);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sentei::ui
