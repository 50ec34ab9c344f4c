#pragma once

#include "widgets/frame/typeset_formula.h"
#include "widgets/model/slide_dress.h"

#include <QWidget>

namespace sentei::ui {

/// A slide of text: its title, its lines and a formula, in the largest type that fits.
class TextPage : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTitle(const QString& title, const QString& place);
    void setText(const PageText& page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Gives the height of the lines and the formula from the top of `room`, and paints them if it has a
    /// painter.
    double flow(const QRectF& room, const QFont& type, QPainter* painter);

    QString title_;
    QString place_;
    PageText page_;
    std::optional<TypesetFormula> formula_;
};

} // namespace sentei::ui
