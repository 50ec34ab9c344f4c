#pragma once

#include "widgets/figure/figure_view.h"
#include "widgets/figure/transition.h"
#include "widgets/tree/tree_key.h"
#include "widgets/tree/tree_motion.h"

#include <QTimer>

namespace sentei::ui {

/// Shows a TreeDiagram. Zooming gives the tree more room, and so its cards more detail.
/// With transitions on, a pruned branch folds into its parent while the other cards keep their places. They
/// move only afterwards, and only if the tree then reads far better.
class TreeView : public FigureView {
    Q_OBJECT

public:
    explicit TreeView(QWidget* parent);

    const TreeDiagram& diagram() const { return std::get<TreeDiagram>(figure().content); }
    /// What is on screen, with boxes in this widget's pixels.
    std::vector<PlacedCard> placedCards();
    /// The paths of the splits and leaves that are mere dots.
    QStringList unlabelledCards();
    /// The leaves on show, with a folded branch as one.
    int leafCount();
    /// The pixel size of the smallest type on the cards.
    int smallestType();
    bool isSideways();
    bool isMoving() const { return transition_.isRunning(); }

    void setHeld(bool held) override;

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
    static constexpr double zoomStep = 1.5;

    QRectF viewport() const;
    QSizeF room() const { return viewport().size() * zoom_; }
    /// Keeps the cards' places if it can, and says whether it did.
    bool keepPlaces();
    /// Starts the transition from what was drawn to `layout_`, or just remembers that.
    void moveOn(bool gradually);
    /// Lets a tree that kept its places fill the room again, if that gains enough.
    void settle();
    void paintInMotion(QPainter& painter, const QRectF& visible) const;
    void paintLitRule(QPainter& painter) const;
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
    TreeKey key_;
    Transition transition_{*this};
    /// These are empty unless transitions are on: the present tree, the one that it is moving from, and the
    /// last to be laid out afresh, whose places it may keep.
    DrawnTree drawn_;
    DrawnTree before_;
    DrawnTree anchor_;
    QSizeF anchorRoom_;
    QTimer settling_;
    bool held_ = false;
    QSet<QString> folded_;
    QString keyPath_;
    double zoom_ = 1;
    QPointF pan_;
    std::optional<QPointF> pressedAt_;
    bool panned_ = false;
};

} // namespace sentei::ui
