#pragma once

#include "widgets/figure/figure_view.h"
#include "widgets/theme/text_widths.h"

namespace sentei::ui {

/// Shows a Grid across its panel, in the largest type that fits. Rows that still do not fit are reached with
/// the wheel.
class GridView : public FigureView {
    Q_OBJECT

public:
    using FigureView::FigureView;

    const Grid& grid() const { return std::get<Grid>(figure().content); }

protected:
    void arrange() override;
    void paintFigure(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF viewport() const;
    /// Of some of a cell's text, in its type.
    double widthOf(const QString& text, const Cell& cell) const;
    /// From the decimal point on, if the cell holds a number.
    std::optional<double> tailOf(const Cell& cell) const;
    /// Sets the columns' widths in `font_`, and gives the width that the widest row needs.
    double measure(bool onThePoint);
    /// How far from its column's right edge a cell ends, so that the decimal points are in line.
    double insetOf(const Cell& cell, std::size_t column) const;
    void widenTo(double width);
    void narrowTo(double width);
    int rowsInView() const;
    /// The row shown in a slot; a leading header stays put while the rest scroll.
    int rowInSlot(int slot) const;
    const GridRow* rowAt(QPointF pixel);
    void paintRow(QPainter& painter, const GridRow& row, QRectF box) const;

    QFont font_;
    TextWidths textWidths_;
    std::vector<double> widths_;
    /// For each column, the most that a number in it takes from its decimal point on.
    std::vector<double> tails_;
    double tableWidth_ = 0;
    double rowHeight_ = 1;
    int scrolled_ = 0;
};

} // namespace sentei::ui
