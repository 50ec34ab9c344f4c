#pragma once

#include "core/data/random.h"
#include "core/tree/tree.h"

#include <string>
#include <vector>

namespace sentei::test {

/// A category with levels "a", "b", …
inline Column categoryOf(std::vector<double> values, int levelCount) {
    Column column{.values = std::move(values)};
    for (int level = 0; level < levelCount; ++level) {
        column.levels.emplace_back(1, static_cast<char>('a' + level));
    }
    return column;
}

/// One feature, 1, 2, 3, …
inline Sample alongALine(Column target) {
    Column x;
    for (std::size_t row = 0; row < target.values.size(); ++row) {
        x.values.push_back(static_cast<double>(row + 1));
    }
    return {.features = {{x}}, .target = std::move(target)};
}

struct TreeProblem {
    Sample sample;
    TreeOptions options;
};

/// Small whole numbers, so that ties abound. The columns are related, so that surrogates exist: two of
/// numbers and two of categories, all but the first with gaps for two seeds in three.
inline TreeProblem randomTreeProblem(int seed, int rows = 40) {
    Random random(seed);
    const int classCount = std::vector{0, 2, 0, 3, 4}[random.below(5)];
    const double gapShare = 0.1 * random.below(3);
    Sample sample{.features = {{{}, categoryOf({}, 5), {}, categoryOf({}, 3)}},
                  .target = categoryOf({}, classCount)};
    for (int row = 0; row < rows; ++row) {
        const int hidden = random.below(8);
        const std::vector values{hidden + random.below(6), (hidden + random.below(3)) / 2,
                                 random.below(4) - hidden, (hidden + random.below(5)) / 4};
        for (std::size_t column = 0; column < values.size(); ++column) {
            const bool isMissing = column > 0 && random.uniform() < gapShare;
            sample.features.columns[column].values.push_back(isMissing ? gap : values[column]);
        }
        const int y = hidden + random.below(5);
        sample.target.values.push_back(classCount > 0 ? y * classCount / 12 : y);
    }
    return {.sample = sample,
            .options = {.impurity = static_cast<Impurity>(random.below(3)),
                        .minLeaf = 1 + random.below(3),
                        .gaps = static_cast<GapStrategy>(random.below(5) % 4 % 3),
                        .surrogates = 1 + random.below(3)}};
}

} // namespace sentei::test
