#include "widgets/typeset/type_box.h"

#include <QPainter>

#include <algorithm>

namespace sentei::ui {

void TypeBox::place(const TypeBox& part, QPointF origin) {
    for (const Letters& each : part.letters) {
        letters.emplace_back(each).origin += origin;
    }
    for (const QPainterPath& shape : part.shapes) {
        shapes.push_back(shape.translated(origin));
    }
    width = std::max(width, origin.x() + part.width);
    ascent = std::max(ascent, part.ascent - origin.y());
    descent = std::max(descent, part.descent + origin.y());
}

void TypeBox::draw(const QPainterPath& shape) {
    const QRectF bounds = shape.boundingRect();
    place({bounds.right(), -bounds.top(), bounds.bottom(), {}, {shape}}, {});
}

TypeBox TypeBox::scaled(double factor) const {
    TypeBox box{width * factor, ascent * factor, descent * factor, letters, shapes};
    for (Letters& each : box.letters) {
        each.origin *= factor;
        each.scale *= factor;
    }
    for (QPainterPath& shape : box.shapes) {
        shape = QTransform::fromScale(factor, factor).map(shape);
    }
    return box;
}

void TypeBox::paint(QPainter& painter, const QColor& ink) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, ascent);
    painter.setPen(ink);
    for (const QPainterPath& shape : shapes) {
        painter.fillPath(shape, ink);
    }
    const QTransform whole = painter.transform();
    for (const Letters& each : letters) {
        painter.setTransform(
            QTransform(whole).translate(each.origin.x(), each.origin.y()).scale(each.scale, each.scale));
        painter.setFont(each.font);
        painter.drawText(QPointF(), each.text);
    }
    painter.restore();
}

} // namespace sentei::ui
