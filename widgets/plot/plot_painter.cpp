#include "widgets/plot/plot_painter.h"

#include "widgets/model/marks.h"
#include "widgets/plot/markers.h"
#include "widgets/theme/theme.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

/// On screen a wide pen is slow on a long line that crosses itself, and quick on its straight pieces.
void drawInPieces(QPainter& painter, const Polyline& points) {
    if (painter.pen().widthF() == 0 || painter.pen().style() != Qt::SolidLine ||
        painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.drawPolyline(points.constData(), static_cast<int>(points.size()));
        return;
    }
    QList<QLineF> pieces;
    for (qsizetype end = 1; end < points.size(); ++end) {
        pieces.emplaceBack(points[end - 1], points[end]);
    }
    painter.drawLines(pieces);
}

/// A map has thousands of upright rectangles, which a screen fills far faster than polygons.
void fillPolygon(QPainter& painter, const Polyline& corners, const QColor& colour) {
    if (corners.size() == 4 && corners[0].y() == corners[1].y() && corners[1].x() == corners[2].x() &&
        corners[2].y() == corners[3].y() && corners[3].x() == corners[0].x() &&
        painter.paintEngine()->type() == QPaintEngine::Raster) {
        painter.fillRect(QRectF(corners[0], corners[2]).normalized(), colour);
        return;
    }
    painter.setBrush(colour);
    painter.drawPolygon(corners);
}

bool zigzags(const std::vector<Xy>& points) {
    constexpr int mostTurns = 20;
    int turns = 0;
    double lastRise = 0; // A staircase turns too, though it runs level in between.
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (const double rise = points[index].y - points[index - 1].y; rise != 0) {
            turns += rise * lastRise < 0 ? 1 : 0;
            lastRise = rise;
        }
    }
    return turns > mostTurns;
}

