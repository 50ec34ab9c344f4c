#include "core/tree/boosting.h"

#include "core/data/cancelled.h"
#include "core/data/folds.h"
#include "core/data/parallel_for.h"
#include "core/tree/detail/binned_grower.h"
#include "core/tree/detail/boosting_loss.h"
#include "core/tree/detail/grower.h"
#include "core/tree/mean_loss.h"
#include "core/tree/path_error.h"
#include "core/tree/pruned_fit.h"

#include <algorithm>
#include <utility>

namespace sentei {
namespace {

template <class LeafOf>
void takeNewtonSteps(Tree& tree, LeafOf leafOf, std::span<const double> residuals, std::size_t scoreCount) {
    std::vector<detail::NewtonStep> steps(tree.nodes.size());
    for (std::size_t row = 0; row < residuals.size(); ++row) {
        steps[leafOf(row)].add(residuals[row]);
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (TreeNode& node = tree.nodes[index]; node.isLeaf()) {
            node.value = steps[index].size(scoreCount);
        }
    }
}

/// The scores `before` and `after` may be the same.
template <class LeafOf>
void addSteps(const Tree& tree, LeafOf leafOf, double rate, std::span<const double> before,
              std::span<double> after) {
    std::vector<double> steps(tree.nodes.size());
    std::ranges::transform(tree.nodes, steps.begin(),
                           [&](const TreeNode& node) { return rate * node.value; });
    for (std::size_t row = 0; row < before.size(); ++row) {
        after[row] = before[row] + steps[leafOf(row)];
    }
}

bool holdSameValues(const Table& one, const Table& other) {
    const auto areSame = [](double a, double b) { return a == b || (isGap(a) && isGap(b)); };
    return std::ranges::equal(one.columns, other.columns, [&](const Column& a, const Column& b) {
        return std::ranges::equal(a.values, b.values, areSame);
    });
}

} // namespace

Boosting::Boosting(Sample sample, const BoostingOptions& options, const std::stop_token& stop)
    : training_(std::make_shared<detail::SortedSample>(std::move(sample), stop)),
      bins_(options.sizing == TreeSizing::Leaves ? detail::binsIfQuicker(*training_, options.leaves)
                                                 : nullptr),
      options_(options), start_(detail::bestConstants(training_->sample.target)),
      fitted_(startingScores(training_->sample.rowCount())) {}

void Boosting::growTo(int rounds, const std::stop_token& stop) {
    const std::vector<int> rows = detail::rowsFrom(0, static_cast<int>(training_->sample.rowCount()));
    while (size() < rounds) {
        throwIfStopped(stop);
        Columns next = detail::negativeGradient(training_->sample.target, fitted_);
        std::vector<Member> members(start_.size());
        parallelFor(static_cast<int>(members.size()),
                    [&](int score) { members[score] = fitMember(score, next[score], rows, stop); });
        rounds_.push_back(std::move(members));
        fitted_ = std::move(next);
    }
}

Boosting::Member Boosting::fitMember(int score, std::vector<double>& column, std::span<const int> rows,
                                     const std::stop_token& stop) {
    const Table& features = training_->sample.features;
    Column residuals{.values = std::exchange(column, {})};
    Member member;
    const auto takeSteps = [&](auto leafOf) {
        if (classCount() > 0) {
            takeNewtonSteps(member.tree, leafOf, residuals.values, start_.size());
        }
        column = std::move(residuals.values);
        addSteps(member.tree, leafOf, options_.rate, fitted_[score], column);
    };
    if (bins_) {
        // The residuals of classes all move apart, so their trees have nothing to hand on.
        detail::WholeTargets ownResiduals;
        detail::WholeTargets& whole = classCount() == 0 ? wholeResiduals_ : ownResiduals;
        detail::BinnedGrower grower(features, training_->sorted, *bins_, residuals, rows, options_.minLeaf,
                                    whole);
        member.tree = grower.grow(options_.leaves, stop);
        member.router = detail::CompactTree(member.tree);
        takeSteps([&](std::size_t row) { return grower.leafOf(row); });
        whole.expectSteps(member.tree, options_.rate);
    } else {
        member.tree = growSized(residuals, rows, stop);
        member.router = detail::CompactTree(member.tree);
        const std::vector<int> leaves = member.router.leavesOf(features, rows);
        takeSteps([&](std::size_t row) { return leaves[row]; });
    }
    return member;
}

Tree Boosting::growSized(const Column& residuals, std::span<const int> rows,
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
        const std::vector<int> leaves = member.router.leavesOf(features, rows);
        const std::span block = std::span(scores[score]).subspan(rows.front(), rows.size());
        addSteps(member.tree, [&](std::size_t row) { return leaves[row]; }, options_.rate, block, block);
    }
}

Boosting::Columns Boosting::scores(const Table& features, int rounds, const std::stop_token& stop) const {
    if (rounds == size() && features.rowCount() > 0 && holdSameValues(features, training_->sample.features)) {
        throwIfStopped(stop);
        return fitted_;
    }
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
    RunningErrors running;
    extendErrors(running, test, stop);
    return std::move(running.errors);
}

void Boosting::extendErrors(RunningErrors& running, const Sample& test, const std::stop_token& stop) const {
    const auto addError = [&] {
        const std::vector<double> decided = detail::decisions(running.scores, classCount());
        running.errors.push_back(static_cast<double>(meanLoss(test.target, decided)));
    };
    if (running.errors.empty()) {
        running.scores = startingScores(test.rowCount());
        addError();
    }
    for (int round = static_cast<int>(running.errors.size()) - 1; round < size(); ++round) {
        // Only between rounds, so that the scores stay those of the last error.
        throwIfStopped(stop);
        const auto scoreBlock = [&](std::span<const int> rows) {
            addRound(round, test.features, rows, running.scores);
        };
        detail::forRowBlocks(test.rowCount(), scoreBlock, {});
        addError();
    }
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
