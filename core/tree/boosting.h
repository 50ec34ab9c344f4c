#pragma once

#include "core/tree/detail/compact_tree.h"
#include "core/tree/detail/ensemble.h"
#include "core/tree/detail/whole_targets.h"
#include "core/tree/tree.h"

#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei {

/// What sets the size of each boosted tree.
enum class TreeSizing {
    Leaves,         ///< It grows best split first to J leaves.
    Alpha,          ///< It grows fully and is pruned at a fixed α.
    CrossValidation ///< It grows fully and is pruned to the least cross-validated error on the residuals.
};

struct BoostingOptions {
    /// ν: each tree is added times this.
    double rate = 0.1;
    int minLeaf = 5;
    TreeSizing sizing = TreeSizing::Leaves;
    /// J, for `TreeSizing::Leaves`.
    int leaves = 6;
    /// For `TreeSizing::Alpha`: the price of a leaf, in the residuals' summed squared error.
    double alpha = 0;
    /// For `TreeSizing::CrossValidation`. Each round draws its own folds from the seed.
    int folds = 5;
    std::uint64_t seed = 1;

    bool operator==(const BoostingOptions&) const = default;
};

/// Gradient boosting (ESL 10.10): from the best constant, each round adds ν times a regression tree fitted to
/// the negative gradient of the squared error or, for classes, of the deviance.
///
/// Regression has one score a row, its prediction, and two classes have one, the log-odds of the second.
/// K > 2 classes have a score each, and so K trees a round.
///
/// Tables to predict are as in route.h. A parameter `rounds` means the model after so many, 0 … `size()`.
/// Whatever takes `stop` throws `Cancelled` once it is requested.
class Boosting {
public:
    /// By score or class, then by row.
    using Columns = std::vector<std::vector<double>>;

    /// The `errors` on one sample so far, and what it takes to go on from them.
    struct RunningErrors {
        std::vector<double> errors;
        Columns scores;
    };

    /// It has no rounds yet. The sample needs at least one row and no gap in its target.
    explicit Boosting(Sample sample, const BoostingOptions& options = {}, const std::stop_token& stop = {});

    /// Adds rounds until there are at least `rounds`. A cancelled model stays whole, with fewer.
    void growTo(int rounds, const std::stop_token& stop = {});

    /// The rounds so far.
    int size() const { return static_cast<int>(rounds_.size()); }
    /// The constant that each score starts from.
    const std::vector<double>& start() const { return start_; }
    /// The tree fitted to `residuals(round)`, so the first round is 0. A leaf's value is its step before the
    /// rate: the mean residual, or for classes one Newton step.
    const Tree& tree(int round, int score = 0) const { return rounds_.at(round).at(score).tree; }

    Columns scores(const Table& features, int rounds, const std::stop_token& stop = {}) const;
    /// For each row the score, or the likeliest class (the first on a tie).
    std::vector<double> predict(const Table& features, int rounds, const std::stop_token& stop = {}) const;
    /// For classes only.
    Columns probabilities(const Table& features, int rounds, const std::stop_token& stop = {}) const;
    /// The negative gradient on the training rows: y − f, or for classes y − p with y 0 or 1.
    Columns residuals(int rounds, const std::stop_token& stop = {}) const;

    /// Entry i is the `meanLoss` on `test` after i rounds, 0 … `size()`.
    std::vector<double> errors(const Sample& test, const std::stop_token& stop = {}) const;
    /// Adds those of the rounds since the last call, which had the same `test`. Cancelled, it adds fewer.
    void extendErrors(RunningErrors& running, const Sample& test, const std::stop_token& stop = {}) const;
    /// Each column's share of the total fall in the residuals' N·Q; `gap` if nothing fell.
    std::vector<double> importance(int rounds) const;

private:
    struct Member {
        Tree tree;
        /// Only finds the leaves: their values are those of `tree`.
        detail::CompactTree router;
    };

    /// Fits the next tree of one score to its residuals, which it replaces with the scores after that tree.
    Member fitMember(int score, std::vector<double>& column, std::span<const int> rows,
                     const std::stop_token& stop);
    Tree growSized(const Column& residuals, std::span<const int> rows, const std::stop_token& stop) const;
    Columns startingScores(std::size_t rowCount) const;
    /// Adds to the scores of a block of neighbouring `rows`.
    void addRound(int round, const Table& features, std::span<const int> rows, Columns& scores) const;
    std::size_t classCount() const { return training_->sample.target.levels.size(); }

    std::shared_ptr<const detail::SortedSample> training_;
    /// Null where they would not pay.
    std::shared_ptr<const detail::ColumnBins> bins_;
    BoostingOptions options_;
    std::vector<double> start_;
    std::vector<std::vector<Member>> rounds_;
    /// The training rows' scores after all the rounds.
    Columns fitted_;
    /// For regression by bins: what each tree hands on to the next.
    detail::WholeTargets wholeResiduals_;
};

} // namespace sentei
