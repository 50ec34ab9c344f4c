#pragma once

#include "core/tree/tree.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace sentei::detail {

/// A row and its place in one column. Equal values share a rank, and a category's rank is its level.
struct RankedRow {
    int row = 0;
    int rank = 0;
};

inline constexpr int gapRank = std::numeric_limits<int>::max();

/// Rows by rising rank.
using RankedRows = std::span<const RankedRow>;

inline RankedRows withoutGaps(RankedRows rows) {
    if (rows.empty() || rows.back().rank != gapRank) {
        return rows;
    }
    return {rows.begin(), std::ranges::lower_bound(rows, gapRank, {}, &RankedRow::rank)};
}

/// Fills `runs` with the rows of each rank in turn.
inline void splitIntoRuns(RankedRows rows, std::vector<RankedRows>& runs) {
    runs.clear();
    for (auto begin = rows.begin(); begin != rows.end(); begin += std::ssize(runs.back())) {
        runs.emplace_back(begin,
                          std::ranges::upper_bound(begin, rows.end(), begin->rank, {}, &RankedRow::rank));
    }
}

/// Puts the split's threshold above the first `leftRows` of `rows`, and below the others.
inline void placeThreshold(Split& split, const Column& column, RankedRows rows, int leftRows) {
    const double lower = column.values[rows[leftRows - 1].row];
    const double upper = column.values[rows[leftRows].row];
    // Between neighbouring doubles the midpoint can round up, which would send both left.
    const double middle = std::midpoint(lower, upper);
    split.threshold = middle < upper ? middle : lower;
    split.clearance = std::min(split.threshold - lower, upper - split.threshold);
}

} // namespace sentei::detail
