#include "widgets/frame/text_page.h"

#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace sentei::ui {

void TextPage::setTitle(const QString& title, const QString& place) {
    title_ = title;
    place_ = place;
    setAccessibleName(title);
    update();
}

void TextPage::setText(const PageText& page) {
    if (page.formula.isEmpty()) {
        formula_.reset();
    } else if (page.formula != page_.formula) {
        formula_.emplace(page.formula);
    }
    page_ = page;
    setAccessibleDescription(page.text);
    update();
}

double TextPage::flow(const QRectF& room, const QFont& type, QPainter* painter) {
    const double size = type.pixelSize();
    const QFontMetricsF metrics(type);
    double top = room.top();
    for (const QString& line : page_.text.split(u'\n')) {
        if (top > room.bottom()) {
            return top - room.top();
        }
        const bool isBullet = line.startsWith(u"- ");
        const QString words = printable(line.mid(isBullet ? 2 : 0)).trimmed();
        const QRectF box(QPointF(room.left() + (isBullet ? 1.1 * size : 0), top), room.bottomRight());
        QRectF used = metrics.boundingRect(box, Qt::TextWordWrap, words);
        const int wrap = used.width() > box.width() ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
        used = metrics.boundingRect(box, wrap, words);
        if (painter != nullptr) {
            painter->setPen(theme().accent);
            painter->drawText(QPointF(room.left(), top + metrics.ascent()), isBullet ? "•" : "");
            painter->setPen(theme().ink);
            painter->drawText(box, wrap, words);
        }
        top += (words.isEmpty() ? 0 : used.height()) + 0.55 * size;
    }
    if (formula_) {
        const QSizeF natural = formula_->size(1.2 * size);
        const QSizeF fitted = natural * std::min(1.0, room.width() / natural.width());
        top += 0.5 * size;
        if (painter != nullptr) {
            formula_->paint(*painter, QRectF(QPointF(room.center().x() - fitted.width() / 2, top), fitted));
        }
        top += fitted.height();
    }
    return top - room.top();
}

void TextPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double em = font().pixelSize();
    const QRectF page = QRectF(rect()).adjusted(3 * em, em, -3 * em, -1.5 * em);
    painter.setFont(font());
    painter.setPen(theme().quietInk);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, place_);

    const QRectF head(page.topLeft(), QSizeF(page.width(), 4.5 * em));
    QFont type = scaledFont(font(), 2.6, QFont::Bold);
    while (type.pixelSize() > 1.4 * em && QFontMetricsF(type).horizontalAdvance(title_) > head.width()) {
        type.setPixelSize(type.pixelSize() - 1);
    }
    painter.setFont(type);
    painter.setPen(theme().ink);
    painter.drawText(head, Qt::AlignVCenter | Qt::TextWordWrap, title_);
    painter.fillRect(QRectF(head.bottomLeft(), QSizeF(head.width(), em / 6)), theme().accent);

    const QRectF room = page.adjusted(0, head.height() + 1.8 * em, 0, 0);
    type = scaledFont(font(), 2.15);
    while (type.pixelSize() > 0.7 * em && flow(room, type, nullptr) > room.height()) {
        type.setPixelSize(type.pixelSize() - 1);
    }
    painter.setFont(type);
    flow(room, type, &painter);
}

} // namespace sentei::ui
