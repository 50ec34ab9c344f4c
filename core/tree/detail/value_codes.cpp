#include "core/tree/detail/value_codes.h"

#include <limits>
#include <utility>

namespace sentei::detail {

bool ValueCodes::canHold(const Table& features, const SortedColumns& sorted) {
    for (int column = 0; column < sorted.count(); ++column) {
        // Gaps have the highest rank of all.
        const RankedRows listed = sorted[column].listed;
        if (features.columns[column].isCategory() ||
            (!listed.empty() &&
             std::cmp_greater_equal(listed.back().rank, std::numeric_limits<Code>::max()))) {
            return false;
        }
    }
    return true;
}

ValueCodes::ValueCodes(const Table& features, const SortedColumns& sorted) : columns_(sorted.count()) {
    for (int column = 0; column < sorted.count(); ++column) {
        auto& [codes, values] = columns_[column];
        codes.resize(features.rowCount());
        values.push_back(sorted[column].floor);
        for (const auto [row, rank] : sorted[column].listed) {
            codes[row] = static_cast<Code>(rank + 1);
            if (codes[row] == values.size()) {
                values.push_back(features.columns[column].values[row]);
            }
        }
    }
}

} // namespace sentei::detail
