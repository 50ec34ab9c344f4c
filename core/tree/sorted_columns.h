#pragma once

#include "core/data/table.h"
#include "core/tree/detail/ranked_row.h"

#include <stop_token>
#include <vector>

namespace sentei {

/// The order of a table's rows in each of its columns. One sort serves a tree and all its folds.
class SortedColumns {
public:
    /// Throws `Cancelled` once `stop` is requested.
    explicit SortedColumns(const Table& features, const std::stop_token& stop = {});

    int count() const { return static_cast<int>(columns_.size()); }
    /// Every row by rising value, gaps last.
    detail::RankedRows operator[](int column) const { return columns_[column]; }

private:
    std::vector<std::vector<detail::RankedRow>> columns_;
};

} // namespace sentei
