// PlotView's keyboard: a cursor that does what the mouse can.

#include "widgets/plot/plot_view.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace sentei::ui {

void PlotView::gripNext(int step) {
    std::vector<std::pair<PlotHit, Xy>> grips;
    for (const Dots& dots : plot().dots) {
        for (int index = 0; !dots.handle.isEmpty() && index < std::ssize(dots.points); ++index) {
            grips.emplace_back(
                PlotHit{dots.handle, dots.movable, index, dots.links.empty() ? Link() : dots.links[index]},
                dots.points[index]);
        }
    }
    // One place past the last dot holds nothing, and frees the cursor.
    const int places = static_cast<int>(grips.size()) + 1;
    keys_.place = ((keys_.grip ? keys_.place : places - 1) + step + places) % places;
    keys_.grip.reset();
    if (keys_.place < std::ssize(grips)) {
        std::tie(keys_.grip, keys_.at) = grips[keys_.place];
    }
    emit hovered({.row = keys_.grip ? keys_.grip->link.row : -1});
}

QPointF PlotView::cursorPixel() const {
    const QPointF pixel = keys_.at ? layout_.mapping.toPixel(*keys_.at) : QPointF();
    return layout_.mapping.shows(pixel) ? pixel : layout_.mapping.area.center();
}

void PlotView::moveCursor(QPointF pixels) {
    const Xy from = layout_.mapping.toValue(cursorPixel());
    Gesture drag = gestureAt(Gesture::Kind::Drag, keys_.grip.value_or(PlotHit()), cursorPixel() + pixels);
    drag.moved = {drag.at.x - from.x, drag.at.y - from.y};
    keys_.at = drag.at;
    if (!keys_.grip || !keys_.grip->movable) {
        keys_.grip.reset();
        return;
    }
    if (!std::exchange(keys_.dragging, true)) {
        emit dragChanged(true);
    }
    emit gestured(drag);
}

void PlotView::pressAtCursor(Gesture::Kind kind) {
    const PlotHit hit = keys_.grip ? *keys_.grip : hitAt(cursorPixel());
    if (kind == Gesture::Kind::Remove) {
        keys_.grip.reset();
    }
    if (!hit.handle.isEmpty()) {
        emit gestured(gestureAt(kind, hit, cursorPixel()));
    } else if (kind == Gesture::Kind::Click && !plot().picker.parameter.isEmpty()) {
        pickAt(cursorPixel());
    }
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    ensureArranged();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (arrows.contains(event->key())) {
        moveCursor(arrows.at(event->key()) * (shifted ? 0.1 : 0.6) * em());
    } else if (event->key() == Qt::Key_Space) {
        gripNext(shifted ? -1 : 1);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pressAtCursor(Gesture::Kind::Click);
    } else if (event->key() == Qt::Key_Delete) {
        pressAtCursor(Gesture::Kind::Remove);
    } else {
        FigureView::keyPressEvent(event);
    }
    update();
}

void PlotView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && std::exchange(keys_.dragging, false)) {
        emit dragChanged(false);
    }
}

void PlotView::focusOutEvent(QFocusEvent* event) {
    if (std::exchange(keys_, {}).dragging) {
        emit dragChanged(false);
    }
    FigureView::focusOutEvent(event);
}

void PlotView::paintCursor(QPainter& painter) const {
    if (!keys_.at) {
        return;
    }
    const QPointF at = cursorPixel();
    const double reach = 0.8 * em();
    painter.setPen(QPen(theme().accent, 0.15 * em()));
    painter.setBrush(Qt::NoBrush);
    if (keys_.grip) {
        painter.drawRect(QRectF(at - QPointF(reach, reach), at + QPointF(reach, reach)));
    } else {
        painter.drawLines({QLineF(at - QPointF(reach, 0), at + QPointF(reach, 0)),
                           QLineF(at - QPointF(0, reach), at + QPointF(0, reach))});
    }
}

} // namespace sentei::ui
