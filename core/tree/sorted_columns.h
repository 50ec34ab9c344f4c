#pragma once

#include "core/data/table.h"
#include "core/tree/detail/column_order.h"

#include <stop_token>
#include <vector>

namespace sentei {

/// The order of a table's rows in each of its columns. One sort serves all folds and trees.
class SortedColumns {
public:
    /// Throws `Cancelled` once `stop` is requested.
    explicit SortedColumns(const Table& features, const std::stop_token& stop = {});

    int count() const { return static_cast<int>(columns_.size()); }
    /// The rows by rising value, gaps last.
    detail::NodeColumn operator[](int column) const { return columns_[column].rows(); }

private:
    std::vector<detail::ColumnOrder> columns_;
};

} // namespace sentei
