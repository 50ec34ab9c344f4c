#include "widgets/frame/formula_label.h"

#include <QPainter>

#include <cmath>

namespace sentei::ui {

FormulaLabel::FormulaLabel(const QString& id) : formula_(id) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSizeF FormulaLabel::sizeWithin(int width) const {
    const QSizeF size = formula_.size(1.15 * font().pixelSize());
    return size * std::min(1.0, width / size.width());
}

int FormulaLabel::heightForWidth(int width) const {
    return static_cast<int>(std::ceil(sizeWithin(width).height())) + 2;
}

void FormulaLabel::paintEvent(QPaintEvent* /*event*/) {
    QRectF box({}, sizeWithin(width()));
    box.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    formula_.paint(painter, box);
}

} // namespace sentei::ui
