#pragma once

#include "widgets/tree/card_text.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace sentei::ui {

/// Names the classes in the order of the cards' counts, and tells yes from no in a tree that is sideways.
class TreeKey {
public:
    TreeKey() = default;
    /// At the right of `beside`, the room left by the title, or else on a line of its own under it.
    TreeKey(const TreeDiagram& diagram, const QFont& font, const QRectF& beside, double width);

    /// The height that it takes from the tree.
    double ownHeight() const { return ownHeight_; }
    void paint(QPainter& painter, bool isSideways) const;

private:
    QStringList names_;
    QString directions_;
    QFont font_;
    QRectF line_;
    double ownHeight_ = 0;
};

} // namespace sentei::ui
