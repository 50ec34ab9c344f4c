#pragma once

#include "core/tree/tree.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace sentei::detail {

/// One of a node's rows, as one column orders them.
struct RankedRow {
    /// Its place in the node's list of rows. Each node numbers its rows afresh from 0, so that what a scan
    /// looks up lies together in memory, however large the table.
    int place = 0;
    /// Equal values share a rank, and a category's rank is its level.
    int rank = 0;
};

inline constexpr int gapRank = std::numeric_limits<int>::max();

/// Rows by rising rank.
using RankedRows = std::span<const RankedRow>;

/// A node's rows in one column. In a column of numbers, those at a least value, the floor, are only counted:
/// they go left at every threshold. Counts and 0/1 columns are mostly floor, and so cost little.
struct NodeColumn {
    RankedRows listed;
    int floorRows = 0;
    double floor = 0;
};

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
        // Of many levels each has few rows, and a search by halves would mostly guess wrong.
        constexpr std::ptrdiff_t shortRun = 32;
        const bool isShort = rows.end() - begin <= shortRun || begin[shortRun].rank != begin->rank;
        const auto isOfRun = [rank = begin->rank](RankedRow ranked) { return ranked.rank == rank; };
        runs.emplace_back(begin, isShort ? std::find_if_not(begin, rows.end(), isOfRun)
                                         : std::partition_point(begin, rows.end(), isOfRun));
    }
}

/// Puts the split's threshold between two neighbouring values.
inline void setThreshold(Split& split, double lower, double upper) {
    // Between neighbouring doubles the midpoint can round up, which would send both left.
    const double middle = std::midpoint(lower, upper);
    split.threshold = middle < upper ? middle : lower;
    split.clearance = std::min(split.threshold - lower, upper - split.threshold);
}

/// Puts the split's threshold just below the listed row at `firstAbove`.
inline void setThreshold(Split& split, const Column& column, std::span<const int> nodeRows,
                         const NodeColumn& rows, int firstAbove) {
    const auto valueAt = [&](int index) { return column.values[nodeRows[rows.listed[index].place]]; };
    setThreshold(split, firstAbove > 0 ? valueAt(firstAbove - 1) : rows.floor, valueAt(firstAbove));
}

} // namespace sentei::detail
