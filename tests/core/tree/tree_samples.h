#pragma once

#include "core/data/random.h"
#include "core/tree/tree.h"

#include <algorithm>
#include <cmath>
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
/// numbers and two of categories, all but the first with gaps for two seeds in three. For odd seeds the third
/// column is mostly at its least value.
inline TreeProblem randomTreeProblem(int seed, int rows = 40) {
    Random random(seed);
    const int classCount = std::vector{0, 2, 0, 3, 4}[random.below(5)];
    const int least = seed % 2 == 0 ? -7 : -1;
    const double gapShare = 0.1 * random.below(3);
    Sample sample{.features = {{{}, categoryOf({}, 5), {}, categoryOf({}, 3)}},
                  .target = categoryOf({}, classCount)};
    for (int row = 0; row < rows; ++row) {
        const int hidden = random.below(8);
        const std::vector values{hidden + random.below(6), (hidden + random.below(3)) / 2,
                                 std::max(random.below(4) - hidden, least), (hidden + random.below(5)) / 4};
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

/// Uniform columns, and y = 4x₀ + 2x₁ + noise; the other columns are idle. Classes are bands of that y.
inline Sample smoothSample(int seed, int rows, int columns, int classCount = 0) {
    Random random(seed);
    Sample sample{.features = {std::vector<Column>(columns)}, .target = categoryOf({}, classCount)};
    for (int row = 0; row < rows; ++row) {
        for (Column& column : sample.features.columns) {
            column.values.push_back(random.uniform());
        }
        const auto& x = sample.features.columns;
        const double y = 4 * x[0].values.back() + 2 * x[1].values.back() + random.uniform();
        sample.target.values.push_back(classCount > 0 ? std::floor(y * classCount / 7) : y);
    }
    return sample;
}

/// The mean squared error or the error rate, over the rows that have a prediction.
inline double lossByHand(const Column& target, const std::vector<double>& predictions) {
    double loss = 0;
    int rows = 0;
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        if (const double residual = target.values[row] - predictions[row]; !isGap(residual)) {
            loss += target.isCategory() ? static_cast<double>(residual != 0) : residual * residual;
            ++rows;
        }
    }
    return loss / rows;
}

/// Equal in length, with gaps in the same places and the rest within `tolerance`.
inline bool allNear(const std::vector<double>& actual, const std::vector<double>& expected,
                    double tolerance = 1e-10) {
    return std::ranges::equal(actual, expected, [&](double a, double b) {
        return isGap(b) ? isGap(a) : std::abs(a - b) <= tolerance;
    });
}

} // namespace sentei::test
