#include "widgets/plot/plot_view.h"

#include "widgets/plot/plot_painter.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace sentei::ui {
namespace {

/// How many points of the curves and dots have that coordinate within the axis.
std::ptrdiff_t pointsWithin(const Plot& plot, const Axis& axis, double Xy::* coordinate) {
    const auto isWithin = [&](Xy point) {
        return point.*coordinate >= std::min(axis.from, axis.to) &&
               point.*coordinate <= std::max(axis.from, axis.to);
    };
    std::ptrdiff_t count = 0;
    for (const Curve& curve : plot.curves) {
        count += std::ranges::count_if(curve.points, isWithin);
    }
    for (const Dots& dots : plot.dots) {
        count += std::ranges::count_if(dots.points, isWithin);
    }
    return count;
}

} // namespace

void PlotView::setHeld(bool held) {
    ensureArranged();
    held_ = held;
    if (!held && (shownX_ != plot().x || shownY_ != plot().y)) {
        invalidate();
    }
}

const PlotMapping& PlotView::mapping() {
    ensureArranged();
    return layout_.mapping;
}

std::vector<Stroke> PlotView::chartStrokes() {
    ensureArranged();
    return chart_.strokes();
}

const std::vector<PlacedLabel>& PlotView::labels() {
    ensureArranged();
    return labels_;
}

QFont PlotView::labelFont() const {
    return scaledFont(font(), 0.93, QFont::Medium);
}

void PlotView::arrange() {
    const auto follow = [this](Axis& shown, const Axis& wanted, double Xy::* coordinate) {
        // Names belong to their positions, so an axis of names cannot be held.
        const bool isAnother = shown.title != wanted.title || shown.ticks != wanted.ticks;
        // A jump is better than an empty chart, except under the user's own hand.
        const auto isOutgrown = [&] {
            return !press_ && !keys_.dragging &&
                   3 * pointsWithin(plot(), shown, coordinate) < pointsWithin(plot(), wanted, coordinate);
        };
        if (!held_ || isAnother || isOutgrown()) {
            shown = wanted;
        }
    };
    follow(shownX_, plot().x, &Xy::x);
    follow(shownY_, plot().y, &Xy::y);
    const QFont smallFont = scaledFont(font(), 0.93);
    const double titleWidth = QFontMetricsF(titleFont()).horizontalAdvance(figure().title);
    legend_ =
        Legend(plot(), smallFont, QRectF(0.3 * em(), 0, width() - 0.9 * em(), titleHeight()), titleWidth);
    layout_ =
        layOutPlot(plot(), shownX_, shownY_, QRectF(rect()).adjusted(0, legend_.bottom(), 0, 0), smallFont);
    shapes_ = shapesOf(plot(), layout_.mapping, em());
    labels_ = placeLabels(plot(), shapes_, layout_, labelFont());
    chart_.setAxes(layout_.axes);
    chart_.setStrokes(PlotPainter{plot(), shapes_, layout_.mapping, lit(), em()}.chartStrokes());
    fadeRegions();
}

void PlotView::fadeRegions() {
    RegionFade next =
        transition_.isWanted() ? RegionFade(plot(), shapes_, layout_.mapping, em()) : RegionFade();
    if (drawnRegions_.leadsTo(next)) {
        fadingRegions_ = std::move(drawnRegions_);
        transition_.start();
    } else if (!fadingRegions_.leadsTo(next)) {
        transition_.stop();
    }
    drawnRegions_ = std::move(next);
}

void PlotView::paintFigure(QPainter& painter) {
    const PlotPainter marks{plot(),
                            shapes_,
                            layout_.mapping,
                            lit(),
                            em(),
                            transition_.isRunning() ? &fadingRegions_ : nullptr,
                            transition_.progress()};
    legend_.paint(painter);
    paintAxisTitles(painter, layout_);
    marks.paintUnderChart(painter);
    chart_.paint(painter);
    marks.paintOverChart(painter);
    marks.paintLabels(painter, labels_, labelFont());
    paintCursor(painter);
}