QPen highlightPen(double em) {
    return {theme().highlight, 0.65 * em, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

bool PlotPainter::isInChart(const Curve& curve) const {
    constexpr std::size_t mostInChart = 8;
    constexpr std::size_t mostPoints = 2000;
    return curve.style.emphasis >= Emphasis::Normal && curve.points.size() <= mostPoints &&
           (plot.curves.size() <= mostInChart || curve.style.emphasis == Emphasis::Strong) &&
           !zigzags(curve.points);
}

std::vector<Stroke> PlotPainter::chartStrokes() const {
    std::vector<Stroke> strokes;
    for (std::size_t index = 0; index < plot.curves.size(); ++index) {
        if (isInChart(plot.curves[index])) {
            for (const Polyline& piece : shapes.curves[index]) {
                strokes.push_back({markPen(plot.curves[index].style, em), piece});
            }
        }
    }
    return strokes;
}

void PlotPainter::paintRegions(QPainter& painter) const {
    // Smooth fills are far slower, and leave seams between neighbours.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < plot.regions.size(); ++index) {
        fillPolygon(painter, shapes.regions[index], fillColour(plot.regions[index].style));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (std::size_t index = 0; index < plot.regions.size(); ++index) {
        const Region& region = plot.regions[index];
        const bool isLit = lit.lights(region.link);
        if (shapes.regions[index].isEmpty() || (!isLit && region.style.emphasis != Emphasis::Normal)) {
            continue;
        }
        // The outline itself, so that the plot's edge does not pass for one of its sides.
        Polyline outline = mapping.toPixels(region.outline);
        outline << outline.first();
        for (const Polyline& edge : clipPolyline(outline, mapping.area)) {
            if (isLit) {
                painter.setPen(highlightPen(0.6 * em));
                drawInPieces(painter, edge);
            }
            if (region.style.emphasis == Emphasis::Normal) {
                painter.setPen(markPen(region.style, region.handle.isEmpty() ? 0.6 * em : em));
                drawInPieces(painter, edge);
            }
        }
    }
}

void PlotPainter::paintCurves(QPainter& painter) const {
    for (const bool litOnes : {false, true}) {
        for (std::size_t index = 0; index < plot.curves.size(); ++index) {
            const Curve& curve = plot.curves[index];
            if (lit.lights(curve.link) != litOnes) {
                continue;
            }
            const bool isOurs = !isInChart(curve);
            for (const Polyline& piece : shapes.curves[index]) {
                if (litOnes) {
                    painter.setPen(highlightPen(em));
                    drawInPieces(painter, piece);
                }
                if (isOurs) {
                    painter.setPen(markPen(curve.style, em));
                    drawInPieces(painter, piece);
                }
            }
        }
    }
}

void PlotPainter::paintUnderChart(QPainter& painter) const {
    const auto [regions, guides, segments, curves, dots, labels, marginLabels] = marksOf(plot);
    paintRegions(painter);
    if (fading != nullptr) {
        fading->paint(painter, progress);
    }
    paintDotLayer(painter, true);
    for (std::size_t index = 0; index < guides.size(); ++index) {
        if (shapes.guides[index]) {
            painter.setPen(markPen(guides[index].style, em));
            painter.drawLine(*shapes.guides[index]);
        }
    }
    painter.setOpacity(std::min(1.0, 2 * progress));
    for (std::size_t index = 0; index < segments.size(); ++index) {
        if (lit.lights(segments[index].link)) {
            painter.setPen(highlightPen(0.6 * em));
            painter.drawLines(shapes.segments[index]);
        }
        painter.setPen(markPen(segments[index].style, em));
        painter.drawLines(shapes.segments[index]);
    }
    painter.setOpacity(1);
    paintCurves(painter);
}

void PlotPainter::paintCurveMarkers(QPainter& painter, const Curve& curve) const {
    const Style style{curve.style.role, Emphasis::Light, curve.style.index};
    QList<QPointF> visible;
    for (const QPointF pixel : mapping.toPixels(curve.points)) {
        const QPointF onEdge(pixel.x(), std::clamp(pixel.y(), mapping.area.top(), mapping.area.bottom()));
        if (mapping.shows(pixel)) {
            visible << pixel;
        } else if (mapping.shows(onEdge)) {
            drawOffScaleMarker(painter, onEdge, pixel.y() < onEdge.y(), style, em);
        }
    }
    drawMarkers(painter, visible, style, Dots::Form::Solid, em);
}

void PlotPainter::paintDots(QPainter& painter, const Dots& dots, const QList<QPointF>& pixels) const {
    QList<QPointF> visible;
    QList<QPointF> litOnes;
    const bool anyLit = lit != Link() && !dots.links.empty();
    for (qsizetype index = 0; index < pixels.size(); ++index) {
        if (mapping.shows(pixels[index])) {
            visible << pixels[index];
            if (anyLit && lit.lights(dots.links[index])) {
                litOnes << pixels[index];
            }
        }
    }
    // A node's rows stand out by the fading of the rest.
    const bool isDimmed = anyLit && !lit.node.isEmpty() && !dots.links.front().node.isEmpty();
    painter.setOpacity(isDimmed ? 0.25 : 1);
    drawMarkers(painter, visible, dots.style, dots.form, em);
    painter.setOpacity(1);
    if (litOnes.size() == 1 || lit.row >= 0) {
        drawMarkers(painter, litOnes, {Role::Fit, Emphasis::Light}, Dots::Form::Ring, em);
    }
    Style larger = dots.style;
    larger.emphasis = static_cast<Emphasis>(
        std::min(static_cast<int>(larger.emphasis) + 1, static_cast<int>(Emphasis::Strong)));
    drawMarkers(painter, litOnes, larger, dots.form, em);
}

void PlotPainter::paintOverChart(QPainter& painter) const {
    for (const Curve& curve : plot.curves) {
        if (curve.marked) {
            paintCurveMarkers(painter, curve);
        }
    }
    paintDotLayer(painter, false);
}

void PlotPainter::paintDotLayer(QPainter& painter, bool crowds) const {
    for (std::size_t index = 0; index < plot.dots.size(); ++index) {
        if ((plot.dots[index].style.emphasis == Emphasis::Faint) == crowds) {
            paintDots(painter, plot.dots[index], shapes.dots[index]);
        }
    }
}

void PlotPainter::paintLabels(QPainter& painter, const std::vector<PlacedLabel>& labels,
                              const QFont& font) const {
    QColor backing = theme().paper;
    backing.setAlphaF(0.8F);
    for (const PlacedLabel& label : labels) {
        const bool inMargin = label.box.left() > mapping.area.right();
        if (label.leader) {
            const QPointF nearest(std::clamp(label.leader->x(), label.box.left(), label.box.right()),
                                  inMargin
                                      ? label.box.center().y()
                                      : std::clamp(label.leader->y(), label.box.top(), label.box.bottom()));
            painter.setPen(QPen(markColour(label.style), 0));
            painter.drawLine(*label.leader, nearest);
        }
        painter.fillRect(label.box.toRect(), lit.lights(label.link) ? theme().highlight : backing);
        painter.setFont(inMargin ? scaledFont(font, 1) : font);
        painter.setPen(textColour(label.style));
        painter.drawText(label.box,
                         Qt::TextSingleLine | Qt::TextDontClip |
                             (inMargin ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter),
                         label.text);
    }
}

} // namespace sentei::ui
