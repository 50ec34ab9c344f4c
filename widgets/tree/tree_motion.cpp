#include "widgets/tree/tree_motion.h"

#include "widgets/tree/tree_trimmings.h"

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

/// The point that stays put when a split becomes a leaf: where its edge arrives.
QPointF gripOf(const QRectF& box, bool isSideways) {
    return isSideways ? QPointF(box.left(), box.center().y()) : QPointF(box.center().x(), box.top());
}

bool hasRoom(const PlacedCard& placed, const TreeLayout& layout, QSizeF room) {
    return QRectF({}, room).adjusted(-2, -2, 2, 2).contains(placed.box) &&
           std::ranges::none_of(layout.cards, [&](const PlacedCard& other) {
               return &other != &placed && other.box.intersects(placed.box);
           });
}

} // namespace

DrawnTree::DrawnTree(const TreeDiagram& whole, TreeLayout drawn) : layout(std::move(drawn)) {
    for (PlacedCard& placed : layout.cards) {
        diagram.cards.push_back(whole.cards[placed.card]);
        placed.card = static_cast<int>(diagram.cards.size()) - 1;
        indices_.insert(diagram.cards.back().path, placed.card);
    }
}

const PlacedCard* DrawnTree::at(const QString& path) const {
    const int index = indices_.value(path, -1);
    return index < 0 ? nullptr : &layout.cards[index];
}

bool DrawnTree::isSameTreeAs(const TreeDiagram& other) const {
    const auto agrees = [this](const TreeCard& card) {
        const PlacedCard* placed = at(card.path);
        if (placed == nullptr || card.rows == 0) { // Ghosts tell nothing of their rows.
            return true;
        }
        const TreeCard& own = diagram.cards[placed->card];
        return own.rows == card.rows && (!own.isSplit() || !card.isSplit() ||
                                         (own.subject == card.subject && own.condition == card.condition));
    };
    return !diagram.cards.empty() && !other.cards.empty() && other.cards.front().rows > 0 &&
           std::ranges::all_of(other.cards, agrees);
}

std::optional<TreeLayout> layOutInPlace(const TreeDiagram& diagram, const QSet<QString>& folded,
                                        const DrawnTree& earlier, QSizeF room,
                                        const std::vector<CardFace>& faces) {
    TreeLayout layout{cardsOnShow(diagram, folded), earlier.layout.face, earlier.layout.form,
                      earlier.layout.isSideways};
    const CardFace& face = faces[layout.face];
    std::vector<const PlacedCard*> resized;
    for (PlacedCard& placed : layout.cards) {
        const TreeCard& card = diagram.cards[placed.card];
        const PlacedCard* before = earlier.at(card.path);
        if (before == nullptr) {
            return std::nullopt;
        }
        placed.detail = before->detail;
        placed.box = before->box;
        if (placed.detail != Detail::Dot) {
            placed.lines =
                face.linesOf(CardWording::textOf(card, placed.foldedLeaves), layout.form, placed.depth);
            placed.box.setSize(placed.lines.size);
            placed.box.translate(
                (gripOf(before->box, layout.isSideways) - gripOf(placed.box, layout.isSideways)).toPoint());
        }
        if (placed.box != before->box) {
            resized.push_back(&placed);
        }
    }
    if (!std::ranges::all_of(resized,
                             [&](const PlacedCard* placed) { return hasRoom(*placed, layout, room); })) {
        return std::nullopt;
    }
    addTrimmings(layout, diagram, face, room);
    return layout;
}

TreeLayout movedTowards(const DrawnTree& tree, const DrawnTree& other, double share) {
    TreeLayout moved = tree.layout;
    std::vector<QPointF> goals;
    for (PlacedCard& placed : moved.cards) {
        const PlacedCard* there = other.at(tree.diagram.cards[placed.card].path);
        if (there == nullptr && placed.parent < 0) {
            return moved;
        }
        goals.push_back(there != nullptr ? gripOf(there->box, moved.isSideways) : goals[placed.parent]);
        placed.moveBy(share * (goals.back() - gripOf(placed.box, moved.isSideways)));
        placed.opacity *= there != nullptr ? 1 : 1 - share * share;
    }
    return moved;
}

} // namespace sentei::ui
