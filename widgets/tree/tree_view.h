#pragma once

#include "widgets/figure/figure_view.h"
#include "widgets/tree/tree_layout.h"

namespace sentei::ui {

/// Shows a TreeDiagram. Zooming gives the tree more room, and so its cards more detail.
class TreeView : public FigureView {
    Q_OBJECT

public:
    explicit TreeView(QWidget* parent);

    const TreeDiagram& diagram() const { return std::get<TreeDiagram>(figure().content); }
    /// What is on screen, with boxes in this widget's pixels.
    std::vector<PlacedCard> placedCards();

    /// Keeps the card nearest `centre` where it is.
    void zoomBy(double factor, QPointF centre);
    /// Shows the whole tree, unfolded.
    void fit();
    void toggleFold(const QString& path);

protected:
    void arrange() override;
    void paintFigure(QPainter& painter) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRectF viewport() const;
    QPointF origin() const { return viewport().topLeft() - pan_; }
    void panTo(QPointF pan);
    const PlacedCard* nearestCard(QPointF pixel, double reach);
    const PlacedCard* cardAt(QPointF pixel) { return nearestCard(pixel, 0.4 * em()); }
    /// The card that the keyboard is on, or else the root. The tree must not be empty.
    const PlacedCard& keyCard();
    void activate(const PlacedCard& placed);
    void send(Gesture::Kind kind, const QString& path);

    QWidget* buttons_;
    std::vector<CardFace> faces_;
    QFont facesFont_;
    TreeLayout layout_;
    QSet<QString> folded_;
    QString keyPath_;
    double zoom_ = 1;
    QPointF pan_;
    std::optional<QPointF> pressedAt_;
    bool panned_ = false;
};

} // namespace sentei::ui
