#pragma once

#include "core/data/table.h"
#include "core/tree/detail/ranked_row.h"

#include <span>
#include <utility>
#include <vector>

namespace sentei::detail {

/// Some rows by rising value in one column, gaps last.
class ColumnOrder {
public:
    /// Working memory, which many sorts can share.
    using Scratch = std::vector<std::pair<double, int>>;

    /// Equal values keep the order of `rows`, so that sums over them are the same on every platform.
    void sort(const Column& column, std::span<const int> rows, Scratch& scratch);

    NodeColumn rows() const { return {.listed = listed_, .floorRows = floorRows_, .floor = floor_}; }

private:
    std::vector<RankedRow> listed_;
    int floorRows_ = 0;
    double floor_ = 0;
};

} // namespace sentei::detail
