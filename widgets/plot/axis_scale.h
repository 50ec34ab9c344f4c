#pragma once

#include "widgets/model/plot.h"

#include <QRectF>

namespace sentei::ui {

/// Maps an axis's values onto 0 … 1. A range that is empty or not finite is mended first.
class AxisScale {
public:
    AxisScale() = default;
    explicit AxisScale(Axis axis);

    const Axis& axis() const { return axis_; }
    /// NaN stays NaN; anything else is finite, however far outside.
    double toUnit(double value) const;
    double fromUnit(double unit) const;
    /// The axis's own ticks, or at most about `most` round ones; all within the range, from 0 to 1.
    std::vector<Tick> ticks(int most) const;
    /// The same centre, and `factor` times the span.
    AxisScale widened(double factor) const;
    double span() const;

private:
    double warp(double value) const;
    double unwarp(double warped) const;
    std::vector<Tick> roundTicks(int most) const;

    Axis axis_;
    double start_ = 0;
    double end_ = 1;
};

/// Between a plot's values and pixels.
struct PlotMapping {
    QRectF area;
    AxisScale x;
    AxisScale y;

    QPointF toPixel(Xy point) const {
        return {area.left() + x.toUnit(point.x) * area.width(),
                area.bottom() - y.toUnit(point.y) * area.height()};
    }
    QList<QPointF> toPixels(const std::vector<Xy>& points) const;
    Xy toValue(QPointF pixel) const {
        return {x.fromUnit((pixel.x() - area.left()) / area.width()),
                y.fromUnit((area.bottom() - pixel.y()) / area.height())};
    }
    /// Whether a pixel is in the area or on its edge. False for NaN, unlike QRectF::contains.
    bool shows(QPointF pixel) const {
        return pixel.x() >= area.left() - 0.5 && pixel.x() <= area.right() + 0.5 &&
               pixel.y() >= area.top() - 0.5 && pixel.y() <= area.bottom() + 0.5;
    }
};

} // namespace sentei::ui
