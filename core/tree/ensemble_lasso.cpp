#include "core/tree/ensemble_lasso.h"

#include "core/data/parallel_for.h"
#include "core/tree/detail/compact_tree.h"
#include "core/tree/mean_loss.h"
#include "core/tree/route.h"
#include "core/tree/rules.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

namespace sentei {
namespace {

Boosting ensembleForDictionary(const Sample& sample, const EnsembleLassoOptions& options,
                               const std::stop_token& stop) {
    if (sample.target.levels.size() > 2) {
        throw std::invalid_argument("the lasso over an ensemble takes numbers or two classes");
    }
    Boosting ensemble(sample, options.boosting, stop);
    ensemble.growTo(options.trees, stop);
    return ensemble;
}

/// By node, as `BasisFunction` counts them.
std::vector<std::vector<double>> basisColumnsOf(const Tree& tree, EnsembleBasis basis,
                                                const Table& features) {
    return basis == EnsembleBasis::Rules ? ruleColumns(tree, features)
                                         : std::vector(1, predict(tree, Subtree(tree), features));
}

std::vector<BasisFunction> distinctBasisFunctions(const Boosting& ensemble, EnsembleBasis basis,
                                                  const Table& features) {
    struct Candidate {
        BasisFunction function;
        /// Its clauses, then its rows.
        std::pair<std::size_t, int> size;
        std::vector<double> pattern;
    };
    std::vector<Candidate> candidates;
    for (int round = 0; round < ensemble.size(); ++round) {
        const Tree& tree = ensemble.tree(round);
        std::vector<std::vector<double>> columns = basisColumnsOf(tree, basis, features);
        for (int node = 0; node < std::ssize(columns); ++node) {
            if ((node == 0) != (basis == EnsembleBasis::Trees) || tree.nodes.front().isLeaf()) {
                continue;
            }
            std::vector<double>& pattern = columns[node];
            // A rule and its complement get the same pattern: the one that starts with 0.
            if (node > 0 && pattern.front() == 1) {
                std::ranges::transform(pattern, pattern.begin(), [](double holds) { return 1 - holds; });
            }
            candidates.push_back(
                {{round, node}, {clausesOf(tree, node).size(), tree.nodes[node].rows}, std::move(pattern)});
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::size);
    std::set<std::vector<double>> seen;
    std::vector<BasisFunction> kept;
    for (Candidate& candidate : candidates) {
        if (seen.insert(std::move(candidate.pattern)).second) {
            kept.push_back(candidate.function);
        }
    }
    return kept;
}

} // namespace

std::vector<double> BasisWeights::predict(const Table& columns, std::size_t rowCount) const {
    std::vector<double> sums(rowCount, intercept);
    for (std::size_t column = 0; column < weights.size(); ++column) {
        if (const double weight = weights[column]; weight != 0) {
            std::ranges::transform(sums, columns.columns[column].values, sums.begin(),
                                   [weight](double sum, double value) { return sum + weight * value; });
        }
    }
    return sums;
}

double BasisWeights::error(const Table& columns, const Column& target) const {
    std::vector<double> predictions = predict(columns, target.values.size());
    if (target.isCategory()) {
        std::ranges::transform(predictions, predictions.begin(), [](double y) { return y > 0.5 ? 1 : 0; });
    }
    return static_cast<double>(meanLoss(target, predictions));
}

double BasisWeights::loss(const Table& columns, const Column& target) const {
    const std::size_t rowCount = target.values.size();
    const auto error = static_cast<double>(meanLoss({.values = target.values}, predict(columns, rowCount)));
    return error / 2 * static_cast<double>(rowCount);
}

BasisWeights BasisWeights::refitted(const Table& columns, const Column& target,
                                    const std::stop_token& stop) const {
    Sample kept{{}, {.values = target.values}};
    for (std::size_t column = 0; column < weights.size(); ++column) {
        if (weights[column] != 0) {
            kept.features.columns.push_back(columns.columns[column]);
        }
    }
    const LinearModel model = LinearProblem(std::move(kept), {.standardize = false}, stop).fit({}, 0, stop);
    const std::vector<double> coefficients = model.coefficients();
    BasisWeights refit{model.intercept(), weights};
    std::size_t next = 0;
    for (double& weight : refit.weights) {
        if (weight != 0) {
            weight = coefficients[next++];
        }
    }
    return refit;
}

EnsembleLasso::EnsembleLasso(const Sample& sample, const EnsembleLassoOptions& options,
                             const std::stop_token& stop)
    : basis_(options.basis), ensemble_(ensembleForDictionary(sample, options, stop)),
      dictionary_(distinctBasisFunctions(ensemble_, options.basis, sample.features)),
      problem_({columns(sample.features), {.values = sample.target.values}}, {.standardize = false}, stop) {}

Table EnsembleLasso::columns(const Table& features) const {
    Table table{std::vector<Column>(dictionary_.size())};
    parallelFor(ensemble_.size(), [&](int round) {
        std::vector<std::vector<double>> ofNodes = basisColumnsOf(ensemble_.tree(round), basis_, features);
        for (std::size_t column = 0; column < dictionary_.size(); ++column) {
            if (dictionary_[column].tree == round) {
                table.columns[column].values = std::move(ofNodes[dictionary_[column].node]);
            }
        }
    });
    return table;
}

std::vector<double> EnsembleLasso::predict(const BasisWeights& fit, const Table& features) const {
    std::map<int, std::vector<double>> weightsByTree;
    for (std::size_t column = 0; column < dictionary_.size(); ++column) {
        if (const auto [round, node] = dictionary_[column]; fit.weights[column] != 0) {
            weightsByTree.try_emplace(round, ensemble_.tree(round).nodes.size()).first->second[node] =
                fit.weights[column];
        }
    }
    std::vector<double> sums(features.rowCount(), fit.intercept);
    std::vector<int> rows(sums.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (auto& [round, weights] : weightsByTree) {
        const Tree& tree = ensemble_.tree(round);
        // Parents come first, so each node ends with the sum of the weights on the way to it.
        for (std::size_t node = 1; node < weights.size(); ++node) {
            weights[node] += weights[tree.nodes[node].parent];
        }
        const std::vector<int> leaves = detail::CompactTree(tree).leavesOf(features, rows);
        for (std::size_t row = 0; row < sums.size(); ++row) {
            sums[row] +=
                weights[leaves[row]] * (basis_ == EnsembleBasis::Trees ? tree.nodes[leaves[row]].value : 1);
        }
    }
    return sums;
}

std::vector<double> EnsembleLasso::lambdaGrid() const {
    // The linear grid spans four decades. In the last, a dictionary this wide only learns the rows by heart.
    constexpr int stepsPerDecade = 20;
    std::vector<double> grid = problem_.lambdaGrid({PenaltyKind::Lasso}, 4 * stepsPerDecade + 1);
    grid.resize(3 * stepsPerDecade + 1);
    return grid;
}

std::vector<BasisWeights> EnsembleLasso::fitEach(std::span<const double> lambdas,
                                                 const std::stop_token& stop) const {
    std::vector<BasisWeights> fits;
    for (const LinearModel& model : problem_.fitEach({PenaltyKind::Lasso}, lambdas, stop)) {
        fits.push_back({model.intercept(), model.coefficients(), model.converged()});
    }
    return fits;
}

int offeredRules(const Boosting& ensemble) {
    int rules = 0;
    for (int round = 0; round < ensemble.size(); ++round) {
        rules += static_cast<int>(ensemble.tree(round).nodes.size()) - 1;
    }
    return rules;
}

std::vector<double> ensembleLassoLosses(const Sample& sample, const EnsembleLassoOptions& options,
                                        std::span<const double> lambdas, const RowSplit& rows,
                                        const std::stop_token& stop) {
    const EnsembleLasso lasso(takeRows(sample, rows.train), options, stop);
    const Sample heldOut = takeRows(sample, rows.test);
    const Table columns = lasso.columns(heldOut.features);
    const double share = static_cast<double>(rows.train.size()) / static_cast<double>(sample.rowCount());
    std::vector<double> prices(lambdas.size());
    std::ranges::transform(lambdas, prices.begin(), [share](double lambda) { return lambda * share; });
    std::vector<double> sums;
    for (const BasisWeights& fit : lasso.fitEach(prices, stop)) {
        sums.push_back(fit.error(columns, heldOut.target) * static_cast<double>(rows.test.size()));
    }
    return sums;
}

CvCurve crossValidateEnsembleLasso(const Sample& sample, const EnsembleLassoOptions& options,
                                   std::span<const double> lambdas, const Folds& folds,
                                   const std::stop_token& stop) {
    return crossValidate(
        folds,
        [&](const RowSplit& rows) { return ensembleLassoLosses(sample, options, lambdas, rows, stop); },
        stop);
}

} // namespace sentei
