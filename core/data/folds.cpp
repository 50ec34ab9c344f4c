#include "core/data/folds.h"

#include "core/data/random.h"

#include <algorithm>
#include <cmath>

namespace sentei {
namespace {

constexpr std::uint64_t foldStream = 101;
constexpr std::uint64_t holdOutStream = 102;

/// The rows shuffled, in one group for each class, or one group in all for a numeric target.
std::vector<std::vector<int>> shuffledStrata(const Column& target, Random random) {
    std::vector<std::vector<int>> strata(target.levels.size() + 1);
    for (const int row : random.permutation(static_cast<int>(target.values.size()))) {
        const double value = target.values[row];
        const bool hasClass = target.isCategory() && !isGap(value);
        strata[hasClass ? static_cast<std::size_t>(value) : strata.size() - 1].push_back(row);
    }
    return strata;
}

} // namespace

RowSplit Folds::split(int fold) const {
    RowSplit rows;
    for (int row = 0; row < std::ssize(ofRow); ++row) {
        (ofRow[row] == fold ? rows.test : rows.train).push_back(row);
    }
    return rows;
}

Folds randomFolds(const Column& target, int count, std::uint64_t seed) {
    const auto rowCount = static_cast<int>(target.values.size());
    Folds folds{.count = std::min(std::max(count, 1), rowCount), .ofRow = std::vector<int>(rowCount)};
    int dealt = 0;
    for (const auto& stratum : shuffledStrata(target, Random(seed, foldStream))) {
        for (const int row : stratum) {
            folds.ofRow[row] = dealt++ % folds.count;
        }
    }
    return folds;
}

Folds foldsFromLabels(std::span<const double> labels) {
    std::vector<double> distinct(labels.begin(), labels.end());
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());

    Folds folds{.count = static_cast<int>(distinct.size())};
    for (const double label : labels) {
        folds.ofRow.push_back(static_cast<int>(std::ranges::lower_bound(distinct, label) - distinct.begin()));
    }
    return folds;
}

RowSplit holdOut(const Column& target, double share, std::uint64_t seed) {
    // Each class is spread evenly over (0, 1), so every prefix of this order is stratified.
    std::vector<std::pair<double, int>> order;
    for (const auto& stratum : shuffledStrata(target, Random(seed, holdOutStream))) {
        for (int rank = 0; rank < std::ssize(stratum); ++rank) {
            order.emplace_back((rank + 0.5) / static_cast<double>(stratum.size()), stratum[rank]);
        }
    }

    const auto rowCount = static_cast<int>(order.size());
    const int heldOut = std::min(static_cast<int>(std::lround(share * rowCount)), rowCount - 1);
    std::ranges::nth_element(order, order.begin() + std::max(heldOut, 0));
    Folds halves{.count = 2, .ofRow = std::vector<int>(rowCount, 0)};
    for (int rank = 0; rank < heldOut; ++rank) {
        halves.ofRow[order[rank].second] = 1;
    }
    return halves.split(1);
}

} // namespace sentei
