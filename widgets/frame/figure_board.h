#pragma once

#include "widgets/figure/figure_view.h"

namespace sentei::ui {

/// Keeps one view for each figure of a Frame, in the figure's area.
class FigureBoard : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A view is reused while its figure keeps its id and kind. The id is its object name.
    void setFigures(std::vector<Figure> figures);
    /// A line under the figures that names their table. Empty for none.
    void setSource(const QString& source);
    /// Gives the whole board to the figure of that id, while there is one.
    void enlarge(const QString& id);
    /// Empty when all are shown.
    QString enlarged() const;
    void setDescription(const QString& sentence);
    void setLit(const Link& link);
    void setHeld(bool held);

signals:
    void gestured(const sentei::ui::Gesture& gesture);
    void parameterPicked(const QString& id, double value, bool exact);
    void dragChanged(bool dragging);
    /// The user has given one figure the whole board, or taken it back.
    void enlargedChanged();
    void hovered(const sentei::ui::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    FigureView* makeView(const Figure& figure);
    void placeViews();
    int sourceHeight() const;

    std::vector<FigureView*> views_;
    QString source_;
    QString enlarged_;
};

} // namespace sentei::ui
