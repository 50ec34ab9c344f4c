#include "core/tree/boosting.h"

#include "core/data/cancelled.h"
#include "core/data/folds.h"
#include "core/data/parallel_for.h"
#include "core/tree/detail/boosting_loss.h"
#include "core/tree/detail/grower.h"
#include "core/tree/mean_loss.h"
#include "core/tree/path_error.h"
#include "core/tree/pruned_fit.h"

#include <algorithm>
#include <utility>

namespace sentei {
namespace {

/// `leaves` has the leaf of each residual's row.
void takeNewtonSteps(Tree& tree, std::span<const int> leaves, std::span<const double> residuals,
                     std::size_t scoreCount) {
    std::vector<detail::NewtonStep> steps(tree.nodes.size());
    for (std::size_t row = 0; row < leaves.size(); ++row) {
        steps[leaves[row]].add(residuals[row]);
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (TreeNode& node = tree.nodes[index]; node.isLeaf()) {
            node.value = steps[index].size(scoreCount);
        }
    }
}

void addSteps(const Tree& tree, std::span<const int> leaves, double rate, std::span<double> score) {
    for (std::size_t row = 0; row < leaves.size(); ++row) {
        score[row] += rate * tree.nodes[leaves[row]].value;
    }
}

} // namespace

Boosting::Boosting(Sample sample, const BoostingOptions& options, const std::stop_token& stop)
    : training_(std::make_shared<detail::SortedSample>(std::move(sample), stop)), options_(options),
      start_(detail::bestConstants(training_->sample.target)),
      fitted_(startingScores(training_->sample.rowCount())) {}

void Boosting::growTo(int rounds, const std::stop_token& stop) {
    while (size() < rounds) {
        throwIfStopped(stop);
        Columns gradient = detail::negativeGradient(training_->sample.target, fitted_);
        Columns fitted = fitted_;
        std::vector<Member> members(start_.size());
        parallelFor(static_cast<int>(members.size()), [&](int score) {
            members[score] = fitMember({.values = std::move(gradient[score])}, fitted[score], stop);
        });
        rounds_.push_back(std::move(members));
        fitted_ = std::move(fitted);
    }
}

Boosting::Member Boosting::fitMember(const Column& residuals, std::vector<double>& fitted,
                                     const std::stop_token& stop) const {
    const std::vector<int> rows = detail::rowsFrom(0, static_cast<int>(fitted.size()));
    Tree tree = growPruned(residuals, rows, stop);
    detail::CompactTree router(tree);
    const std::vector<int> leaves = router.leavesOf(training_->sample.features, rows);
    if (classCount() > 0) {
        takeNewtonSteps(tree, leaves, residuals.values, start_.size());
    }
    addSteps(tree, leaves, options_.rate, fitted);
    return {.tree = std::move(tree), .router = std::move(router)};
}

Tree Boosting::growPruned(const Column& residuals, std::span<const int> rows,
                          const std::stop_token& stop) const {
    const Table& features = training_->sample.features;
    detail::Grower grower(features, training_->sorted, residuals, rows, {.minLeaf = options_.minLeaf},
                          detail::PredictsFor::OwnTable);
    if (options_.sizing == TreeSizing::Leaves) {
        return std::move(grower).growBestFirst(options_.leaves, stop);
    }
    const Tree full = std::move(grower).growFully(stop);
    const PruningPath path = pruningPath(full);
    const AlphaRule rule = options_.sizing == TreeSizing::Alpha ? AlphaRule::Given : AlphaRule::CvMinimum;
    // `pruneTree` would copy the table in every round, and cross-validate where there is nothing to choose.
    CvCurve cv;
    if (rule == AlphaRule::CvMinimum && path.steps.size() > 1) {
        const Folds folds = randomFolds(residuals, options_.folds, options_.seed + rounds_.size());
        cv = crossValidatePath(full, path, {features, residuals}, training_->sorted, folds, stop);
    }
    return asTree(full, chooseSubtree(full, path, cv, rule, options_.alpha).subtree);
}

Boosting::Columns Boosting::startingScores(std::size_t rowCount) const {
    Columns scores;
    for (const double constant : start_) {
        scores.emplace_back(rowCount, constant);
    }
    return scores;
}

void Boosting::addRound(int round, const Table& features, std::span<const int> rows, Columns& scores) const {
    for (std::size_t score = 0; score < scores.size(); ++score) {
        const Member& member = rounds_.at(round)[score];
        addSteps(member.tree, member.router.leavesOf(features, rows), options_.rate,
                 std::span(scores[score]).subspan(rows.front()));
    }
}

Boosting::Columns Boosting::scores(const Table& features, int rounds, const std::stop_token& stop) const {
    Columns scores = startingScores(features.rowCount());
    const auto scoreBlock = [&](std::span<const int> rows) {
        for (int round = 0; round < rounds; ++round) {
            addRound(round, features, rows, scores);
        }
    };
    detail::forRowBlocks(features.rowCount(), scoreBlock, stop);
    return scores;
}

std::vector<double> Boosting::predict(const Table& features, int rounds, const std::stop_token& stop) const {
    return detail::decisions(scores(features, rounds, stop), classCount());
}

Boosting::Columns Boosting::probabilities(const Table& features, int rounds,
                                          const std::stop_token& stop) const {
    return detail::classProbabilities(scores(features, rounds, stop), classCount());
}

Boosting::Columns Boosting::residuals(int rounds, const std::stop_token& stop) const {
    const Sample& sample = training_->sample;
    return detail::negativeGradient(sample.target, scores(sample.features, rounds, stop));
}

std::vector<double> Boosting::errors(const Sample& test, const std::stop_token& stop) const {
    Columns scores = startingScores(test.rowCount());
    const auto error = [&] {
        return static_cast<double>(meanLoss(test.target, detail::decisions(scores, classCount())));
    };
    std::vector<double> errors{error()};
    for (int round = 0; round < size(); ++round) {
        const auto scoreBlock = [&](std::span<const int> rows) {
            addRound(round, test.features, rows, scores);
        };
        detail::forRowBlocks(test.rowCount(), scoreBlock, stop);
        errors.push_back(error());
    }
    return errors;
}

std::vector<double> Boosting::importance(int rounds) const {
    std::vector<double> falls(training_->sample.features.columns.size());
    for (int round = 0; round < rounds; ++round) {
        for (const Member& member : rounds_.at(round)) {
            detail::addFalls(member.tree, tree(0).unit, falls);
        }
    }
    return detail::sharesOf(std::move(falls));
}

} // namespace sentei
