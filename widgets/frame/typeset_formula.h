#pragma once

#include <QImage>
#include <QStringList>

#include <memory>
#include <vector>

class QPainter;
class QSvgRenderer;

namespace sentei::ui {

/// One of the SVG formulas in resources/formulas.
class TypesetFormula {
public:
    explicit TypesetFormula(const QString& id);
    ~TypesetFormula();

    /// In type of `em` pixels.
    QSizeF size(double em) const;
    void paint(QPainter& painter, const QRectF& box);
    /// The terms that the formula marks, each with its place when the formula fills `box`.
    std::vector<std::pair<QString, QRectF>> terms(const QRectF& box) const;

private:
    std::unique_ptr<QSvgRenderer> renderer_;
    QStringList termIds_;
    QImage rendered_;
};

} // namespace sentei::ui
