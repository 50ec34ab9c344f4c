#include "widgets/tree/tree_packer.h"

#include "widgets/tree/sideways_layout.h"
#include "widgets/tree/tree_trimmings.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace sentei::ui {
namespace {

// In ems.
constexpr double levelGap = 1.4;
constexpr double dotSize = 0.55;

double sumOf(const std::vector<double>& lengths) {
    return std::reduce(lengths.begin(), lengths.end());
}

/// So that a hairline around a card lies on whole pixels.
QPointF onPixelCentre(double x, double y) {
    return {std::floor(x) + 0.5, std::floor(y) + 0.5};
}

} // namespace

TreePacker::TreePacker(const TreeDiagram& diagram, std::vector<PlacedCard> cards, QSizeF room,
                       const std::vector<CardFace>& faces)
    : diagram_(diagram), cards_(std::move(cards)), room_(room), faces_(faces), shape_(cards_.size()),
      levelSizes_(levels()) {
    for (const PlacedCard& placed : cards_) {
        ++levelSizes_[placed.depth];
    }
    for (int index = 1; index < std::ssize(cards_); ++index) {
        TidyNode& parent = shape_[cards_[index].parent];
        (cards_[index].answersYes ? parent.left : parent.right) = index;
    }
}

bool TreePacker::isSmall() const {
    return cards_.size() <= mostCardsCompared;
}

void TreePacker::measure(const TreePlan& plan) {
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        PlacedCard& placed = cards_[index];
        placed.detail = placed.depth < plan.textLevels ? plan.form.detail : Detail::Dot;
        if (placed.detail == Detail::Dot) {
            continue;
        }
        if (index == texts_.size()) {
            texts_.push_back(CardWording::textOf(diagram_.cards[placed.card], placed.foldedLeaves));
        }
        placed.lines = faces_[plan.face].linesOf(texts_[index], plan.form, placed.depth);
        placed.box.setSize(placed.lines.size);
    }
}

/// Refuses most plans before any text is measured.
bool TreePacker::isHopeless(const TreePlan& plan) const {
    const double em = faces_[plan.face].em();
    const bool hasFactLine = plan.form.detail >= Detail::Brief && !diagram_.cards.front().facts.empty();
    const double height = (plan.form.leastHeight(levels() - 1) + (hasFactLine ? 1 : 0)) * em;
    if (plan.isSideways) {
        // Leaves at different depths can share a row, but few do.
        constexpr double rowsPerCard = 0.35;
        return !isSmall() || rowsPerCard * static_cast<double>(cards_.size()) * height > room_.height();
    }
    const int rows = std::min(levels(), plan.textLevels);
    const double width = (hasFactLine ? 3 : 1.5) * em;
    return rows * height + (rows - 1) * levelGap * em > room_.height() ||
           std::ranges::max(std::span(levelSizes_).first(rows)) * width > room_.width();
}

bool TreePacker::fits(const TreePlan& plan, double gapScale) {
    if (isHopeless(plan)) {
        return false;
    }
    measure(plan);
    if (plan.isSideways) {
        const std::vector<QRectF> boxes = packSideways(plan, gapScale);
        return !boxes.empty() && std::ranges::max(boxes, {}, &QRectF::bottom).bottom() <= room_.height();
    }
    const QSizeF size = packDownwards(plan, gapScale).size;
    return size.width() <= room_.width() && size.height() <= room_.height();
}

