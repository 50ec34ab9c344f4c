#include "core/data/sample_parts.h"

#include <algorithm>

namespace sentei {

Sample takeFeatures(const Sample& sample, std::span<const int> features) {
    Sample chosen{.target = sample.target};
    for (const int feature : features) {
        if (feature >= 0) {
            chosen.features.columns.push_back(sample.features.columns[feature]);
        }
    }
    return chosen;
}

std::vector<int> evenlySpacedRows(std::size_t count, std::size_t most) {
    std::vector<int> rows(std::min(count, most));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index] = static_cast<int>(index * count / rows.size());
    }
    return rows;
}

Sample evenlyThinned(const Sample& sample, std::size_t most) {
    return takeRows(sample, evenlySpacedRows(sample.rowCount(), most));
}

} // namespace sentei
