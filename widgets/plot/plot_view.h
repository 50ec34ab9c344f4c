#pragma once

#include "widgets/figure/figure_view.h"
#include "widgets/figure/transition.h"
#include "widgets/plot/label_placement.h"
#include "widgets/plot/legend.h"
#include "widgets/plot/plot_hit.h"
#include "widgets/plot/region_fade.h"

namespace sentei::ui {

/// Shows a Plot, and turns the mouse into gestures in the plot's coordinates.
class PlotView : public FigureView {
    Q_OBJECT

public:
    using FigureView::FigureView;

    const Plot& plot() const { return std::get<Plot>(figure().content); }
    void setHeld(bool held) override;

    // What is on screen.
    const PlotMapping& mapping();
    std::vector<Stroke> chartStrokes();
    const std::vector<PlacedLabel>& labels();

protected:
    void arrange() override;
    void paintFigure(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Press {
        PlotHit hit;
        QPointF start;
        QPointF last;
        bool dragged = false;
    };

    struct KeyCursor {
        /// Nothing until a key has moved it.
        std::optional<Xy> at;
        /// The dot that it holds, and that dot's place among those with a handle.
        std::optional<PlotHit> grip;
        int place = 0;
        bool dragging = false;
    };

    QFont labelFont() const;
    void fadeRegions();
    PlotHit hitAt(QPointF pixel);
    Gesture gestureAt(Gesture::Kind kind, const PlotHit& hit, QPointF pixel) const;
    void pickAt(QPointF pixel);
    void hoverAt(QPointF pixel);

    QPointF cursorPixel() const;
    void gripNext(int step);
    void moveCursor(QPointF pixels);
    void pressAtCursor(Gesture::Kind kind);
    void paintCursor(QPainter& painter) const;

    Chart chart_;
    Legend legend_;
    PlotLayout layout_;
    PlotShapes shapes_;
    std::vector<PlacedLabel> labels_;
    Transition transition_{*this};
    RegionFade drawnRegions_;
    RegionFade fadingRegions_;
    Axis shownX_;
    Axis shownY_;
    bool held_ = false;
    std::optional<Press> press_;
    KeyCursor keys_;
};

} // namespace sentei::ui
