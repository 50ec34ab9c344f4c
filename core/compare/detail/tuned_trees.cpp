#include "core/compare/detail/tuned_fits.h"
#include "core/data/detail/scaled_loss.h"
#include "core/tree/boosting.h"
#include "core/tree/class_shares.h"
#include "core/tree/pruned_fit.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::detail {
namespace {

class TunedTree : public TunedModel {
public:
    explicit TunedTree(Tree pruned) : tree_(std::move(pruned)), whole_(tree_) {}

    std::vector<double> predict(const Table& features, const std::stop_token& /*stop*/) const override {
        return sentei::predict(tree_, whole_, features);
    }
    ByClass probabilities(const Table& features, const std::stop_token& /*stop*/) const override {
        return leafShares(tree_, whole_, features);
    }
    double tuning() const override { return whole_.leafCount(); }
    const Tree* tree() const override { return &tree_; }

private:
    Tree tree_;
    Subtree whole_;
};

class GrownForest : public TunedModel {
public:
    GrownForest(const Sample& sample, const TuningOptions& options, const std::stop_token& stop)
        : forest_(sample, {.seed = options.seed}, stop), classCount_(sample.target.levels.size()) {
        forest_.growTo(options.trees, stop);
    }

    std::vector<double> predict(const Table& features, const std::stop_token& stop) const override {
        return forest_.predict(features, forest_.size(), stop);
    }
    ByClass probabilities(const Table& features, const std::stop_token& stop) const override {
        return classCount_ > 0 ? voteShares(forest_, classCount_, features, stop) : ByClass();
    }

private:
    Forest forest_;
    std::size_t classCount_;
};

class TunedBoosting : public TunedModel {
public:
    TunedBoosting(const Sample& sample, double rate, int rounds, const std::stop_token& stop)
        : model_(sample, {.rate = rate}, stop), hasClasses_(sample.target.isCategory()) {
        model_.growTo(rounds, stop);
    }

    std::vector<double> predict(const Table& features, const std::stop_token& stop) const override {
        return model_.predict(features, model_.size(), stop);
    }
    ByClass probabilities(const Table& features, const std::stop_token& stop) const override {
        return hasClasses_ ? model_.probabilities(features, model_.size(), stop) : ByClass();
    }
    double tuning() const override { return model_.size(); }

private:
    Boosting model_;
    bool hasClasses_;
};

/// The loss that boosting lowers: the RMSE, or −Σ log p(y). An error rate on so few rows would be
/// too coarse to choose a round by.
double boostedLoss(const Column& target, const Boosting::Columns& scores) {
    if (!target.isCategory()) {
        return scaledLoss(target, scores.front()).root();
    }
    // Two classes have one score, the log-odds of the second.
    const std::size_t unscored = target.levels.size() - scores.size();
    std::vector<double> ofRow(target.levels.size());
    double loss = 0;
    for (std::size_t row = 0; row < target.values.size(); ++row) {
        for (std::size_t score = 0; score < scores.size(); ++score) {
            ofRow[unscored + score] = scores[score][row];
        }
        const double highest = std::ranges::max(ofRow);
        double sum = 0;
        for (const double score : ofRow) {
            sum += std::exp(score - highest);
        }
        // A class that boosting never saw has probability 0 in every round, so it cannot tell them apart.
        const double surprise = std::log(sum) + highest - ofRow[static_cast<std::size_t>(target.values[row])];
        loss += std::isfinite(surprise) ? surprise : 0;
    }
    return loss;
}

/// The search ends once 5/ν rounds have brought nothing better.
int bestRounds(const Sample& sample, double rate, const RowSplit& rows, const std::stop_token& stop) {
    constexpr int mostRounds = 500;
    const auto patience = static_cast<int>(std::lround(std::min<double>(5 / rate, mostRounds)));
    const Sample heldOut = takeRows(sample, rows.test);
    Boosting model(takeRows(sample, rows.train), {.rate = rate}, stop);
    Boosting::Columns scores = model.scores(heldOut.features, 0, stop);
    double least = boostedLoss(heldOut.target, scores);
    int best = 0;
    for (int rounds = 1; rounds <= std::min(mostRounds, best + patience); ++rounds) {
        model.growTo(rounds, stop);
        for (int score = 0; score < std::ssize(scores); ++score) {
            const Tree& tree = model.tree(rounds - 1, score);
            std::ranges::transform(scores[score], predict(tree, Subtree(tree), heldOut.features),
                                   scores[score].begin(),
                                   [&](double sum, double step) { return sum + rate * step; });
        }
        if (const double loss = boostedLoss(heldOut.target, scores); loss < least) {
            least = loss;
            best = rounds;
        }
    }
    return best;
}

} // namespace

TunedPtr tunedTree(const Sample& sample, const Folds& inner, const std::stop_token& stop) {
    const PrunedTree fit = fitPrunedTree(sample, {}, {}, inner, stop);
    return std::make_shared<TunedTree>(asTree(fit.tree, fit.chosen.subtree));
}

TunedPtr tunedForest(const Sample& sample, const TuningOptions& options, const std::stop_token& stop) {
    return std::make_shared<GrownForest>(sample, options, stop);
}

TunedPtr tunedBoosting(const Sample& sample, double rate, const Folds& inner, const std::stop_token& stop) {
    return std::make_shared<TunedBoosting>(sample, rate, bestRounds(sample, rate, inner.split(0), stop),
                                           stop);
}

} // namespace sentei::detail
