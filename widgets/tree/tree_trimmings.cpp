#include "widgets/tree/tree_trimmings.h"

#include "widgets/tree/sideways_layout.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::ui {
namespace {

int levelsUnder(const TreeDiagram& diagram, int index) {
    const TreeCard& card = diagram.cards[index];
    return card.left < 0 ? 0
                         : 1 + std::max(levelsUnder(diagram, card.left), levelsUnder(diagram, card.right));
}

struct Trimmer {
    TreeLayout& layout;
    const TreeDiagram& diagram;
    const CardFace& face;
    QRectF room;

    bool isFree(const QRectF& box) const {
        const QRectF core = box.adjusted(0.5, 0.5, -0.5, -0.5);
        return room.contains(box) && std::ranges::none_of(layout.cards, [&](const PlacedCard& other) {
                   return other.box.intersects(core) || other.badgeBox.intersects(core) ||
                          other.answerBox.intersects(core);
               });
    }

    QRectF tagAround(QPointF centre, const QString& text, double margin) const {
        QRectF box(0, 0, face.smallWidth(text) + 2 * margin,
                   1.15 * face.smallFont().pixelSize() + margin / 2);
        box.moveCenter(centre);
        return box;
    }

    /// Beside the card if there is room, and otherwise its outline alone marks it.
    void addBadge(PlacedCard& placed) const {
        const QRectF tag = tagAround(placed.box.center(), diagram.cards[placed.card].badge, 0.3 * face.em());
        const double margin = placed.detail == Detail::Dot ? 0.2 * face.em() : 0;
        const double outwards = placed.answersYes && !layout.isSideways ? -1 : 1;
        const double across = outwards * ((placed.box.width() + tag.width()) / 2 + margin);
        const double up = (placed.box.height() + tag.height()) / 2 + margin;
        const double flush = (placed.box.width() - tag.width()) / 2;
        const double beside = outwards * (tag.width() / 2 + 0.5 * face.em());
        for (const QPointF offset :
             {QPointF(across, 0), QPointF(-across, 0), QPointF(beside, -up), QPointF(flush, -up),
              QPointF(-flush, -up), QPointF(flush, up), QPointF(-flush, up), QPointF(0, -up),
              QPointF(across, -up), QPointF(across, up)}) {
            // Sideways, the card's own edge comes from the left.
            const bool coversEdge = layout.isSideways && tag.left() + offset.x() < placed.box.left() - 1;
            if (!coversEdge && isFree(tag.translated(offset))) {
                placed.badgeBox = tag.translated(offset);
                return;
            }
        }
    }

    /// Where no tag has a place by its card, one in a corner still says what the outlines mean.
    void addBadgeInCorner(PlacedCard& placed) const {
        QRectF tag = tagAround({}, diagram.cards[placed.card].badge, 0.3 * face.em());
        for (const double top : {1.0, room.bottom() - tag.height() - 1}) {
            for (const double left : {1.0, room.right() - tag.width() - 1}) {
                tag.moveTopLeft({left, top});
                if (isFree(tag)) {
                    placed.badgeBox = tag;
                    return;
                }
            }
        }
    }

    QRectF answerBoxOf(const PlacedCard& child) const {
        const QRectF& parent = layout.cards[child.parent].box;
        QRectF box = tagAround({}, CardWording::answer(child.answersYes), 0.15 * face.em());
        const double side = child.answersYes ? -1 : 1;
        if (layout.isSideways) {
            const double stem = sidewaysStem(parent, child.box, face.em());
            box.moveCenter({stem - box.width() / 2 - 0.45 * face.em(),
                            parent.center().y() + side * ((parent.height() + box.height()) / 2 + 1)});
            return box;
        }
        const double reach = std::abs(child.box.center().x() - parent.center().x()) / 2;
        box.moveCenter({parent.center().x() + side * std::max(reach, 0.55 * box.width()),
                        (parent.bottom() + child.box.top()) / 2});
        return box;
    }

    /// Both of a split's answers, or neither.
    void addAnswers(PlacedCard& yes, PlacedCard& no) const {
        const std::array boxes{answerBoxOf(yes), answerBoxOf(no)};
        if (layout.cards.size() > mostCardsCompared || (isFree(boxes[0]) && isFree(boxes[1]))) {
            yes.answerBox = boxes[0];
            no.answerBox = boxes[1];
        }
    }

    void addGhostLines(QList<QLineF>& lines, int index, QPointF from, QPointF onwards, QPointF across) const {
        const TreeCard& card = diagram.cards[index];
        if (card.left < 0 || across.manhattanLength() < 0.5) {
            return;
        }
        for (const auto& [child, side] : {std::pair{card.left, -1}, {card.right, 1}}) {
            const QPointF end = from + onwards + side * across;
            lines << QLineF(from, end);
            addGhostLines(lines, child, end, onwards, across / 2);
        }
    }

    /// `floor` is where the next level starts.
    void addGhosts(PlacedCard& placed, double floor) const {
        const QRectF& box = placed.box;
        const int levels = levelsUnder(diagram, placed.card);
        if (layout.isSideways) {
            addGhostLines(placed.ghosts, placed.card, {box.right(), box.center().y()},
                          {sidewaysGhostLength * face.em() / levels, 0},
                          {0, std::min(0.25 * box.height(), 0.6 * face.em())});
            return;
        }
        const double drop = std::clamp(0.7 * (floor - box.bottom()) / levels, 0.0, 0.9 * face.em());
        addGhostLines(placed.ghosts, placed.card, {box.center().x(), box.bottom()}, {0, drop},
                      {std::min(0.25 * box.width(), 1.3 * face.em()), 0});
    }
};

} // namespace

void addTrimmings(TreeLayout& layout, const TreeDiagram& diagram, const CardFace& face, QSizeF room) {
    const Trimmer trimmer{layout, diagram, face, QRectF({}, room)};
    std::vector<double> tops(layout.cards.back().depth + 2, room.height());
    for (const PlacedCard& placed : layout.cards) {
        tops[placed.depth] = placed.box.top();
    }
    for (PlacedCard& placed : layout.cards) {
        if (diagram.cards[placed.card].cut) {
            trimmer.addGhosts(placed, tops[placed.depth + 1]);
        }
        if (!diagram.cards[placed.card].badge.isEmpty()) {
            trimmer.addBadge(placed);
        }
    }
    const auto tagged = std::ranges::find_if(
        layout.cards, [&](const PlacedCard& placed) { return !diagram.cards[placed.card].badge.isEmpty(); });
    if (tagged != layout.cards.end() && std::ranges::all_of(layout.cards, [](const PlacedCard& placed) {
            return placed.badgeBox.isEmpty();
        })) {
        trimmer.addBadgeInCorner(*tagged);
    }
    // Sideways the key tells yes from no, and the root's edges show it once.
    const std::size_t answered =
        layout.isSideways ? std::min<std::size_t>(3, layout.cards.size()) : layout.cards.size();
    for (std::size_t index = 1; index < answered; index += 2) {
        if (layout.cards[layout.cards[index].parent].detail != Detail::Dot) {
            trimmer.addAnswers(layout.cards[index], layout.cards[index + 1]);
        }
    }
}

} // namespace sentei::ui
