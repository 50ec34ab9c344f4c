#include "widgets/tree/sideways_layout.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace sentei::ui {
namespace {

// In ems.
constexpr double leastIndent = 1.1;
constexpr double fullGap = 1.7;
constexpr double widestGap = 6;
constexpr double sideClearance = 0.5;

/// How far a node's children may stand from its left end, and from its right.
struct Step {
    double indent;
    double gap;

    double after(const SidewaysNode& node) const { return std::min(indent, node.size.width() + gap); }
};

double widthUnder(const std::vector<SidewaysNode>& nodes, int index, Step step) {
    const SidewaysNode& node = nodes[index];
    if (node.upper < 0) {
        return node.size.width();
    }
    return std::max(node.size.width(), step.after(node) + std::max(widthUnder(nodes, node.upper, step),
                                                                   widthUnder(nodes, node.lower, step)));
}

/// The largest value in a range that fits, if the least does.
double largestThat(const auto& fits, double least, double most) {
    constexpr int halvings = 8;
    if (fits(most)) {
        return most;
    }
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (least + most) / 2;
        (fits(middle) ? least : most) = middle;
    }
    return least;
}

/// Each branch takes the longest steps that its own depth leaves room for.
std::vector<double> leftEnds(const std::vector<SidewaysNode>& nodes, double width, double em) {
    const double gap = largestThat([&](double each) { return widthUnder(nodes, 0, {width, each}) <= width; },
                                   fullGap * em, widestGap * em);
    std::vector<double> lefts(nodes.size());
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (const SidewaysNode& node = nodes[index]; node.upper >= 0) {
            const double indent = largestThat(
                [&](double each) { return lefts[index] + widthUnder(nodes, index, {each, gap}) <= width; },
                leastIndent * em, node.size.width() + gap);
            lefts[node.upper] = lefts[node.lower] = lefts[index] + indent;
        }
    }
    return lefts;
}

/// How far `below` must be moved down to be under all of `above` that shares some x with it.
double dropToClear(std::span<const QRectF> above, std::span<const QRectF> below, double clearance) {
    double drop = 0;
    for (const QRectF& upper : above) {
        for (const QRectF& lower : below) {
            if (upper.left() < lower.right() + clearance && lower.left() < upper.right() + clearance) {
                drop = std::max(drop, upper.bottom() - lower.top());
            }
        }
    }
    return drop;
}

} // namespace

double sidewaysStem(const QRectF& parent, const QRectF& child, double em) {
    const double beyond = (child.left() - parent.right()) / 2;
    return child.left() - std::max(beyond, std::min(0.85 * em, 0.55 * (child.left() - parent.left())));
}

std::vector<QRectF> sidewaysBoxes(const std::vector<SidewaysNode>& nodes, double width, double rowGap,
                                  double em) {
    if (nodes.empty() || widthUnder(nodes, 0, {leastIndent * em, fullGap * em}) > width) {
        return {};
    }
    const std::vector<double> lefts = leftEnds(nodes, width, em);
    std::vector<QRectF> boxes(nodes.size());
    // The room that a branch's cards and edges take, with its root's middle at the height 0.
    std::vector<std::vector<QRectF>> taken(nodes.size());
    std::vector<double> offsets(nodes.size());
    for (auto index = std::ssize(nodes) - 1; index >= 0; --index) {
        const SidewaysNode& node = nodes[index];
        boxes[index] = {{lefts[index], -node.size.height() / 2}, node.size};
        std::vector<QRectF>& own = taken[index];
        own = {boxes[index].adjusted(0, -rowGap / 2, 0, rowGap / 2)};
        if (node.upper < 0) {
            continue;
        }
        const double up = dropToClear(taken[node.upper], own, sideClearance * em);
        const double down = dropToClear(own, taken[node.lower], sideClearance * em);
        const double apart = dropToClear(taken[node.upper], taken[node.lower], sideClearance * em);
        const double rise = apart > up + down ? std::clamp(apart / 2, up, std::max(up, apart - down)) : up;
        offsets[node.upper] = -rise;
        offsets[node.lower] = std::max(down, apart - rise);
        own.emplace_back(QPointF(sidewaysStem(boxes[index], boxes[node.upper], em), -rise),
                         QPointF(lefts[node.upper], offsets[node.lower]));
        for (const int child : {node.upper, node.lower}) {
            for (const QRectF& box : taken[child]) {
                own.push_back(box.translated(0, offsets[child]));
            }
        }
    }

    offsets[0] = -std::ranges::min(taken[0], {}, &QRectF::top).top() - rowGap / 2;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        boxes[index].translate(0, offsets[index]);
        if (nodes[index].upper >= 0) {
            offsets[nodes[index].upper] += offsets[index];
            offsets[nodes[index].lower] += offsets[index];
        }
    }
    return boxes;
}

} // namespace sentei::ui
