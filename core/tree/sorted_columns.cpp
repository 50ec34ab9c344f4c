#include "core/tree/sorted_columns.h"

#include "core/data/cancelled.h"
#include "core/detail/parallel_for.h"

#include <numeric>

namespace sentei {

SortedColumns::SortedColumns(const Table& features, const std::stop_token& stop)
    : columns_(features.columns.size()) {
    std::vector<int> rows(features.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    detail::parallelFor(count(), [&](int column) {
        throwIfStopped(stop);
        detail::ColumnOrder::Scratch scratch;
        columns_[column].sort(features.columns[column], rows, scratch);
    });
}

} // namespace sentei
