#include "core/tree/detail/bin_tallies.h"

#include "core/data/parallel_for.h"

#include <algorithm>

namespace sentei::detail {

BinTallies::BinTallies(const ColumnBins& bins, std::span<const double> targets, std::span<const int> rows)
    : byBin_(bins.count()) {
    add(bins, rows, [=](int row) { return BinTally(targets[row]); });
}

void BinTallies::shareOut(const ColumnBins& bins, std::span<const int> rows, const AddBlock& addBlock) {
    // A table that fits in one core's cache is best left there: moving its sums costs more than making them.
    constexpr std::size_t mostCachedGroups = 32'768;
    // Each block has its own tallies to clear and to add up, so more than two pay only with very many rows.
    constexpr std::size_t leastRowsToShare = 4096;
    constexpr std::size_t rowsOfLongBlock = 131'072;
    if (bins.groupCount() <= mostCachedGroups || rows.size() < leastRowsToShare) {
        addBlock(*this, rows);
        return;
    }
    const std::size_t blocks = std::max<std::size_t>(rows.size() / rowsOfLongBlock, 2);
    std::vector<BinTallies> others(blocks - 1);
    parallelFor(static_cast<int>(blocks), [&](int block) {
        BinTallies& into = block == 0 ? *this : others[block - 1];
        into.byBin_.resize(byBin_.size());
        const std::size_t end = rows.size() * (block + 1) / blocks;
        addBlock(into, rows.first(end).subspan(rows.size() * block / blocks));
    });
    for (const BinTallies& other : others) {
        total_ += other.total_;
        std::ranges::transform(byBin_, other.byBin_, byBin_.begin(),
                               [](BinTally sum, BinTally more) { return sum += more; });
    }
}

BinTallies& BinTallies::operator-=(const BinTallies& other) {
    total_ -= other.total_;
    std::ranges::transform(byBin_, other.byBin_, byBin_.begin(),
                           [](BinTally whole, BinTally part) { return whole -= part; });
    return *this;
}

} // namespace sentei::detail
