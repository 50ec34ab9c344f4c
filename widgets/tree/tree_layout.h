#pragma once

#include "widgets/tree/card_face.h"

#include <QLineF>
#include <QRectF>
#include <QSet>

namespace sentei::ui {

struct PlacedCard {
    /// Its index in the diagram.
    int card = 0;
    /// The index of its parent's PlacedCard, or −1.
    int parent = -1;
    bool answersYes = false;
    /// Shown without its children: a true leaf, a cut node or a folded one.
    bool isEnd = false;
    /// How many leaves are folded away under it.
    int foldedLeaves = 0;
    int depth = 0;
    Detail detail = Detail::Dot;
    QRectF box;
};

struct TreeLayout {
    std::vector<PlacedCard> cards;
    /// The branches that were cut off, in miniature under the leaves that replace them.
    QList<QLineF> ghosts;
    /// Which of the faces the cards were measured in.
    std::size_t face = 0;
};

/// Fits the tree into `room` with no card overlapping another. `faces` run from the largest type to
/// the smallest. Where the smallest is not enough, the deepest levels shed detail first, down to dots.
TreeLayout layOutTree(const TreeDiagram& diagram, const QSet<QString>& folded, QSizeF room,
                      const std::vector<CardFace>& faces);

} // namespace sentei::ui