PlotHit PlotView::hitAt(QPointF pixel) {
    ensureArranged();
    PlotHit hit = hitTest(plot(), shapes_, layout_.mapping, pixel, 0.75 * em());
    if (hit.handle.isEmpty() && layout_.mapping.shows(pixel)) {
        hit.handle = plot().backgroundHandle;
        hit.movable = plot().backgroundMovable;
        hit.dot.reset();
    }
    return hit;
}

Gesture PlotView::gestureAt(Gesture::Kind kind, const PlotHit& hit, QPointF pixel) const {
    const QRectF& area = layout_.mapping.area;
    const QPointF inside(std::clamp(pixel.x(), area.left(), area.right()),
                         std::clamp(pixel.y(), area.top(), area.bottom()));
    return {.kind = kind,
            .handle = hit.handle,
            .index = hit.index,
            .link = hit.link,
            .at = layout_.mapping.toValue(inside)};
}

void PlotView::pickAt(QPointF pixel) {
    const Picker& picker = plot().picker;
    if (picker.stops.empty()) {
        emit parameterPicked(picker.parameter, gestureAt({}, {}, pixel).at.x, false);
        return;
    }
    const auto distance = [&](Xy stop) { return std::abs(layout_.mapping.toPixel(stop).x() - pixel.x()); };
    emit parameterPicked(picker.parameter, std::ranges::min(picker.stops, {}, distance).y, true);
}

void PlotView::hoverAt(QPointF pixel) {
    const PlotHit hit = hitAt(pixel);
    Link link = hit.link == Link() ? legend_.linkAt(pixel) : hit.link;
    for (const PlacedLabel& label : labels_) {
        link = link == Link() && label.box.contains(pixel) ? label.link : link;
    }
    if (link.row >= 0) {
        link.node.clear(); // One row, not all of its leaf.
    }
    emit hovered(link);

    if (hit.handle.isEmpty()) {
        const bool picks = !plot().picker.parameter.isEmpty() && layout_.mapping.shows(pixel);
        setCursor(picks ? Qt::SizeHorCursor : Qt::ArrowCursor);
    } else if (hit.movable) {
        setCursor(Qt::OpenHandCursor);
    } else {
        setCursor(hit.dot ? Qt::PointingHandCursor : Qt::CrossCursor);
    }
}

bool PlotView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(hitAt(help->pos()).tip), this);
        return true;
    }
    return FigureView::event(event);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    const PlotHit hit = hitAt(pixel);
    if (press_ ||
        (hit.handle.isEmpty() && (plot().picker.parameter.isEmpty() || !layout_.mapping.shows(pixel)))) {
        return;
    }
    if (event->button() == Qt::RightButton && hit.dot) {
        emit gestured(gestureAt(Gesture::Kind::Remove, hit, pixel));
    } else if (event->button() == Qt::LeftButton) {
        press_ = Press{hit, pixel, pixel};
        emit dragChanged(true);
        if (hit.handle.isEmpty()) {
            pickAt(pixel);
        }
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (!press_) {
        hoverAt(pixel);
        return;
    }
    press_->dragged = press_->dragged || (pixel - press_->start).manhattanLength() >= 3;
    if (press_->hit.handle.isEmpty()) {
        if (!plot().picker.parameter.isEmpty()) {
            pickAt(pixel);
        }
    } else if (press_->hit.movable && press_->dragged) {
        // A dot keeps its offset from the pointer, so that it does not jump when taken off centre.
        const QPointF grip = press_->hit.dot ? *press_->hit.dot - press_->start : QPointF();
        Gesture drag = gestureAt(Gesture::Kind::Drag, press_->hit, pixel + grip);
        const Xy from = layout_.mapping.toValue(std::exchange(press_->last, pixel));
        const Xy to = layout_.mapping.toValue(pixel);
        drag.moved = {to.x - from.x, to.y - from.y};
        emit gestured(drag);
    }
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || event->button() != Qt::LeftButton) {
        return;
    }
    const Press press = *std::exchange(press_, std::nullopt);
    if (!press.dragged && !press.hit.handle.isEmpty()) {
        emit gestured(gestureAt(Gesture::Kind::Click, press.hit, event->position()));
    }
    emit dragChanged(false);
}

} // namespace sentei::ui
