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
    CardLines lines;
    QRectF box;

    /// "yes" or "no" on the edge that leads here, and its price tag. Each is empty where there is no room.
    QRectF answerBox;
    QRectF badgeBox;
    /// The branches that were cut off here, in miniature.
    QList<QLineF> ghosts;
    /// Below 1 while it comes or goes.
    double opacity = 1;

    void moveBy(QPointF shift);
};

struct TreeLayout {
    /// The root first, and every parent before its children.
    std::vector<PlacedCard> cards;
    /// Which of the faces the cards were measured in.
    std::size_t face = 0;
    CardForm form;
    /// It grows to the right, with yes above no, rather than down.
    bool isSideways = false;

    QRectF bounds() const;
    /// Of two layouts of one tree: whether this one is worth moving every card for.
    bool readsFarBetterThan(const TreeLayout& other) const;
};

/// From the largest type to the smallest, as `layOutTree` takes them.
std::vector<CardFace> cardFaces(const QFont& font);

/// The cards that are on show, with no places yet.
std::vector<PlacedCard> cardsOnShow(const TreeDiagram& diagram, const QSet<QString>& folded);

/// Fills `room` with the tree, with no card overlapping another, in the form and the direction that say most.
/// Where even one small line a card is too much, the deepest levels become dots.
TreeLayout layOutTree(const TreeDiagram& diagram, const QSet<QString>& folded, QSizeF room,
                      const std::vector<CardFace>& faces);

} // namespace sentei::ui
