#pragma once

#include <QRectF>

#include <vector>

namespace sentei::ui {

struct SidewaysNode {
    /// The child above, and the one below.
    int upper = -1;
    int lower = -1;
    QSizeF size;
};

/// Each node's box in a tree that grows to the right, from (0, 0); none if it cannot be as narrow as `width`.
/// Children stand beyond their parent where the width allows. Otherwise they are only indented, and the
/// parent takes a row between them, so that a deep tree trades width for height.
/// Parents must come before their children.
std::vector<QRectF> sidewaysBoxes(const std::vector<SidewaysNode>& nodes, double width, double rowGap,
                                  double em);

/// Where the edges to a parent's children run up and down.
double sidewaysStem(const QRectF& parent, const QRectF& child, double em);

} // namespace sentei::ui
