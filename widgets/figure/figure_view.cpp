#include "widgets/figure/figure_view.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPaintEngine>
#include <QPainter>

namespace sentei::ui {

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void FigureView::setFigure(Figure figure) {
    if (figure == figure_) {
        return;
    }
    figure_ = std::move(figure);
    setAccessibleName(figure_.title);
    invalidate();
}

void FigureView::setLit(const Link& link) {
    if (link != lit_) {
        lit_ = link;
        update();
    }
}

QFont FigureView::titleFont() const {
    return scaledFont(font(), 1, QFont::DemiBold);
}

void FigureView::invalidate() {
    arranged_ = false;
    update();
}

void FigureView::ensureArranged() {
    if (!arranged_) {
        arranged_ = true;
        arrange();
    }
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    ensureArranged();
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        // Only under a clip of its own does Qt draw translucent hairlines directly, not by way of other
        // threads.
        painter.setClipRect(rect());
    }

    // A figure also inherits the focus of a control that a slide hides, which is no reason to frame it.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
    const QRectF room(0.3 * em(), 0, width() - 0.3 * em() - titleInset_, titleHeight());
    painter.setFont(titleFont());
    painter.setPen(theme().ink);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(titleFont()).elidedText(figure_.title, Qt::ElideRight, room.width()));
    painter.setFont(font());
    paintFigure(painter);
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void FigureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        invalidate();
    }
    QWidget::changeEvent(event);
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setFocus(Qt::MouseFocusReason);
        emit enlargeAsked();
    }
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_E);
    if (event->isAccepted()) {
        emit enlargeAsked();
    }
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    emit hovered({});
}

} // namespace sentei::ui
