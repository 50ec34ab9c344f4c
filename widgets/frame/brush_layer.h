#pragma once

#include "widgets/model/brush.h"
#include "widgets/plot/axis_scale.h"

#include <QPointer>
#include <QWidget>

namespace sentei::ui {

class FigureBoard;
class PlotView;

/// Lies unseen over those plots of a board that have a canvas, and turns the mouse into strokes. It is apart
/// from their views, so that a stroke outlasts a change of the figures.
class BrushLayer : public QWidget {
    Q_OBJECT

public:
    explicit BrushLayer(FigureBoard& board);

    /// To be called whenever the board's figures have changed.
    void cover(bool isOn);

signals:
    void strokeBegan(const sentei::ui::Plot& plot);
    void swept(const sentei::ui::Sweep& sweep);
    void strokeEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::vector<PlotView*> canvases() const;
    double radius() const { return 1.1 * font().pixelSize(); }
    void dab(const QList<QPointF>& pixels);
    void endStroke();

    bool isOn_ = false;
    double cursorRadius_ = 0;
    /// Of the stroke under way.
    Qt::MouseButton button_ = Qt::NoButton;
    QPointer<PlotView> view_;
    std::optional<Canvas> canvas_;
    /// In the layer's pixels.
    PlotMapping mapping_;
    QPointF lastDab_;
};

} // namespace sentei::ui
