#include "core/tree/detail/ensemble.h"

#include "core/data/cancelled.h"
#include "core/data/parallel_for.h"
#include "core/tree/detail/grower.h"
#include "core/tree/detail/tolerance.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace sentei::detail {

SortedSample::SortedSample(Sample given, const std::stop_token& stop)
    : sample(std::move(given)), sorted(sample.features, stop) {
    requireTargets(sample);
}

std::vector<int> rowsFrom(int first, int count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

void forRowBlocks(std::size_t rowCount, const std::function<void(std::span<const int>)>& body,
                  const std::stop_token& stop) {
    // Each block reads every tree afresh, and the trees of a large table do not stay in the cache.
    constexpr std::size_t mostBlocks = 16;
    constexpr std::size_t shortBlock = 1024;
    // A power of two of equal blocks leaves no core waiting for the last one.
    const std::size_t blocks = std::min(std::bit_floor((rowCount + shortBlock - 1) / shortBlock), mostBlocks);
    const auto firstOf = [=](int block) { return static_cast<int>(rowCount * block / blocks); };
    parallelFor(static_cast<int>(blocks), [&](int block) {
        throwIfStopped(stop);
        body(rowsFrom(firstOf(block), firstOf(block + 1) - firstOf(block)));
    });
}

void addFalls(const Tree& tree, double unit, std::span<double> fallByColumn) {
    const double rescale = tree.unit / unit;
    for (const TreeNode& node : tree.nodes) {
        if (node.isLeaf()) {
            continue;
        }
        const double fall = node.scaledTotalImpurity - (tree.nodes[node.left].scaledTotalImpurity +
                                                        tree.nodes[node.right].scaledTotalImpurity);
        if (fall > treeTieShare * node.scaledTotalImpurity) {
            fallByColumn[node.split.column] += fall * rescale * rescale;
        }
    }
}

std::vector<double> sharesOf(std::vector<double> amounts) {
    const double sum = std::accumulate(amounts.begin(), amounts.end(), 0.0);
    for (double& amount : amounts) {
        amount = sum > 0 ? amount / sum : gap;
    }
    return amounts;
}

} // namespace sentei::detail
