#include "core/data/class_examples.h"

#include "core/data/folds.h"
#include "core/data/random.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace sentei {

Sample normalClassesSample(std::span<const double> shift, int rows, std::uint64_t seed) {
    constexpr std::uint64_t stream = 440;
    Random random(seed, stream);
    Sample sample{.target = {.name = "class", .levels = {"A", "B"}}};
    for (std::size_t column = 0; column < shift.size(); ++column) {
        sample.features.columns.push_back({'x' + std::to_string(column + 1)});
    }
    for (int row = 0; row < rows; ++row) {
        sample.target.values.push_back(row % 2);
        for (Column& column : sample.features.columns) {
            column.values.push_back(random.normal());
        }
    }
    return withClassesShifted(std::move(sample), shift);
}

Sample withClassesShifted(Sample sample, std::span<const double> shift) {
    for (std::size_t column = 0; column < shift.size(); ++column) {
        std::vector<double>& values = sample.features.columns[column].values;
        std::ranges::transform(values, sample.target.values, values.begin(),
                               [&](double x, double level) { return x + (level - 0.5) * shift[column]; });
    }
    return sample;
}

Sample withRarePositives(const Sample& sample, double share, std::uint64_t seed) {
    constexpr std::uint64_t stream = 441;
    const std::vector<double>& y = sample.target.values;
    const auto negatives = static_cast<double>(std::ranges::count(y, 0));
    const double wanted = std::max(std::round(negatives * share / (1 - share)), 1.0);
    Folds fates{.count = 2, .ofRow = std::vector<int>(y.size())};
    int positives = 0;
    for (const int row : Random(seed, stream).permutation(static_cast<int>(y.size()))) {
        positives += y[row] == 1 ? 1 : 0;
        fates.ofRow[row] = y[row] != 1 || positives <= wanted ? 1 : 0;
    }
    return takeRows(sample, fates.split(1).test);
}

} // namespace sentei
