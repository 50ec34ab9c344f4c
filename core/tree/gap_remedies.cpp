#include "core/tree/gap_remedies.h"

#include "core/data/moments.h"
#include "core/tree/grow.h"
#include "core/tree/partition.h"
#include "core/tree/path_error.h"
#include "core/tree/route.h"

#include <algorithm>
#include <numbers>

namespace sentei {
namespace {

std::vector<int> rowsWholeIn(std::span<const Column> columns) {
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(columns.front().values); ++row) {
        if (std::ranges::none_of(columns, [row](const Column& each) { return isGap(each.values[row]); })) {
            rows.push_back(row);
        }
    }
    return rows;
}

void fillWithMeans(Table& train, Table& test) {
    const Table typical = typicalRow(train);
    for (std::size_t index = 0; index < train.columns.size(); ++index) {
        const Column& column = train.columns[index];
        const double filling = column.isCategory() ? typical.columns[index].values[0] : mean(column.values);
        for (Table* table : {&train, &test}) {
            std::ranges::replace_if(table->columns[index].values, isGap, filling);
        }
    }
}

Table withoutColumn(Table table, int column) {
    table.columns.erase(table.columns.begin() + column);
    return table;
}

void fillByTrees(Table& train, Table& test, const TreeOptions& options, const std::stop_token& stop) {
    const Table givenTrain = train;
    const Table givenTest = test;
    for (int index = 0; index < std::ssize(train.columns) && train.columns.size() > 1; ++index) {
        const std::vector<int> known = rowsWholeIn(std::span(givenTrain.columns).subspan(index, 1));
        const bool isWhole = known.size() == givenTrain.rowCount() &&
                             std::ranges::none_of(givenTest.columns[index].values, isGap);
        if (known.empty() || isWhole) {
            continue;
        }
        const Tree tree =
            growTree(takeRows(Sample{withoutColumn(givenTrain, index), givenTrain.columns[index]}, known),
                     options, stop);
        for (const auto& [given, filled] : {std::pair{&givenTrain, &train}, {&givenTest, &test}}) {
            const std::vector<double> guesses = predict(tree, Subtree(tree), withoutColumn(*given, index));
            std::vector<double>& values = filled->columns[index].values;
            std::ranges::transform(values, guesses, values.begin(),
                                   [](double value, double guess) { return isGap(value) ? guess : value; });
        }
    }
    // A lone feature has no others to be predicted from.
    fillWithMeans(train, test);
}

Sample lackingColumn(Sample sample, int column) {
    std::ranges::fill(sample.features.columns[column].values, gap);
    return sample;
}

double agreementWithoutColumn(const TreeNode& node, const Sample& sample) {
    const Table lacking = lackingColumn(sample, node.split.column).features;
    double same = 0;
    for (int row = 0; row < std::ssize(sample.target.values); ++row) {
        same += turnAt(node, sample.features, row).side == turnAt(node, lacking, row).side ? 1 : 0;
    }
    return same / static_cast<double>(sample.rowCount());
}

} // namespace

Sample withGaps(Sample sample, double share, GapCause cause, Random random) {
    constexpr double proneWeight = 4;
    const double typical = typicalRow({{sample.target}}).columns[0].values[0];
    std::vector<double> weights;
    for (const double y : sample.target.values) {
        const bool isProne = sample.target.isCategory() ? y == typical : y > typical;
        weights.push_back(cause == GapCause::Target && isProne ? proneWeight : 1);
    }
    const double chancePerWeight = share / mean(weights);
    for (Column& column : sample.features.columns) {
        for (std::size_t row = 0; row < weights.size(); ++row) {
            if (random.uniform() < chancePerWeight * weights[row]) {
                column.values[row] = gap;
            }
        }
    }
    return sample;
}

double errorWithRemedy(GapRemedy remedy, Sample train, Sample test, TreeOptions options,
                       const std::stop_token& stop) {
    options.gaps = GapStrategy::Surrogate;
    if (remedy == GapRemedy::FillByTree) {
        fillByTrees(train.features, test.features, options, stop);
    } else if (remedy == GapRemedy::FillMean) {
        fillWithMeans(train.features, test.features);
    } else if (remedy == GapRemedy::DropRows) {
        if (const std::vector<int> whole = rowsWholeIn(train.features.columns); whole.empty()) {
            options.maxDepth = 0; // Only the targets are left to learn from.
        } else {
            train = takeRows(train, whole);
        }
    }
    if (remedy != GapRemedy::Surrogate) {
        options.gaps = remedy == GapRemedy::Category ? GapStrategy::Category : GapStrategy::Majority;
    }
    const Tree tree = growTree(train, options, stop);
    return errorOf(tree, Subtree(tree), test);
}

SurrogateTrial trySurrogate(const Sample& train, const Sample& fresh) {
    Tree tree = growTree(train, {.maxDepth = 1});
    TreeNode& root = tree.nodes[0];
    if (root.isLeaf()) {
        return {};
    }
    const Subtree whole(tree);
    const Sample lacking = lackingColumn(fresh, root.split.column);
    const double error = errorOf(tree, whole, fresh);
    SurrogateTrial trial{.trainAgreement = agreementWithoutColumn(root, train),
                         .freshAgreement = agreementWithoutColumn(root, fresh),
                         .surrogateLoss = errorOf(tree, whole, lacking) - error};
    root.surrogates.clear();
    trial.majorityLoss = errorOf(tree, whole, lacking) - error;
    return trial;
}

double majorityAgreement(const TreeNode& node, const Table& features) {
    double placed = 0;
    double agreeing = 0;
    for (const double value : features.columns[node.split.column].values) {
        const Side side = node.split.sideOf(value);
        placed += side == Side::Unknown ? 0 : 1;
        agreeing += side == node.majority ? 1 : 0;
    }
    return agreeing / placed;
}

double normalAgreement(double rho) {
    return 0.5 + std::asin(std::abs(rho)) / std::numbers::pi;
}

} // namespace sentei
