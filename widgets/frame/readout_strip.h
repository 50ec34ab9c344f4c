#pragma once

#include "widgets/frame/typeset_formula.h"
#include "widgets/model/frame.h"

#include <QWidget>

namespace sentei::ui {

/// The row under the figures: labelled readouts at the left, and formulas with their values at the right.
class ReadoutStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReadoutStrip(QWidget* parent = nullptr);

    void setContents(const std::vector<Readout>& readouts, const std::vector<Formula>& formulas);
    void setLit(const Link& link);
    /// Shades the readout of that id, and puts it first so that it has room. Empty for none.
    void setShaded(const QString& id);
    /// Of the readouts and formulas, from 0 to 1.
    void setOpacity(double opacity);
    QSize sizeHint() const override;
    /// The labelled readouts that there is no room for.
    int hiddenCount() { return static_cast<int>(readouts_.size() - place().readouts.size()); }

signals:
    void hovered(const sentei::ui::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Places {
        /// Only as many as fit.
        std::vector<QRectF> readouts;
        std::vector<QRectF> formulas;
        std::vector<QRectF> values;
    };

    QFont labelFont() const;
    QFont valueFont() const;
    TypesetFormula& typeset(const Formula& formula) {
        return typeset_.try_emplace(formula.id, formula.id).first->second;
    }
    void putShadedFirst();
    Places place();
    void paintFormula(QPainter& painter, const Formula& formula, const QRectF& box, const QRectF& valuesBox);

    std::vector<Readout> readouts_;
    std::vector<Formula> formulas_;
    std::map<QString, TypesetFormula> typeset_;
    /// The widest that each item has been, in ems, so that its neighbours do not shift with its digits.
    std::map<QString, double> widest_;
    QString litTerm_;
    QString shaded_;
    double opacity_ = 1;
};

} // namespace sentei::ui
