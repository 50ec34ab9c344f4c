#pragma once

#include "widgets/frame/typeset_formula.h"

#include <QWidget>

namespace sentei::ui {

/// A typeset formula on a line of its own, shrunk if it would not fit.
class FormulaLabel : public QWidget {
public:
    explicit FormulaLabel(const QString& id);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSizeF sizeWithin(int width) const;

    TypesetFormula formula_;
};

} // namespace sentei::ui
