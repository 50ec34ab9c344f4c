#include "core/data/tree_examples.h"

#include "core/data/random.h"

#include <array>
#include <cmath>
#include <numbers>

namespace sentei {
namespace {

/// Each column has a stream of its own, so that adding a column changes no other. The target's is −1.
Random exampleDraws(const GeneratorOptions& options, int column) {
    return Random(options.seed, ((options.replicate + 1) << 20U) + static_cast<std::uint64_t>(column + 1));
}

Column numberedColumn(int column) {
    return {.name = std::string("x").append(std::to_string(column + 1))};
}

Table uniformColumns(int count, double from, const GeneratorOptions& options) {
    Table table;
    for (int index = 0; index < count; ++index) {
        Random random = exampleDraws(options, index);
        Column& column = table.columns.emplace_back(numberedColumn(index));
        for (int row = 0; row < options.rows; ++row) {
            column.values.push_back(from + (1 - from) * random.uniform());
        }
    }
    return table;
}

/// B where Σ weight × column is positive, but for the noise.
Sample withClassBySide(Table features, const std::vector<double>& weights, const GeneratorOptions& options) {
    Column target{.name = "class", .levels = {"A", "B"}};
    Random random = exampleDraws(options, -1);
    for (int row = 0; row < options.rows; ++row) {
        double score = 0;
        for (std::size_t column = 0; column < weights.size(); ++column) {
            score += weights[column] * features.columns[column].values[row];
        }
        target.values.push_back((score > 0) != (random.uniform() < options.noise / 2) ? 1 : 0);
    }
    return {std::move(features), std::move(target)};
}

} // namespace

Sample tiedSplitsSample() {
    struct Block {
        int level;
        int across;
        int up;
        int rows;
    };
    constexpr std::array<Block, 6> blocks{
        {{0, 0, 0, 150}, {0, 0, 1, 150}, {0, 1, 0, 50}, {0, 1, 1, 50}, {1, 0, 0, 100}, {1, 1, 0, 300}}};
    // Each half's commoner class reaches a little nearer to its edges, so the best threshold is exactly 1.
    const auto place = [](int half, bool isCommoner, int index, int count) {
        return half + 0.5 + (isCommoner ? 0.9375 : 0.875) * (index / (count - 1.0) - 0.5);
    };
    Random random(1);
    Sample sample{{{numberedColumn(0), numberedColumn(1)}}, {.name = "class", .levels = {"A", "B"}}};
    for (const auto& [level, across, up, rows] : blocks) {
        const std::vector<int> heights = random.permutation(rows);
        for (int row = 0; row < rows; ++row) {
            sample.features.columns[0].values.push_back(place(across, level == across, row, rows));
            sample.features.columns[1].values.push_back(place(up, level != up, heights[row], rows));
            sample.target.values.push_back(level);
        }
    }
    return sample;
}

Sample normalChainSample(int columns, int deciding, double rho, const GeneratorOptions& options) {
    Table features;
    for (int index = 0; index < columns; ++index) {
        Random random = exampleDraws(options, index);
        Column column = numberedColumn(index);
        for (int row = 0; row < options.rows; ++row) {
            const double own = random.normal();
            column.values.push_back(index == 0 ? own
                                               : rho * features.columns.back().values[row] +
                                                     std::sqrt(1 - rho * rho) * own);
        }
        features.columns.push_back(std::move(column));
    }
    return withClassBySide(std::move(features), std::vector<double>(deciding, 1), options);
}

Sample diagonalSample(double degrees, const GeneratorOptions& options) {
    const double angle = degrees * std::numbers::pi / 180;
    return withClassBySide(uniformColumns(2, -1, options), {std::cos(angle), std::sin(angle)}, options);
}

StepTerm stepTerm(int column) {
    return {.height = 2 - 0.25 * column, .threshold = 0.5};
}

Sample additiveStepsSample(int terms, const GeneratorOptions& options) {
    Sample sample{uniformColumns(terms, 0, options), {.name = "y"}};
    Random random = exampleDraws(options, -1);
    for (int row = 0; row < options.rows; ++row) {
        double y = options.noise * random.normal();
        for (int column = 0; column < terms; ++column) {
            y += stepTerm(column).at(sample.features.columns[column].values[row]);
        }
        sample.target.values.push_back(y);
    }
    return sample;
}

} // namespace sentei
