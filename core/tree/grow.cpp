#include "core/tree/grow.h"

#include "core/tree/detail/grower.h"

#include <numeric>

namespace sentei {

Tree growTree(const Sample& sample, const TreeOptions& options, const std::stop_token& stop) {
    return growTree(sample, SortedColumns(sample.features, stop), options, stop);
}

Tree growTree(const Sample& sample, const SortedColumns& sorted, const TreeOptions& options,
              const std::stop_token& stop) {
    detail::requireTargets(sample);
    std::vector<int> rows(sample.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return detail::Grower(sample.features, sorted, sample.target, rows, options,
                          detail::PredictsFor::AnyTable)
        .growFully(stop);
}

} // namespace sentei
