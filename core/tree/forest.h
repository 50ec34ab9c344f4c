#pragma once

#include "core/tree/detail/ballot.h"
#include "core/tree/detail/compact_tree.h"
#include "core/tree/detail/ensemble.h"
#include "core/tree/tree.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei {

namespace detail {
class RankTable;
class ValueCodes;
} // namespace detail

struct ForestOptions {
    /// m: the columns drawn for each split, of the p. By default ⌊√p⌋ for classes and ⌊p/3⌋ for regression,
    /// but at least 1. p or more is bagging.
    std::optional<int> columnsPerSplit;
    /// The fewest rows in a leaf, counting copies. By default 1 for classes and 5 for regression.
    std::optional<int> minLeaf;
    std::uint64_t seed = 1;

    bool operator==(const ForestOptions&) const = default;
};

/// A random forest (ESL 15): unpruned trees, each on its own bootstrap sample, that vote or are averaged.
/// Tree i depends only on the seed and i, so neither the threads nor the steps of `growTo` change anything.
///
/// Tables to predict are as in route.h. A parameter `trees` means the first so many, 1 … `size()`. An error
/// is a `meanLoss`. Whatever takes `stop` throws `Cancelled` once it is requested.
class Forest {
public:
    /// The `errors` on one sample so far, and what it takes to go on from them.
    struct RunningErrors {
        std::vector<double> errors;
        std::optional<detail::Ballot> ballot;
    };

    /// It has no trees yet. The sample needs at least one row and no gap in its target.
    explicit Forest(Sample sample, const ForestOptions& options = {}, const std::stop_token& stop = {});

    /// Adds trees, in parallel, until there are at least `trees`. A cancelled forest stays whole, with fewer.
    void growTo(int trees, const std::stop_token& stop = {});

    int size() const { return static_cast<int>(members_.size()); }
    int columnsPerSplit() const { return columnsPerSplit_; }
    int minLeaf() const { return minLeaf_; }

    /// The N rows that tree `index` draws, rising, with repeats.
    std::vector<int> bootstrapRows(int index) const;
    /// Grows tree `index` afresh, with all its details. It need not be in the forest yet.
    Tree tree(int index, const std::stop_token& stop = {}) const;

    /// Each tree's prediction for one row.
    std::vector<double> votes(const Table& features, int row) const;
    /// One tree's prediction for each row.
    std::vector<double> predictByTree(const Table& features, int index) const;
    /// For each row the trees' mean, or the level with most votes (the first on a tie).
    std::vector<double> predict(const Table& features, int trees, const std::stop_token& stop = {}) const;

    /// Entry i is the error on `test` of the first i + 1 trees.
    std::vector<double> errors(const Sample& test, const std::stop_token& stop = {}) const;
    /// Adds those of the trees since the last call, which had the same `test`. Cancelled, it adds fewer.
    void extendErrors(RunningErrors& running, const Sample& test, const std::stop_token& stop = {}) const;
    /// For each training row, the prediction of the trees that did not draw it; `gap` if all did.
    const std::vector<double>& outOfBagPredictions() const { return outOfBag_.results(); }
    /// Entry i is the error of those predictions when there were i + 1 trees.
    const std::vector<double>& outOfBagErrors() const { return outOfBagErrors_; }

    /// Each column's share of the total fall in N·Q; `gap` if nothing fell.
    std::vector<double> importance(int trees) const;

private:
    struct Member {
        detail::CompactTree tree;
        std::vector<double> fallByColumn;
    };
    struct Seedling;

    Tree growOn(std::span<const int> drawn, int index, const std::stop_token& stop) const;
    Seedling raise(int index, const std::stop_token& stop) const;
    std::size_t classCount() const { return training_->sample.target.levels.size(); }

    std::shared_ptr<const detail::SortedSample> training_;
    int columnsPerSplit_;
    /// Either changes only the speed. At most one is set.
    std::shared_ptr<const detail::ValueCodes> codes_;
    std::shared_ptr<const detail::RankTable> ranks_;
    int minLeaf_;
    std::uint64_t seed_;
    std::vector<Member> members_;
    detail::Ballot outOfBag_;
    std::vector<double> outOfBagErrors_;
};

} // namespace sentei
