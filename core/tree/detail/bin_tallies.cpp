#include "core/tree/detail/bin_tallies.h"

#include "core/data/parallel_for.h"

#include <algorithm>
#include <cmath>

namespace sentei::detail {
namespace {

/// The sizes of all the whole targets add up to about this at most, which leaves a `BinTally` room.
constexpr double mostSteps = 0x1p61;

void tallyRows(BinTallies& tallies, const ColumnBins& bins, std::span<const std::int64_t> targets,
               std::span<const int> rows) {
    tallies.ofBin.resize(bins.count());
    const std::span ofBin = tallies.ofBin;
    const auto add = [=](const ColumnBins::Group& group, BinTally one) {
        for (const std::size_t bin : group) {
            ofBin[bin] += one;
        }
    };
    const std::span firstGroups = bins.firstGroups();
    const bool hasFurtherGroups = bins.hasFurtherGroups();
    BinTally total;
    for (const int row : rows) {
        const BinTally one(targets[row]);
        total += one;
        add(firstGroups[row], one);
        if (hasFurtherGroups) {
            for (const ColumnBins::Group& group : bins.furtherGroups(row)) {
                add(group, one);
            }
        }
    }
    tallies.total = total;
}

} // namespace

// Σ|y − ȳ| ≤ √(N · N·Q).
WholeTargets::WholeTargets(std::span<const double> targets, const Tree& tree)
    : stepsPerUnit_(mostSteps / std::sqrt(tree.nodes.front().rows * tree.nodes.front().scaledTotalImpurity)),
      byRow_(targets.size()) {
    const double perUnit = 1 / tree.unit;
    const double centre = tree.nodes.front().value * perUnit;
    std::ranges::transform(targets, byRow_.begin(), [=, steps = stepsPerUnit_](double y) {
        return static_cast<std::int64_t>((y * perUnit - centre) * steps);
    });
}

BinTallies::BinTallies(const ColumnBins& bins, const WholeTargets& targets, std::span<const int> rows) {
    // Each block has its own tallies to clear and to add up, so more than two pay only with very many rows.
    constexpr std::size_t leastRowsToShare = 2048;
    constexpr std::size_t rowsOfLongBlock = 131'072;
    if (rows.size() < leastRowsToShare) {
        tallyRows(*this, bins, targets.byRow(), rows);
        return;
    }
    const std::size_t blocks = std::max<std::size_t>(rows.size() / rowsOfLongBlock, 2);
    std::vector<BinTallies> others(blocks - 1);
    parallelFor(static_cast<int>(blocks), [&](int block) {
        const std::size_t end = rows.size() * (block + 1) / blocks;
        tallyRows(block == 0 ? *this : others[block - 1], bins, targets.byRow(),
                  rows.first(end).subspan(rows.size() * block / blocks));
    });
    for (const BinTallies& other : others) {
        total += other.total;
        std::ranges::transform(ofBin, other.ofBin, ofBin.begin(),
                               [](BinTally sum, BinTally more) { return sum += more; });
    }
}

BinTallies& BinTallies::operator-=(const BinTallies& other) {
    total -= other.total;
    std::ranges::transform(ofBin, other.ofBin, ofBin.begin(),
                           [](BinTally whole, BinTally part) { return whole -= part; });
    return *this;
}

} // namespace sentei::detail
