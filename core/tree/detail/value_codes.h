#pragma once

#include "core/tree/sorted_columns.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sentei::detail {

/// A table of numbers in two bytes a cell: each value's place among its column's distinct values.
class ValueCodes {
public:
    using Code = std::uint16_t;

    /// Whether the table has no category, no gap, and few enough values in each column.
    static bool canHold(const Table& features, const SortedColumns& sorted);

    ValueCodes(const Table& features, const SortedColumns& sorted);

    int columnCount() const { return static_cast<int>(columns_.size()); }
    /// By row; 0 at the floor.
    std::span<const Code> codes(int column) const { return columns_[column].codes; }
    /// By code, and so rising.
    std::span<const double> values(int column) const { return columns_[column].values; }

private:
    struct CodedColumn {
        std::vector<Code> codes;
        std::vector<double> values;
    };

    std::vector<CodedColumn> columns_;
};

} // namespace sentei::detail
