#include "core/tree/detail/rank_table.h"

#include "core/tree/detail/read_ahead.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace sentei::detail {
namespace {

constexpr std::size_t mostRowsToCompare = 32;

/// Each row goes after all those of lower rank. Comparing every pair is vectorised, and has no branch to
/// guess wrongly.
void sortByComparingPairs(std::span<const RankedRow> rows, std::span<RankedRow> sorted) {
    std::array<int, mostRowsToCompare> ranks{};
    std::ranges::transform(rows, ranks.begin(), &RankedRow::rank);
    std::array<unsigned char, mostRowsToCompare> equalsBefore{};
    for (const RankedRow ranked : rows) {
        int lower = 0;
        for (const int rank : std::span(ranks).first(rows.size())) {
            lower += static_cast<int>(rank < ranked.rank);
        }
        sorted[lower + equalsBefore[lower]++] = ranked;
    }
}

/// A radix sort, lowest digit first, in which gaps count as `ceiling`. The result is in one of the two spans.
RankedRows sortByDigits(std::span<RankedRow> rows, std::span<RankedRow> spare, int ceiling,
                        std::vector<int>& starts) {
    // A digit has about as many values as there are rows, while its counts fit the nearest cache.
    constexpr int mostDigitBits = 11;
    const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(ceiling)));
    const int widest = std::min(static_cast<int>(std::bit_width(rows.size())) + 1, mostDigitBits);
    const int passes = std::max((bits + widest - 1) / widest, 1);
    const int digitBits = (bits + passes - 1) / passes;
    for (int shift = 0; shift < bits; shift += digitBits) {
        const auto digitOf = [&](RankedRow ranked) {
            return std::min(ranked.rank, ceiling) >> shift & ((1 << digitBits) - 1);
        };
        starts.assign(std::min((ceiling >> shift) + 1, 1 << digitBits), 0);
        forEachReadingAhead(
            rows.size(), [&](std::size_t i) { return digitOf(rows[i]); },
            [&](int digit) { ++starts[digit]; });
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
        forEachReadingAhead(
            rows.size(), [&](std::size_t i) { return std::pair(starts[digitOf(rows[i])]++, rows[i]); },
            [&](std::pair<int, RankedRow> placed) { spare[placed.first] = placed.second; });
        std::swap(rows, spare);
    }
    return rows;
}

} // namespace

RankTable::RankTable(const SortedColumns& sorted) {
    for (int column = 0; column < sorted.count(); ++column) {
        const NodeColumn rows = sorted[column];
        std::vector<int> ranks(rows.floorRows + rows.listed.size(), -1);
        for (const auto [row, rank] : rows.listed) {
            ranks[row] = rank;
        }
        const RankedRows present = withoutGaps(rows.listed);
        columns_.push_back({.ranks = std::move(ranks),
                            .ceiling = present.empty() ? 0 : present.back().rank + 1,
                            .floor = rows.floor});
    }
}

NodeColumn RankTable::order(int column, std::span<const int> rows, Scratch& scratch) const {
    if (scratch.rows.size() < rows.size()) {
        scratch.rows.resize(rows.size());
        scratch.spare.resize(rows.size());
    }
    const ColumnRanks& coded = columns_[column];
    std::size_t count = 0;
    const std::span ranks = coded.ranks;
    const std::span gathered = scratch.rows;
    forEachReadingAhead(
        rows.size(),
        [&](std::size_t place) { return RankedRow{static_cast<int>(place), ranks[rows[place]]}; },
        [&](RankedRow ranked) {
            gathered[count] = ranked;
            count += static_cast<std::size_t>(ranked.rank >= 0);
        });

    const std::span listed = gathered.first(count);
    const std::span spare = std::span(scratch.spare).first(count);
    NodeColumn ordered{
        .listed = spare, .floorRows = static_cast<int>(rows.size() - count), .floor = coded.floor};
    if (count <= mostRowsToCompare) {
        sortByComparingPairs(listed, spare);
    } else {
        ordered.listed = sortByDigits(listed, spare, coded.ceiling, scratch.starts);
    }
    return ordered;
}

bool sortingOnDemandPays(const SortedColumns& sorted, int searched) {
    double listedShare = 0;
    for (int column = 0; column < sorted.count(); ++column) {
        const auto listed = static_cast<double>(sorted[column].listed.size());
        listedShare += listed / (listed + sorted[column].floorRows) / sorted.count();
    }
    // Measured costs for a row in a column, where moving a listed row to its child costs 1.
    const double sorting = 0.9 + 3.5 * listedShare;
    const double keeping = 0.3 + listedShare;
    return searched * sorting < sorted.count() * keeping;
}

} // namespace sentei::detail
