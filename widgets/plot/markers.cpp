#include "widgets/plot/markers.h"

#include "widgets/model/heat.h"
#include "widgets/theme/theme.h"

#include <QPaintEngine>
#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace sentei::ui {
namespace {

/// A regular polygon; no corners is a circle.
struct MarkerShape {
    int corners = 0;
    double turn = 0;
    double size = 1;
};

MarkerShape shapeOf(const Style& style) {
    constexpr MarkerShape circle;
    constexpr MarkerShape square{4, 0.125, 1.25};
    constexpr MarkerShape diamond{4, 0, 1.3};
    static constexpr std::array<MarkerShape, 5> categories{
        circle, {3, 0.75, 1.4}, square, diamond, {3, 0.25, 1.4}};
    switch (style.role) {
    case Role::Test:
        return square;
    case Role::CrossValidation:
        return diamond;
    case Role::Category:
        return categories.at(static_cast<std::size_t>(style.index) % categories.size());
    default:
        return circle;
    }
}

double markerRadius(const Style& style, Dots::Form form, double em) {
    static constexpr std::array radii{0.13, 0.22, 0.3, 0.42};
    const double radius = radii.at(static_cast<std::size_t>(style.emphasis)) * em;
    return form == Dots::Form::Ring ? radius + 0.3 * em : radius;
}

void drawMarker(QPainter& painter, QPointF centre, const Style& style, Dots::Form form, double em) {
    const double radius = markerRadius(style, form, em);
    const QColor colour = markColour(style);
    if (form == Dots::Form::Cross) {
        painter.setPen(QPen(colour, 0.15 * em));
        painter.drawLine(centre + QPointF(-radius, -radius), centre + QPointF(radius, radius));
        painter.drawLine(centre + QPointF(-radius, radius), centre + QPointF(radius, -radius));
        return;
    }
    if (form == Dots::Form::Solid && isAmount(style)) {
        // A point that is well predicted has its region's colour, and only the rim shows it.
        QColor rim = theme().ink;
        rim.setAlphaF(style.emphasis == Emphasis::Faint ? 0.4F : 1);
        painter.setPen(QPen(rim, 0.06 * em));
        painter.setBrush(colour);
    } else if (form == Dots::Form::Solid) {
        painter.setPen(style.emphasis == Emphasis::Faint ? QPen(Qt::NoPen) : QPen(theme().paper, 0.05 * em));
        painter.setBrush(style.emphasis == Emphasis::Faint
                             ? QColor(colour.red(), colour.green(), colour.blue(), 170)
                             : colour);
    } else {
        painter.setPen(QPen(colour, (style.emphasis >= Emphasis::Normal ? 0.15 : 0.09) * em));
        painter.setBrush(form == Dots::Form::Hollow ? QBrush(theme().paper) : QBrush());
    }
    const MarkerShape shape = form == Dots::Form::Ring ? MarkerShape() : shapeOf(style);
    if (shape.corners == 0) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    QPolygonF polygon;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle =
            2 * std::numbers::pi * (shape.turn + static_cast<double>(corner) / shape.corners);
        polygon << centre + shape.size * radius * QPointF(std::cos(angle), std::sin(angle));
    }
    painter.drawPolygon(polygon);
}

/// Premultiplied "source over", two channels at a time.
QRgb blended(QRgb top, QRgb under) {
    constexpr QRgb channels = 0x00FF00FF;
    const QRgb clear = 255 - qAlpha(top);
    const auto faded = [clear](QRgb pair) {
        const QRgb product = (pair & channels) * clear + 0x00800080;
        return ((product + ((product >> 8U) & channels)) >> 8U) & channels;
    };
    return top + faded(under) + (faded(under >> 8U) << 8U);
}

/// The stamp with its corner at each of `corners`, in an image whose offset is its own corner.
QImage layerOfStamps(const QImage& stamp, const QPolygon& corners) {
    const int side = stamp.width();
    const QRect bounds = corners.boundingRect();
    QImage layer(bounds.size() + QSize(side, side), stamp.format());
    layer.setDevicePixelRatio(stamp.devicePixelRatio());
    layer.setOffset(bounds.topLeft());
    layer.fill(Qt::transparent);
    const int width = layer.width();
    std::vector<std::pair<int, QRgb>> inked;
    for (int place = 0; place < side * side; ++place) {
        if (const QRgb colour = stamp.pixel(place % side, place / side); colour != 0) {
            inked.emplace_back(place / side * width + place % side, colour);
        }
    }
    const std::span pixels(reinterpret_cast<QRgb*>(layer.bits()), layer.sizeInBytes() / sizeof(QRgb));
    for (const QPoint corner : corners) {
        const int start = (corner.y() - bounds.top()) * width + corner.x() - bounds.left();
        for (const auto& [offset, colour] : inked) {
            pixels[start + offset] = blended(colour, pixels[start + offset]);
        }
    }
    return layer;
}

/// Copying one small image is many times quicker than drawing each antialiased shape.
void stampMarkers(QPainter& painter, const QList<QPointF>& centres, const Style& style, Dots::Form form,
                  double em) {
    const double ratio = painter.device()->devicePixelRatioF();
    const int side = static_cast<int>(std::ceil((3 * markerRadius(style, form, em) + 0.2 * em) * ratio)) | 1;
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    const QPointF middle = QPointF(side, side) / (2 * ratio);
    {
        QPainter stampPainter(&stamp);
        stampPainter.setRenderHint(QPainter::Antialiasing);
        drawMarker(stampPainter, middle, style, form, em);
    }
    QPolygon corners;
    for (const QPointF centre : centres) {
        corners << ((centre - middle) * ratio).toPoint();
    }
    // For a crowd, the painter's own work at each call costs more than the few pixels do.
    constexpr int leastCrowd = 4000;
    if (corners.size() >= leastCrowd) {
        const QImage layer = layerOfStamps(stamp, corners);
        painter.drawImage(QPointF(layer.offset()) / ratio, layer);
        return;
    }
    for (const QPoint corner : corners) {
        painter.drawImage(QPointF(corner) / ratio, stamp);
    }
}

} // namespace

void drawMarkers(QPainter& painter, const QList<QPointF>& centres, const Style& style, Dots::Form form,
                 double em) {
    constexpr int manyMarkers = 12;
    if (centres.size() > manyMarkers && painter.paintEngine()->type() == QPaintEngine::Raster) {
        stampMarkers(painter, centres, style, form, em);
        return;
    }
    for (const QPointF centre : centres) {
        drawMarker(painter, centre, style, form, em);
    }
}

void drawOffScaleMarker(QPainter& painter, QPointF tip, bool upwards, const Style& style, double em) {
    const double back = (upwards ? 0.5 : -0.5) * em;
    painter.setPen(Qt::NoPen);
    painter.setBrush(markColour(style));
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-0.3 * em, back), tip + QPointF(0.3 * em, back)}));
}

} // namespace sentei::ui
