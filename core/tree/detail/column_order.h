#pragma once

#include "core/data/table.h"
#include "core/tree/detail/ranked_row.h"

#include <vector>

namespace sentei::detail {

/// A column's rows by rising value, gaps last.
class ColumnOrder {
public:
    ColumnOrder() = default;
    /// Equal values keep the order of their rows, so that sums over them are the same on every platform.
    explicit ColumnOrder(const Column& column);

    NodeColumn rows() const { return {.listed = listed_, .floorRows = floorRows_, .floor = floor_}; }

private:
    std::vector<RankedRow> listed_;
    int floorRows_ = 0;
    double floor_ = 0;
};

} // namespace sentei::detail
