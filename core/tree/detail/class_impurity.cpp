#include "core/tree/detail/class_impurity.h"

#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace sentei::detail {

ClassImpurity::ClassImpurity(const Column& target, Impurity impurity)
    : targets_(target.values), impurity_(impurity), log2_{0}, labelOfClass_(target.levels.size()),
      scratch_(target.levels.size()) {}

template <class Rows, class ValueOf>
void ClassImpurity::countValues(const Rows& rows, ValueOf valueOf) {
    for (const int value : seen_) {
        scratch_[value] = 0;
    }
    seen_.clear();
    for (const auto row : rows) {
        const int value = valueOf(row);
        if (scratch_[value]++ == 0) {
            seen_.push_back(value);
        }
    }
    std::ranges::sort(seen_);
}

double ClassImpurity::enter(std::span<const int> rows, TreeNode& node) {
    rowCount_ = static_cast<int>(rows.size());
    while (impurity_ == Impurity::Entropy && log2_.size() <= rows.size()) {
        log2_.push_back(std::log2(static_cast<double>(log2_.size())));
    }

    labels_.resize(rows.size());
    std::ranges::transform(rows, labels_.begin(), [&](int row) { return static_cast<int>(targets_[row]); });
    countValues(labels_, std::identity());
    nodeCounts_.assign(seen_.size(), 0);
    Tally whole{.counts = nodeCounts_};
    node.classCounts.reserve(seen_.size());
    for (int label = 0; label < std::ssize(seen_); ++label) {
        const int level = seen_[label];
        labelOfClass_[level] = label;
        whole.add(label, scratch_[level]);
        node.classCounts.push_back({.level = level, .rows = scratch_[level]});
    }
    for (int& label : labels_) {
        label = labelOfClass_[label];
    }

    node.value = std::ranges::max_element(node.classCounts, {}, &ClassCount::rows)->level;
    node.scaledTotalImpurity = total(whole, rowCount_);
    node.impurity = node.scaledTotalImpurity / rowCount_;
    return node.scaledTotalImpurity;
}

ClassImpurity::Cut ClassImpurity::cut(RankedRows leftOut) {
    takenCounts_.assign(nodeCounts_.size(), 0);
    otherCounts_.assign(nodeCounts_.size(), 0);
    Tally others{.counts = otherCounts_};
    for (int label = 0; label < std::ssize(nodeCounts_); ++label) {
        others.add(label, nodeCounts_[label]);
    }
    for (const RankedRow ranked : leftOut) {
        others.add(labels_[ranked.place], -1);
    }
    return {*this, {.counts = takenCounts_}, others, rowCount_ - static_cast<int>(leftOut.size())};
}

void ClassImpurity::chooseOrderingLabels() {
    if (hasOneOrder()) {
        orderingLabels_ = {1};
        return;
    }
    // Only the commonest: each order costs a sort of the levels, and a rare class has little gain to offer.
    constexpr std::size_t mostOrders = 10;
    orderingLabels_.resize(nodeCounts_.size());
    std::iota(orderingLabels_.begin(), orderingLabels_.end(), 0);
    std::ranges::sort(orderingLabels_, {}, [&](int label) { return std::pair(-nodeCounts_[label], label); });
    orderingLabels_.resize(std::min(orderingLabels_.size(), mostOrders));
}

void ClassImpurity::tallyLevels(std::span<const RankedRows> levels) {
    chooseOrderingLabels();
    levelCounts_.clear();
    levelStarts_.assign(1, 0);
    for (const RankedRows rows : levels) {
        countValues(rows, [&](RankedRow ranked) { return labels_[ranked.place]; });
        for (const int label : seen_) {
            levelCounts_.push_back({.label = label, .rows = scratch_[label]});
        }
        levelStarts_.push_back(static_cast<int>(levelCounts_.size()));
    }
}

double ClassImpurity::meanResponse(int order, int level, int rows) const {
    const int label = orderingLabels_[order];
    const auto counts = countsOfLevel(level);
    const auto found = std::ranges::lower_bound(counts, label, {}, &LabelCount::label);
    return found != counts.end() && found->label == label ? static_cast<double>(found->rows) / rows : 0;
}

} // namespace sentei::detail
