#include "widgets/frame/brush_layer.h"

#include "widgets/frame/figure_board.h"
#include "widgets/plot/plot_view.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::ui {
namespace {

QCursor ringCursor(double radius, double pixelRatio) {
    const double centre = std::ceil(radius) + 2;
    QPixmap picture((QSizeF(2 * centre, 2 * centre) * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(theme().paper, 3), QPen(theme().ink, 1.2)}) {
        painter.setPen(pen);
        painter.drawEllipse({centre, centre}, radius, radius);
        painter.drawEllipse({centre, centre}, 0.6, 0.6);
    }
    painter.end();
    return QCursor(picture);
}

} // namespace

BrushLayer::BrushLayer(FigureBoard& board) : QWidget(&board) {
    setObjectName("brush-layer");
    board.installEventFilter(this);
    hide();
}

std::vector<PlotView*> BrushLayer::canvases() const {
    std::vector<PlotView*> views;
    for (PlotView* view : parentWidget()->findChildren<PlotView*>()) {
        if (!view->isHidden() && view->plot().canvas) {
            views.push_back(view);
        }
    }
    return views;
}

void BrushLayer::cover(bool isOn) {
    isOn_ = isOn;
    QRegion covered;
    for (const PlotView* view : isOn ? canvases() : std::vector<PlotView*>()) {
        covered += view->geometry();
    }
    setVisible(!covered.isEmpty());
    if (covered.isEmpty()) {
        return;
    }
    setGeometry(parentWidget()->rect());
    setMask(covered);
    raise();
    if (std::exchange(cursorRadius_, radius()) != radius()) {
        setCursor(ringCursor(radius(), devicePixelRatioF()));
    }
}

bool BrushLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isOn_) {
        // Once the board has placed its views.
        QMetaObject::invokeMethod(this, [this] { cover(isOn_); }, Qt::QueuedConnection);
    }
    return false;
}

void BrushLayer::dab(const QList<QPointF>& pixels) {
    // Should the view go, or turn to other columns, the stroke ends on the axes that it last saw.
    if (!view_.isNull() && !view_->isHidden() && view_->plot().canvas == canvas_) {
        mapping_ = view_->mapping();
        mapping_.area.translate(view_->pos());
    }
    const Xy corner = mapping_.toValue(mapping_.area.bottomLeft());
    const Xy beside = mapping_.toValue(mapping_.area.bottomLeft() + QPointF(radius(), -radius()));
    Sweep sweep{.reach = {beside.x - corner.x, beside.y - corner.y}, .erases = button_ == Qt::RightButton};
    for (const QPointF pixel : pixels) {
        if (mapping_.shows(pixel)) {
            sweep.dabs.push_back(mapping_.toValue(pixel));
        }
    }
    if (!sweep.dabs.empty()) {
        emit swept(sweep);
    }
}

void BrushLayer::mousePressEvent(QMouseEvent* event) {
    const std::vector<PlotView*> views = canvases();
    const auto under = std::ranges::find_if(
        views, [&](const PlotView* view) { return view->geometry().contains(event->position().toPoint()); });
    if (button_ != Qt::NoButton || under == views.end() ||
        (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)) {
        return;
    }
    button_ = event->button();
    view_ = *under;
    canvas_ = view_->plot().canvas;
    lastDab_ = event->position();
    emit strokeBegan(Plot(view_->plot()));
    dab({lastDab_});
}

void BrushLayer::mouseMoveEvent(QMouseEvent* event) {
    if (button_ == Qt::NoButton) {
        return;
    }
    const double spacing = std::max(0.45 * radius(), 2.0);
    const QLineF way(lastDab_, event->position());
    QList<QPointF> pixels;
    for (int step = 1; step * spacing <= way.length(); ++step) {
        lastDab_ = way.pointAt(step * spacing / way.length());
        pixels << lastDab_;
    }
    dab(pixels);
}

void BrushLayer::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == button_) {
        endStroke();
    }
}

void BrushLayer::hideEvent(QHideEvent* /*event*/) {
    if (button_ != Qt::NoButton) {
        // Not at once: it is hidden while the figures change, or the window is taken down.
        QMetaObject::invokeMethod(this, &BrushLayer::endStroke, Qt::QueuedConnection);
    }
}

void BrushLayer::endStroke() {
    if (std::exchange(button_, Qt::NoButton) != Qt::NoButton) {
        emit strokeEnded();
    }
}

} // namespace sentei::ui
