#pragma once

#include "widgets/tree/tree_layout.h"

#include <optional>

namespace sentei::ui {

/// A tree as it was drawn, kept to move on from. Its diagram has only the cards that were on show.
struct DrawnTree {
    DrawnTree() = default;
    DrawnTree(const TreeDiagram& whole, TreeLayout drawn);

    /// Null if it had no card there.
    const PlacedCard* at(const QString& path) const;
    /// Whether `other` asks the same questions of the same rows, as far as both go.
    bool isSameTreeAs(const TreeDiagram& other) const;

    TreeDiagram diagram;
    TreeLayout layout;

private:
    QHash<QString, int> indices_;
};

/// The tree with every card where it is in `earlier`. Nothing if it has a card that `earlier` lacks, or a
/// new leaf does not fit its place.
std::optional<TreeLayout> layOutInPlace(const TreeDiagram& diagram, const QSet<QString>& folded,
                                        const DrawnTree& earlier, QSizeF room,
                                        const std::vector<CardFace>& faces);

/// The cards of `tree`, `share` of the way to their places in `other`. Those that `other` lacks fade, and
/// make for the node that they fold into.
TreeLayout movedTowards(const DrawnTree& tree, const DrawnTree& other, double share);

} // namespace sentei::ui
