#pragma once

#include "widgets/tree/tidy_layout.h"
#include "widgets/tree/tree_layout.h"

#include <limits>

namespace sentei::ui {

/// One way to draw a tree. The cards above level `textLevels` take the form, and the rest are dots.
struct TreePlan {
    std::size_t face = 0;
    CardForm form;
    bool isSideways = false;
    int textLevels = std::numeric_limits<int>::max();
};

/// Tries plans on one tree in one room.
class TreePacker {
public:
    TreePacker(const TreeDiagram& diagram, std::vector<PlacedCard> cards, QSizeF room,
               const std::vector<CardFace>& faces);

    int levels() const { return cards_.back().depth + 1; }
    /// Only such a tree can turn sideways.
    bool isSmall() const;
    /// `gapScale` asks for so many times the least room between cards.
    bool fits(const TreePlan& plan, double gapScale = 1);
    /// The cards, moved apart to fill the room. It ends the packer's use.
    std::vector<PlacedCard> spread(const TreePlan& plan);

private:
    /// The least room that the cards need downwards.
    struct Rows {
        std::vector<double> centres;
        std::vector<double> heights;
        /// Under each row.
        std::vector<double> gaps;
        QSizeF size;
    };

    bool isHopeless(const TreePlan& plan) const;
    void measure(const TreePlan& plan);
    Rows packDownwards(const TreePlan& plan, double gapScale);
    std::vector<QRectF> packSideways(const TreePlan& plan, double gapScale) const;
    double stretchFor(const Rows& rows) const;
    void spreadDownwards(const TreePlan& plan);
    void spreadSideways(const TreePlan& plan);

    const TreeDiagram& diagram_;
    std::vector<PlacedCard> cards_;
    QSizeF room_;
    const std::vector<CardFace>& faces_;
    std::vector<TidyNode> shape_;
    std::vector<int> levelSizes_;
    /// Of the first cards: as many as some plan has needed.
    std::vector<CardText> texts_;
};

} // namespace sentei::ui
