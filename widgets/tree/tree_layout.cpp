#include "widgets/tree/tree_layout.h"

#include "widgets/tree/tidy_layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei::ui {
namespace {

/// The cards above level `textLevels` show `detail`, and the rest are dots.
struct DetailPlan {
    std::size_t face = 0;
    Detail detail = Detail::Narrow;
    int textLevels = 0;

    Detail at(int depth) const { return depth < textLevels ? detail : Detail::Dot; }
};

/// The least room that the cards need under one plan.
struct Packing {
    std::vector<double> centres;
    std::vector<double> rowHeights;
    /// Under each row.
    std::vector<double> gaps;
    QSizeF size;
};

int leavesUnder(const TreeDiagram& diagram, int index) {
    const TreeCard& card = diagram.cards[index];
    return card.left < 0 || card.cut ? 1 : leavesUnder(diagram, card.left) + leavesUnder(diagram, card.right);
}

int levelsUnder(const TreeDiagram& diagram, int index) {
    const TreeCard& card = diagram.cards[index];
    return card.left < 0 ? 0
                         : 1 + std::max(levelsUnder(diagram, card.left), levelsUnder(diagram, card.right));
}

class TreeFitter {
public:
    TreeFitter(const TreeDiagram& diagram, const QSet<QString>& folded, QSizeF room,
               const std::vector<CardFace>& faces)
        : diagram_(diagram), room_(room), faces_(faces) {
        layout_.cards.emplace_back();
        for (int index = 0; index < std::ssize(layout_.cards); ++index) {
            const PlacedCard placed = layout_.cards[index];
            const TreeCard& card = diagram.cards[placed.card];
            const bool isLeaf = card.left < 0 || card.cut;
            const bool isEnd = isLeaf || folded.contains(card.path);
            layout_.cards[index].isEnd = isEnd;
            layout_.cards[index].foldedLeaves = isEnd && !isLeaf ? leavesUnder(diagram, placed.card) : 0;
            shape_.emplace_back();
            if (!isEnd) {
                shape_.back() = {static_cast<int>(layout_.cards.size()),
                                 static_cast<int>(layout_.cards.size()) + 1};
                layout_.cards.push_back(
                    {.card = card.left, .parent = index, .answersYes = true, .depth = placed.depth + 1});
                layout_.cards.push_back({.card = card.right, .parent = index, .depth = placed.depth + 1});
            }
        }
        levels_ = layout_.cards.back().depth + 1;
    }

    TreeLayout fit() && {
        const DetailPlan plan = richestPlan();
        layout_.face = plan.face;
        spread(pack(plan), faces_[plan.face].em());
        return std::move(layout_);
    }

private:
    bool fits(const DetailPlan& plan) {
        const QSizeF size = pack(plan).size;
        return size.width() <= room_.width() && size.height() <= room_.height();
    }

    DetailPlan richestPlan() {
        // Levels are added from the top until one fails, so the text of a huge tree is never measured.
        DetailPlan plan{.face = faces_.size() - 1};
        while (plan.textLevels < levels_ && fits({plan.face, plan.detail, plan.textLevels + 1})) {
            ++plan.textLevels;
        }
        if (plan.textLevels < levels_) {
            return plan;
        }
        // All the facts in small type come before fewer in large.
        for (const auto& [stacked, flat] : {std::pair{Detail::Full, Detail::Flat},
                                            {Detail::Brief, Detail::Brief},
                                            {Detail::Narrow, Detail::Narrow}}) {
            // The smallest type is too small for facts: it only keeps rules from becoming dots.
            for (std::size_t face = 0; face < faces_.size() - (flat == Detail::Narrow ? 0 : 1); ++face) {
                for (const DetailPlan whole : {DetailPlan{face, stacked, levels_}, {face, flat, levels_}}) {
                    if (fits(whole)) {
                        return whole;
                    }
                }
            }
        }
        return plan;
    }