TreePacker::Rows TreePacker::packDownwards(const TreePlan& plan, double gapScale) {
    const double em = faces_[plan.face].em();
    Rows rows{.heights = std::vector<double>(levels()), .gaps = std::vector<double>(levels())};
    // Dots may crowd until they touch, and beyond that overlap.
    const double dotPitch = std::min(0.7 * em, room_.width() / static_cast<double>(cards_.size()));
    const double dotGap = std::min(0.55 * em, 0.25 * room_.height() / levels());
    const double dot = std::round(std::clamp(std::min(dotPitch, dotGap), 0.4 * dotSize * em, dotSize * em));
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        PlacedCard& placed = cards_[index];
        const bool isDot = placed.detail == Detail::Dot;
        if (isDot) {
            placed.box.setSize({dot, dot});
        }
        shape_[index].width = isDot ? dotPitch : placed.box.width() + 0.4 * gapScale * em;
        rows.heights[placed.depth] = std::max(rows.heights[placed.depth], placed.box.height());
        double gap = isDot ? dotGap : levelGap * gapScale * em;
        if (placed.depth + 1 == levels()) {
            gap *= diagram_.cards[placed.card].cut ? 0.5 : 0;
        }
        rows.gaps[placed.depth] = std::max(rows.gaps[placed.depth], gap);
    }
    rows.centres = tidyCentres(shape_);
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        rows.size.setWidth(std::max(rows.size.width(), rows.centres[index] + shape_[index].width / 2));
    }
    rows.size.setHeight(sumOf(rows.heights) + sumOf(rows.gaps));
    return rows;
}

std::vector<QRectF> TreePacker::packSideways(const TreePlan& plan, double gapScale) const {
    const double em = faces_[plan.face].em();
    std::vector<SidewaysNode> nodes;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const double ghosts = diagram_.cards[cards_[index].card].cut ? sidewaysGhostLength * em : 0;
        nodes.push_back(
            {shape_[index].left, shape_[index].right, cards_[index].box.size() + QSizeF(ghosts, 0)});
    }
    const double rowGap = plan.form.isOneLine() ? 1 + (gapScale - 1) * 0.5 * em : 0.3 * gapScale * em;
    return sidewaysBoxes(nodes, room_.width() - 1, rowGap, em);
}

/// The most that the distances between centres can grow before a card leaves the room.
double TreePacker::stretchFor(const Rows& rows) const {
    double stretch = cards_.back().detail == Detail::Dot ? INFINITY : 2.2;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const double offset = std::abs(rows.centres[index] - rows.size.width() / 2);
        if (offset > 0) {
            stretch = std::min(stretch, (room_.width() - shape_[index].width) / 2 / offset);
        }
    }
    return std::isfinite(stretch) ? stretch : 1;
}

void TreePacker::spreadDownwards(const TreePlan& plan) {
    const Rows rows = packDownwards(plan, 1);
    const double gaps = sumOf(rows.gaps);
    const double spare = room_.height() - rows.size.height();
    constexpr double mostGrowth = 4;
    const double growth = gaps > 0 ? std::clamp(1 + spare / gaps, 0.0, mostGrowth) : 1;
    std::vector<double> tops{isSmall() ? std::max(0.0, spare - (growth - 1) * gaps) / 2 : 0};
    for (int level = 0; level < levels(); ++level) {
        tops.push_back(tops.back() + rows.heights[level] + growth * rows.gaps[level]);
    }
    const double stretch = stretchFor(rows);
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        QRectF& box = cards_[index].box;
        const double centre = room_.width() / 2 + stretch * (rows.centres[index] - rows.size.width() / 2);
        box.moveTopLeft(onPixelCentre(centre - box.width() / 2, tops[cards_[index].depth]));
    }
}

void TreePacker::spreadSideways(const TreePlan& plan) {
    const std::vector<QRectF> boxes = packSideways(plan, 1);
    const double middle = std::ranges::max(boxes, {}, &QRectF::bottom).bottom() / 2;
    const double left = (room_.width() - std::ranges::max(boxes, {}, &QRectF::right).right()) / 2;
    double stretch = 3;
    for (const QRectF& box : boxes) {
        if (const double offset = std::abs(box.center().y() - middle); offset > 0) {
            stretch = std::min(stretch, (room_.height() - box.height()) / 2 / offset);
        }
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const QRectF& box = boxes[index];
        const double centre = room_.height() / 2 + stretch * (box.center().y() - middle);
        cards_[index].box.moveTopLeft(onPixelCentre(left + box.left(), centre - box.height() / 2));
    }
}

std::vector<PlacedCard> TreePacker::spread(const TreePlan& plan) {
    measure(plan);
    if (plan.isSideways) {
        spreadSideways(plan);
    } else {
        spreadDownwards(plan);
    }
    return std::move(cards_);
}

} // namespace sentei::ui
