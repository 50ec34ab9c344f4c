#include "widgets/frame/marked_label.h"

#include "widgets/model/marked_text.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sentei::ui {

MarkedLabel::MarkedLabel(const QString& marked, const char* kind) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setProperty("kind", kind);
    setMarkedText(marked);
}

void MarkedLabel::setMarkedText(const QString& marked) {
    marked_ = marked;
    measured_.reset();
    setText(unmarked(marked));
    updateGeometry();
    update();
}

TypeBox MarkedLabel::setAt(int width) const {
    ensurePolished();
    if (!measured_) {
        measured_.emplace(marked_, font());
    }
    return measured_->set(width);
}

QSize MarkedLabel::sizeHint() const {
    const TypeBox box = setAt(20 * fontMetrics().height());
    return QSizeF(std::ceil(box.width), box.height()).toSize().grownBy(contentsMargins());
}

QSize MarkedLabel::minimumSizeHint() const {
    const int line = fontMetrics().height();
    return sizeHint().boundedTo({4 * line, line});
}

int MarkedLabel::heightForWidth(int width) const {
    const QMargins margins = contentsMargins();
    return static_cast<int>(std::ceil(setAt(width - margins.left() - margins.right()).height())) +
           margins.top() + margins.bottom();
}

void MarkedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QRect room = contentsRect();
    const TypeBox box = setAt(room.width());
    const double spare = alignment().testFlag(Qt::AlignTop) ? 0 : std::max(0.0, room.height() - box.height());
    QPainter painter(this);
    painter.translate(room.left(), room.top() + std::floor(spare / 2));
    box.paint(painter, palette().color(foregroundRole()));
}

void MarkedLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        measured_.reset();
    }
    QLabel::changeEvent(event);
}

} // namespace sentei::ui
