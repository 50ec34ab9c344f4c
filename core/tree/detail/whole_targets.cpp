#include "core/tree/detail/whole_targets.h"

#include "core/tree/detail/rows_passing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::detail {

// Σ|y − ȳ| ≤ √(N · N·Q).
WholeTargets::Scale WholeTargets::Scale::bestFor(const Tree& tree) {
    const TreeNode& root = tree.nodes.front();
    return {.perUnit = 1 / tree.unit,
            .centre = root.value / tree.unit,
            .stepsPerUnit = BinTally::safeSumOfSizes / std::sqrt(root.rows * root.scaledTotalImpurity)};
}

// Finer steps would overflow, and coarser ones lose digits. A centre far from the mean loosens the bounds.
bool WholeTargets::Scale::suits(const Tree& tree) const {
    const TreeNode& root = tree.nodes.front();
    const Scale best = bestFor(tree);
    const double deviation = std::sqrt(root.scaledTotalImpurity / root.rows);
    return perUnit == best.perUnit && std::abs(stepsPerUnit / best.stepsPerUnit - 1) < 0.125 &&
           std::abs(centre - best.centre) < deviation / 32;
}

void WholeTargets::update(std::span<const double> targets, const Tree& tree, const ColumnBins& bins,
                          std::span<const int> rows) {
    if (expectsFewToMove_ && scale_.suits(tree)) {
        correctMovedRows(targets, bins);
        return;
    }
    const Scale scale = Scale::bestFor(tree);
    byRow_.resize(targets.size());
    std::ranges::transform(targets, byRow_.begin(), [=](double target) { return scale.stepsTo(target); });
    tallies_ = BinTallies(bins, byRow_, rows);
    scale_ = scale;
}

void WholeTargets::expectSteps(const Tree& tree, double rate) {
    const TreeNode& largest = *std::ranges::max_element(
        tree.nodes, {}, [](const TreeNode& node) { return node.isLeaf() ? node.rows : 0; });
    scale_.centre -= rate * largest.value * scale_.perUnit;
    // A smaller table's steps are so fine that the rounding of its scores moves most rows.
    constexpr int leastRows = 2000;
    const int rows = tree.nodes.front().rows;
    expectsFewToMove_ = rows >= leastRows && largest.rows > rows / 2;
}

void WholeTargets::correctMovedRows(std::span<const double> targets, const ColumnBins& bins) {
    const Scale scale = scale_;
    const std::span byRow = byRow_;
    // One step of the error goes to cutting off the fraction.
    const auto hasMoved = [=](std::size_t row) {
        return std::abs(scale.stepsTo(targets[row]) - byRow[row]) >= mostError - 1;
    };
    const std::vector<int> moved = rowsPassing(byRow.size(), static_cast<int>(byRow.size()), hasMoved);
    tallies_.add(bins, moved, [=](int row) {
        const double now = scale.stepsTo(targets[row]);
        BinTally change(now);
        return change -= BinTally(std::exchange(byRow[row], now));
    });
}

} // namespace sentei::detail
