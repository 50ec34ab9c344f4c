#pragma once

#include "widgets/model/frame.h"
#include "widgets/model/gesture.h"

#include <QWidget>

namespace sentei::ui {

/// What the views of plots, trees and grids share: a figure, its title, and the link that is lit.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent);

    const Figure& figure() const { return figure_; }
    /// Repaints only if the figure differs from the one shown.
    void setFigure(Figure figure);
    void setLit(const Link& link);
    /// While held, a view keeps its scales, so that nothing jumps under a drag.
    virtual void setHeld(bool /*held*/) {}

signals:
    void gestured(const sentei::ui::Gesture& gesture);
    void parameterPicked(const QString& id, double value, bool exact);
    void dragChanged(bool dragging);
    /// By a double click, or the key E.
    void enlargeAsked();
    void hovered(const sentei::ui::Link& link);

protected:
    /// Lays the figure out again, after it, the size or the font has changed.
    virtual void arrange() = 0;
    virtual void paintFigure(QPainter& painter) = 0;

    const Link& lit() const { return lit_; }
    double em() const { return font().pixelSize(); }
    QFont titleFont() const;
    double titleHeight() const { return 1.7 * em(); }
    /// Keeps the title clear of something at its right.
    void setTitleInset(double inset) { titleInset_ = inset; }

    void invalidate();
    /// Makes the layout current; anything that reads it calls this first.
    void ensureArranged();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Figure figure_;
    Link lit_;
    double titleInset_ = 0;
    bool arranged_ = false;
};

} // namespace sentei::ui
