#pragma once

#include "widgets/figure/figure_view.h"

namespace sentei::ui {

/// Keeps one view for each figure of a Frame, in the figure's area.
class FigureBoard : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A view is reused while its figure keeps its id and kind. The id is its object name.
    void setFigures(const std::vector<Figure>& figures);
    /// A line under the figures that names their table. Empty for none.
    void setSource(const QString& source);
    /// Ends any enlarging, and says whether there was any.
    bool showAll();
    void setDescription(const QString& sentence);
    void setLit(const Link& link);
    void setHeld(bool held);

signals:
    void gestured(const sentei::ui::Gesture& gesture);
    void parameterPicked(const QString& id, double value, bool exact);
    void dragChanged(bool dragging);
    /// One figure has taken the whole board, or given it back.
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
    /// Null when all are shown.
    const FigureView* enlarged_ = nullptr;
};

} // namespace sentei::ui
