#pragma once

#include "core/data/table.h"
#include "core/tree/detail/ranked_row.h"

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
    detail::NodeColumn operator[](int column) const {
        const Order& order = columns_[column];
        return {.listed = order.listed, .floorRows = order.floorRows, .floor = order.floor};
    }

private:
    struct Order {
        std::vector<detail::RankedRow> listed;
        int floorRows = 0;
        double floor = 0;
    };

    static Order orderOf(const Column& column);

    std::vector<Order> columns_;
};

} // namespace sentei