    Packing pack(const DetailPlan& plan) {
        const CardFace& face = faces_[plan.face];
        const double em = face.em();
        Packing packing{.rowHeights = std::vector<double>(levels_), .gaps = std::vector<double>(levels_)};
        // Dots may crowd until they touch, and beyond that overlap.
        const double dotPitch = std::min(0.7 * em, room_.width() / static_cast<double>(shape_.size()));
        const double dotRowPitch = std::min(1.1 * em, 0.5 * room_.height() / levels_);
        for (std::size_t index = 0; index < shape_.size(); ++index) {
            PlacedCard& placed = layout_.cards[index];
            const TreeCard& card = diagram_.cards[placed.card];
            placed.detail = plan.at(placed.depth);
            const bool isDot = placed.detail == Detail::Dot;
            QSizeF size = face.size(card, placed.isEnd && placed.foldedLeaves == 0, placed.detail);
            if (isDot) {
                size *= std::clamp(std::min(dotPitch, dotRowPitch / 2) / size.width(), 0.4, 1.0);
            }
            placed.box.setSize(size);
            shape_[index].width = isDot ? dotPitch : size.width() + 0.4 * em;
            packing.rowHeights[placed.depth] = std::max(packing.rowHeights[placed.depth], size.height());
            double gap = isDot ? dotRowPitch / 2 : 1.3 * em;
            if (placed.depth + 1 == levels_ && !card.cut && placed.foldedLeaves == 0) {
                gap = 0;
            }
            packing.gaps[placed.depth] = std::max(packing.gaps[placed.depth], gap);
        }
        packing.centres = tidyCentres(shape_);
        for (std::size_t index = 0; index < shape_.size(); ++index) {
            packing.size.setWidth(
                std::max(packing.size.width(), packing.centres[index] + shape_[index].width / 2));
        }
        packing.size.setHeight(std::reduce(packing.rowHeights.begin(), packing.rowHeights.end()) +
                               std::reduce(packing.gaps.begin(), packing.gaps.end()));
        return packing;
    }

    /// The most that the distances between centres can grow before a card leaves the room.
    double stretchFor(const Packing& packing) const {
        const double middle = packing.size.width() / 2;
        double stretch = layout_.cards.back().detail == Detail::Dot ? INFINITY : 2;
        for (std::size_t index = 0; index < shape_.size(); ++index) {
            const double offset = std::abs(packing.centres[index] - middle);
            if (offset > 0) {
                stretch = std::min(stretch, (room_.width() - shape_[index].width) / 2 / offset);
            }
        }
        return std::isfinite(stretch) ? stretch : 1;
    }

    void spread(const Packing& packing, double em) {
        const double gapTotal = std::reduce(packing.gaps.begin(), packing.gaps.end());
        const double gapGrowth =
            gapTotal > 0 ? std::clamp(1 + (room_.height() - packing.size.height()) / gapTotal, 0.0, 3.5) : 1;
        std::vector<double> tops(levels_ + 1);
        for (int level = 0; level < levels_; ++level) {
            tops[level + 1] = tops[level] + packing.rowHeights[level] + gapGrowth * packing.gaps[level];
        }
        const double stretch = stretchFor(packing);
        for (std::size_t index = 0; index < shape_.size(); ++index) {
            PlacedCard& placed = layout_.cards[index];
            const double centre =
                room_.width() / 2 + stretch * (packing.centres[index] - packing.size.width() / 2);
            placed.box.moveTopLeft(
                {std::round(centre - placed.box.width() / 2) + 0.5, std::round(tops[placed.depth]) + 0.5});
            placed.box.setSize(placed.box.size().toSize());
            if (diagram_.cards[placed.card].cut) {
                const double room = (placed.depth + 1 == levels_ ? room_.height() : tops[placed.depth + 1]) -
                                    placed.box.bottom();
                const int levels = levelsUnder(diagram_, placed.card);
                const double drop = std::min((room - 0.2 * em) / levels, 1.3 * em);
                addGhosts(placed.card, {placed.box.center().x(), placed.box.bottom()},
                          0.27 * placed.box.width(), drop);
            }
        }
    }

    void addGhosts(int index, QPointF top, double reach, double drop) {
        const TreeCard& card = diagram_.cards[index];
        if (card.left < 0 || reach < 0.5) {
            return;
        }
        for (const auto& [child, side] : {std::pair{card.left, -1}, {card.right, 1}}) {
            const QPointF end = top + QPointF(side * reach, drop);
            layout_.ghosts << QLineF(top, end);
            addGhosts(child, end, reach * 0.5, drop);
        }
    }

    const TreeDiagram& diagram_;
    QSizeF room_;
    const std::vector<CardFace>& faces_;
    TreeLayout layout_;
    std::vector<TidyNode> shape_;
    int levels_ = 0;
};

} // namespace

TreeLayout layOutTree(const TreeDiagram& diagram, const QSet<QString>& folded, QSizeF room,
                      const std::vector<CardFace>& faces) {
    return diagram.cards.empty() ? TreeLayout() : TreeFitter(diagram, folded, room, faces).fit();
}

} // namespace sentei::ui
