#include "core/tree/instability.h"

#include "core/tree/grow.h"

#include <algorithm>
#include <numeric>

namespace sentei {

Sample withRowsReplaced(const Sample& sample, int count, Random random) {
    const int size = static_cast<int>(sample.rowCount());
    const int replaced = std::min(count, size - 1);
    const std::vector<int> order = random.permutation(size);
    std::vector<int> rows(size);
    std::iota(rows.begin(), rows.end(), 0);
    for (int index = 0; index < replaced; ++index) {
        rows[order[index]] = order[size - 1 - index % (size - replaced)];
    }
    return takeRows(sample, rows);
}

std::vector<Split> rootSplits(const Sample& sample, std::span<const Impurity> impurities, int minLeaf,
                              const std::stop_token& stop) {
    const SortedColumns sorted(sample.features, stop);
    std::vector<Split> splits;
    for (const Impurity impurity : impurities) {
        const TreeOptions stump{.impurity = impurity, .minLeaf = minLeaf, .maxDepth = 1, .surrogates = 0};
        splits.push_back(growTree(sample, sorted, stump, stop).nodes[0].split);
    }
    return splits;
}

} // namespace sentei
