#include "widgets/figure/figure_view.h"

#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>

namespace sentei::ui {

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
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

void FigureView::leaveEvent(QEvent* /*event*/) {
    emit hovered({});
}

} // namespace sentei::ui
