#include "tests/core/tree/brute_force.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace sentei::test {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
/// Stands for a gap among a category's levels, after all the others.
constexpr int gapLevel = 1000;

double totalImpurityOf(const std::vector<double>& targets, bool areClasses, Impurity impurity) {
    const auto n = static_cast<double>(targets.size());
    std::map<double, double> counts;
    double sum = 0;
    double squares = 0;
    for (const double y : targets) {
        ++counts[y];
        sum += y;
        squares += y * y;
    }
    if (!areClasses) {
        return squares - sum * sum / n;
    }
    double gini = 1;
    double entropy = 0;
    double error = 1;
    for (const auto& [level, count] : counts) {
        gini -= count * count / n / n;
        entropy -= count / n * std::log2(count / n);
        error = std::min(error, 1 - count / n);
    }
    return n * std::vector{gini, entropy, error}[static_cast<int>(impurity)];
}

std::vector<double> midpointsOf(const Column& column) {
    std::set<double> distinct;
    std::ranges::remove_copy_if(column.values, std::inserter(distinct, distinct.end()), isGap);
    std::vector<double> midpoints;
    for (auto value = distinct.begin(); value != distinct.end() && std::next(value) != distinct.end();
         ++value) {
        midpoints.push_back((*value + *std::next(value)) / 2);
    }
    return midpoints;
}

/// By mean target, then by level.
std::vector<int> levelsByMean(const Sample& node, int column, bool withGaps) {
    std::map<int, std::pair<double, double>> sumAndCount;
    for (std::size_t row = 0; row < node.rowCount(); ++row) {
        const double value = node.features.columns[column].values[row];
        if (withGaps || !isGap(value)) {
            auto& [sum, count] = sumAndCount[isGap(value) ? gapLevel : static_cast<int>(value)];
            sum += node.target.values[row];
            ++count;
        }
    }
    std::vector<int> levels;
    levels.reserve(sumAndCount.size());
    for (const auto& entry : sumAndCount) {
        levels.push_back(entry.first);
    }
    std::ranges::stable_sort(levels, {},
                             [&](int level) { return sumAndCount[level].first / sumAndCount[level].second; });
    return levels;
}

/// Bit i of `set` sends levels[i] left.
Split splitOfSet(int column, const std::vector<int>& levels, unsigned set) {
    Split split{.column = column};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Side side = (set >> i & 1U) != 0 ? Side::Left : Side::Right;
        if (levels[i] == gapLevel) {
            split.gaps = side;
        } else {
            split.levels.push_back({.level = levels[i], .side = side});
        }
    }
    std::ranges::sort(split.levels, {}, &LevelSide::level);
    return split;
}

std::vector<Split> levelSplits(const Sample& node, int column, bool withGaps, bool everySet) {
    const std::vector<int> levels = levelsByMean(node, column, withGaps);
    std::vector<Split> splits;
    for (unsigned set = 1; set + 1 < 1U << levels.size(); set = everySet ? set + 1 : 2 * set + 1) {
        splits.push_back(splitOfSet(column, levels, set));
    }
    return splits;
}

Side sideOfRow(const Sample& node, const Split& split, std::size_t row) {
    return split.sideOf(node.features.columns[split.column].values[row]);
}

/// 0 unless it puts two rows on each side.
int agreeingRows(const Sample& node, const Split& chosen, const Split& other) {
    std::map<Side, int> placed;
    int agreeing = 0;
    for (std::size_t row = 0; row < node.rowCount(); ++row) {
        if (const Side side = sideOfRow(node, chosen, row); side != Side::Unknown) {
            ++placed[sideOfRow(node, other, row)];
            agreeing += sideOfRow(node, other, row) == side ? 1 : 0;
        }
    }
    return placed[Side::Left] >= 2 && placed[Side::Right] >= 2 ? agreeing : 0;
}

std::vector<Split> splitsInBothDirections(const Sample& node, int column) {
    if (node.features.columns[column].isCategory()) {
        return levelSplits(node, column, false, true);
    }
    std::vector<Split> splits;
    for (const double threshold : midpointsOf(node.features.columns[column])) {
        splits.push_back({.column = column, .threshold = threshold});
        splits.push_back({.column = column, .reversed = true, .threshold = threshold});
    }
    return splits;
}

} // namespace

double totalImpurity(const Sample& node, Impurity impurity) {
    return totalImpurityOf(node.target.values, node.target.isCategory(), impurity);
}

double gainOf(const Sample& node, const Split& split, const TreeOptions& options) {
    std::vector<double> left;
    std::vector<double> right;
    std::vector<double> both;
    for (std::size_t row = 0; row < node.rowCount(); ++row) {
        if (const Side side = sideOfRow(node, split, row); side != Side::Unknown) {
            (side == Side::Left ? left : right).push_back(node.target.values[row]);
            both.push_back(node.target.values[row]);
        }
    }
    if (std::min(std::ssize(left), std::ssize(right)) < options.minLeaf) {
        return -unbounded;
    }
    const auto total = [&](const std::vector<double>& targets) {
        return totalImpurityOf(targets, node.target.isCategory(), options.impurity);
    };
    return total(both) - total(left) - total(right);
}

std::vector<Split> candidateSplits(const Sample& node, int column, const TreeOptions& options) {
    const Column& feature = node.features.columns[column];
    const bool withGaps = options.gaps == GapStrategy::Category && std::ranges::any_of(feature.values, isGap);
    if (feature.isCategory()) {
        return levelSplits(node, column, withGaps, node.target.levels.size() > 2);
    }
    std::vector<double> thresholds = midpointsOf(feature);
    thresholds.push_back(unbounded);
    std::vector<Split> splits;
    for (const double threshold : thresholds) {
        for (const Side gaps : withGaps ? std::vector{Side::Left, Side::Right} : std::vector{Side::Unknown}) {
            splits.push_back({.column = column, .gaps = gaps, .threshold = threshold});
        }
    }
    return splits;
}

std::vector<Surrogate> everySurrogate(const Sample& node, const Split& chosen) {
    std::map<Side, int> sent;
    for (std::size_t row = 0; row < node.rowCount(); ++row) {
        ++sent[sideOfRow(node, chosen, row)];
    }
    const double placed = sent[Side::Left] + sent[Side::Right];
    std::vector<Surrogate> surrogates;
    for (int column = 0; column < std::ssize(node.features.columns); ++column) {
        Surrogate best{.agreement = std::max(sent[Side::Left], sent[Side::Right]) / placed};
        for (const Split& split : splitsInBothDirections(node, column)) {
            if (const double agreement = agreeingRows(node, chosen, split) / placed;
                agreement > best.agreement) {
                best = {.split = split, .agreement = agreement};
            }
        }
        if (best.split.column >= 0 && column != chosen.column) {
            surrogates.push_back(best);
        }
    }
    std::ranges::stable_sort(surrogates, std::greater(), &Surrogate::agreement);
    return surrogates;
}

} // namespace sentei::test
