#include "widgets/tree/tree_layout.h"

#include "widgets/tree/tree_packer.h"
#include "widgets/tree/tree_trimmings.h"

#include <algorithm>
#include <array>

namespace sentei::ui {
namespace {

constexpr std::size_t hugeType = 0;
constexpr std::size_t largeType = 1;
constexpr std::size_t plainType = 2;
constexpr std::size_t smallType = 3;
constexpr std::size_t leastType = 4;

constexpr TreePlan downwards(std::size_t face, Detail detail, double pictureHeight = 0) {
    return {.face = face, .form = {detail, pictureHeight, 2.6 * pictureHeight}};
}

constexpr TreePlan sideways(std::size_t face, Detail detail, double pictureHeight = 0) {
    return {.face = face, .form = {detail, pictureHeight, 2.6 * pictureHeight}, .isSideways = true};
}

/// The best first. Pictures come before large type, and counts before the other facts. Trees are taught
/// downwards, so one turns sideways only to say more or to say it larger.
constexpr std::array treePlans{
    downwards(hugeType, Detail::Flat, 3.6),  downwards(largeType, Detail::Flat, 3.2),
    downwards(largeType, Detail::Full, 3.2), downwards(plainType, Detail::Flat, 2),
    downwards(plainType, Detail::Full, 2),   downwards(plainType, Detail::Brief, 2),
    sideways(plainType, Detail::Flat, 2),    downwards(smallType, Detail::Flat, 2),
    downwards(smallType, Detail::Full, 2),   downwards(smallType, Detail::Brief, 2),
    sideways(plainType, Detail::Brief, 2),   sideways(smallType, Detail::Flat, 2),
    sideways(smallType, Detail::Brief, 2),   downwards(largeType, Detail::Full),
    downwards(largeType, Detail::Flat),      downwards(plainType, Detail::Full),
    downwards(plainType, Detail::Flat),      sideways(plainType, Detail::Flat),
    downwards(plainType, Detail::Brief),     downwards(smallType, Detail::Full),
    downwards(smallType, Detail::Flat),      sideways(plainType, Detail::Brief),
    downwards(smallType, Detail::Brief),     sideways(largeType, Detail::Line),
    sideways(plainType, Detail::Line),       sideways(smallType, Detail::Line),
    downwards(plainType, Detail::Narrow),    downwards(smallType, Detail::Narrow),
    sideways(leastType, Detail::Line),       sideways(smallType, Detail::Word),
    downwards(leastType, Detail::Narrow),    sideways(leastType, Detail::Word)};

int leavesUnder(const TreeDiagram& diagram, int index) {
    const TreeCard& card = diagram.cards[index];
    return card.isSplit() ? leavesUnder(diagram, card.left) + leavesUnder(diagram, card.right) : 1;
}

/// Levels are added from the top until one fails, so the text of a huge tree is never measured.
TreePlan planOfTopLevels(TreePacker& packer) {
    TreePlan plan{.face = leastType, .form = {Detail::Narrow}, .textLevels = 1};
    while (plan.textLevels <= packer.levels() && packer.fits(plan)) {
        ++plan.textLevels;
    }
    --plan.textLevels;
    return plan;
}

/// Gives spare room to the splits' facts, to the pictures, or to the margins of cards of one line.
TreePlan roomier(TreePacker& packer, TreePlan plan) {
    if (TreePlan told = plan; plan.form.detail == Detail::Brief) {
        told.form.detail = Detail::BriefLeaves;
        plan = packer.fits(told) ? told : plan;
    }
    const auto grow = [&](double CardForm::* length, double step, double most, double gapScale) {
        for (TreePlan next = plan; next.form.*length + step <= most; plan = next) {
            next.form.*length += step;
            if (!packer.fits(next, gapScale)) {
                return;
            }
        }
    };
    constexpr double airy = 1.4;
    if (plan.form.pictureHeight > 0) {
        grow(&CardForm::pictureHeight, 0.6, 6.3, airy);
        grow(&CardForm::pictureWidth, 2, std::max(11.5, 3.6 * plan.form.pictureHeight),
             packer.fits(plan, airy) ? airy : 1);
    } else if (plan.form.isOneLine()) {
        grow(&CardForm::padding, 0.24, 0.5, airy);
    }
    return plan;
}

/// Where not every card has room for a picture, the first levels may.
TreePlan withTopPictured(TreePacker& packer, TreePlan plan) {
    if (plan.form.pictureHeight > 0 || plan.form.detail < Detail::Brief) {
        return plan;
    }
    TreePlan next = plan;
    next.form.pictureHeight = 2;
    next.form.pictureWidth = 6;
    for (next.form.pictureLevels = 1; next.form.pictureLevels < packer.levels() && packer.fits(next);
         ++next.form.pictureLevels) {
        plan = next;
    }
    return plan;
}

TreePlan richestPlan(TreePacker& packer, const TreeDiagram& diagram) {
    const bool hasPictures = !diagram.cards.front().picture.isEmpty();
    const bool hasLongRules =
        packer.isSmall() && std::ranges::any_of(diagram.cards, [](const TreeCard& card) {
            constexpr qsizetype mostLetters = 18;
            return card.subject.size() + card.condition.size() > mostLetters;
        });
    if (!packer.isSmall()) {
        if (const TreePlan partial = planOfTopLevels(packer); partial.textLevels < packer.levels()) {
            return partial;
        }
    }
    for (const TreePlan& plan : treePlans) {
        // A tree without rows is an exercise, whose words may say that yes goes left.
        if ((!hasPictures && plan.form.pictureHeight > 0) ||
            (plan.isSideways && diagram.cards.front().rows == 0)) {
            continue;
        }
        // Where width is to spare, a long rule on one line saves height.
        TreePlan unbroken = plan;
        unbroken.form.lineWidth = 24;
        const bool mayStayUnbroken = hasLongRules && plan.form.detail >= Detail::Brief;
        const bool staysUnbroken = mayStayUnbroken && packer.fits(unbroken);
        if (staysUnbroken || packer.fits(plan)) {
            const TreePlan roomy = roomier(packer, staysUnbroken ? unbroken : plan);
            return hasPictures ? withTopPictured(packer, roomy) : roomy;
        }
    }
    return planOfTopLevels(packer);
}

} // namespace

void PlacedCard::moveBy(QPointF shift) {
    for (QRectF* part : {&box, &answerBox, &badgeBox}) {
        part->translate(shift);
    }
    for (QLineF& ghost : ghosts) {
        ghost.translate(shift);
    }
}

QRectF TreeLayout::bounds() const {
    QRectF all;
    for (const PlacedCard& placed : cards) {
        all |= placed.box;
    }
    return all;
}

bool TreeLayout::readsFarBetterThan(const TreeLayout& other) const {
    const auto countOf = [](const TreeLayout& layout, const auto& isSo) {
        return std::ranges::count_if(layout.cards, isSo);
    };
    const auto gains = [&](const auto& isSo) { return 2 * countOf(*this, isSo) > 3 * countOf(other, isSo); };
    const auto area = [](const QRectF& box) { return box.width() * box.height(); };
    return face + 2 <= other.face || area(bounds()) > 1.8 * area(other.bounds()) ||
           gains([](const PlacedCard& placed) { return !placed.lines.facts.isEmpty(); }) ||
           gains([](const PlacedCard& placed) { return placed.lines.pictureHeight > 0; });
}

std::vector<CardFace> cardFaces(const QFont& font) {
    return {{font, 1.3}, {font, 1.15}, {font, 1}, {font, 0.86}, {font, CardFace::smallestScale}};
}

std::vector<PlacedCard> cardsOnShow(const TreeDiagram& diagram, const QSet<QString>& folded) {
    std::vector<PlacedCard> cards(diagram.cards.empty() ? 0 : 1);
    cards.reserve(diagram.cards.size());
    for (int index = 0; index < std::ssize(cards); ++index) {
        const TreeCard& card = diagram.cards[cards[index].card];
        const bool isFolded = card.isSplit() && folded.contains(card.path);
        cards[index].isEnd = isFolded || !card.isSplit();
        cards[index].foldedLeaves = isFolded ? leavesUnder(diagram, cards[index].card) : 0;
        if (!cards[index].isEnd) {
            const int depth = cards[index].depth + 1;
            cards.push_back({.card = card.left, .parent = index, .answersYes = true, .depth = depth});
            cards.push_back({.card = card.right, .parent = index, .depth = depth});
        }
    }
    return cards;
}

TreeLayout layOutTree(const TreeDiagram& diagram, const QSet<QString>& folded, QSizeF room,
                      const std::vector<CardFace>& faces) {
    if (diagram.cards.empty()) {
        return {};
    }
    TreePacker packer(diagram, cardsOnShow(diagram, folded), room, faces);
    const TreePlan plan = richestPlan(packer, diagram);
    TreeLayout layout{packer.spread(plan), plan.face, plan.form, plan.isSideways};
    addTrimmings(layout, diagram, faces[plan.face], room);
    return layout;
}

} // namespace sentei::ui
