#include "app/labs/rules/chosen_fit.h"

#include "app/labs/common/objective.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/target_digits.h"
#include "app/labs/common/tree_cost.h"
#include "app/labs/rules/lab.h"

#include <algorithm>

namespace sentei::labs::rules_lab {
namespace {

/// On the test rows.
struct Scores {
    double lasso = gap;
    double refit = gap;
    double ensemble = gap;
    RivalTree tree;
};

BasisWeights weightsAt(const RulePath& path, double lambda, std::span<const BasisWeights> gridFits,
                       const std::stop_token& stop) {
    const auto place = std::ranges::find(path.lambdas, lambda) - path.lambdas.begin();
    return place < std::ssize(gridFits) ? gridFits[place]
                                        : path.lasso.fitEach(std::array{lambda}, stop).front();
}

/// Only of a short list, since refitting a long one would slow a drag of λ.
double refitError(const ChosenFit& fit, const RuleTestErrors& test, const std::stop_token& stop) {
    const EnsembleData& data = *fit.path.data;
    constexpr std::size_t longestList = 20;
    return fit.survivors.size() > longestList
               ? gap
               : fit.lasso.refitted(fit.path.trainColumns, data.train.target, stop)
                     .error(test.columns, data.test.target);
}

QString sumTitle(const EnsembleData& data) {
    return data.root.classCount == 2
               ? tr("Their sum; 1 is %1").arg(QString::fromStdString(data.train.target.levels.back()))
               : tr("Their sum");
}

Plot sumMap(const ChosenFit& fit, const MapPlane& plane) {
    Plot map = predictionMap(plane, fit.path.data->root, fit.path.lasso.predict(fit.lasso, plane.cases));
    if (!fit.areTrees()) {
        addRuleShadows(map, plane, fit.path, fit.survivors, fit.shown);
    }
    return map;
}

Figure shownSurvivorFigure(const ChosenFit& fit) {
    const EnsembleData& data = *fit.path.data;
    if (fit.shown < 0) {
        return {"rule", tr("The intercept alone"), treeDiagram({data.root, Subtree(data.root), data.train})};
    }
    const Survivor& survivor = fit.survivors[fit.shown];
    if (!fit.areTrees()) {
        return {"rule", tr("Rule %1 as a 0/1 column").arg(fit.shown + 1), rulePlot(fit.path, survivor)};
    }
    const int round = fit.path.lasso.dictionary()[survivor.column].tree;
    const Tree& tree = fit.path.lasso.ensemble().tree(round);
    // Its leaves hold steps, which are numbers whatever the target is.
    return {"rule", tr("Tree %1 as a column").arg(round + 1),
            treeDiagram({tree, Subtree(tree), {data.train.features, {}}})};
}

std::vector<Readout> readouts(const ChosenFit& fit, const Scores& scores) {
    const EnsembleData& data = *fit.path.data;
    std::vector<double> weights;
    std::ranges::transform(fit.survivors, std::back_inserter(weights), &Survivor::weight);
    Readout kept = nonzeroReadout(weights);
    kept.label = fit.areTrees() ? tr("Trees kept") : tr("Rules kept");
    const bool rates = data.isClassification();
    return {
        kept,
        errorReadout("test_error", scores.lasso, tr("Lasso, test"), Role::Test, rates),
        testResult(
            errorReadout("tree_error", scores.tree.testError, tr("Pruned tree, test"), Role::Neutral, rates)),
        testResult(errorReadout("ensemble_error", scores.ensemble, tr("Ensemble, test"), Role::Rival, rates)),
        {.id = "intercept",
         .value = fit.lasso.intercept,
         .label = tr("Intercept w₀"),
         .digits = rates ? 3 : targetDigits(data.root, fit.lasso.intercept)},
        {"train_error", fit.lasso.error(fit.path.trainColumns, data.train.target)},
        testResult(Readout{"refit_error", scores.refit}),
        {"tree_leaves", static_cast<double>(scores.tree.leaves)},
        {"candidates", static_cast<double>(fit.lasso.weights.size())},
        {"offered_rules", static_cast<double>(offeredRules(fit.path.lasso.ensemble()))},
        {"lambda", fit.lambda},
        {"weights", weights}};
}

QString sentence(const ChosenFit& fit, const Scores& scores) {
    const EnsembleData& data = *fit.path.data;
    if (fit.lasso.weights.empty()) {
        return tr(
            "No tree found a split that lowers its error and leaves enough rows on each side, so there is no rule to choose.");
    }
    if (fit.survivors.empty()) {
        return tr(
            "At this λ the penalty holds every weight at 0, and the fit is a constant. Lower λ to let the strongest in.");
    }
    const QString kept = numberText(static_cast<double>(fit.survivors.size()));
    const QString offered = numberText(static_cast<double>(fit.lasso.weights.size()));
    const QString choice =
        (fit.areTrees() ? tr("Each tree is one column, and the lasso keeps %1 of %2.")
                        : tr("Each node is a 0/1 column, and the lasso keeps %1 of %2 distinct rules."))
            .arg(kept, offered);
    if (!data.hasTestRows()) {
        return choice + u' ' + tr("Hold out some rows to compare it with one tree and the ensemble.");
    }
    constexpr int mostDigits = 5;
    const int digits = std::min(mostDigits, std::max(digitsThatTellApart(scores.lasso, scores.tree.testError),
                                                     digitsThatTellApart(scores.lasso, scores.ensemble)));
    const auto text = [&](double error) {
        return data.isClassification() ? percentText(error) : numberText(error, digits);
    };
    return choice + u' ' +
           tr("Its test error is %1, against %2 for a pruned tree with %3 and %4 for the whole ensemble.")
               .arg(text(scores.lasso), text(scores.tree.testError), leavesText(scores.tree.leaves),
                    text(scores.ensemble));
}

} // namespace

ChosenFit::ChosenFit(const RulePath& rules, double strength, int shownNumber, const std::stop_token& stop,
                     std::span<const BasisWeights> gridFits)
    : path(rules), lambda(strength), lasso(weightsAt(path, lambda, gridFits, stop)),
      survivors(survivorsOf(lasso, path.trainColumns)),
      shown(std::min(shownNumber, static_cast<int>(survivors.size())) - 1) {}

Figure listFigure(const ChosenFit& fit) {
    return {"rules", fit.areTrees() ? tr("The trees that survive") : tr("The rules that survive"),
            survivorsGrid(fit.path, fit.survivors, fit.shown)};
}

Figure sumFigure(const ChosenFit& fit, const MapPlane& plane) {
    return {"fit", sumTitle(*fit.path.data), sumMap(fit, plane)};
}

std::vector<Figure> figuresOf(const ChosenFit& fit, const MapPlane& plane) {
    return {listFigure(fit), sumFigure(fit, plane), shownSurvivorFigure(fit)};
}

Frame frameOf(const ChosenFit& fit, const RuleTestErrors& test, const RivalTree& tree,
              const std::stop_token& stop) {
    const EnsembleData& data = *fit.path.data;
    const Scores scores{fit.lasso.error(test.columns, data.test.target), refitError(fit, test, stop),
                        test.ensemble, tree};
    Frame frame{
        .sentence = sentence(fit, scores),
        .readouts = readouts(fit, scores),
        .formulas = {
            {"rules-lasso", objectiveValues(fit.lasso.loss(fit.path.trainColumns, data.train.target),
                                            fit.lambda, Penalty{PenaltyKind::Lasso}.of(fit.lasso.weights))}}};
    frame.controls[lambdaKey.id] = {.value = fit.lambda,
                                    .stops = {fit.path.lambdas.rbegin(), fit.path.lambdas.rend()}};
    frame.controls[ruleKey.id] = {.value = std::max(fit.shown, 0) + 1.0,
                                  .stops = stopsUpTo(static_cast<int>(fit.survivors.size()))};
    data.describeIn(frame);
    if (!fit.lasso.converged) {
        frame.notices << tr("The solver did not converge at this λ, so the weights are not exact.");
    }
    return frame;
}

} // namespace sentei::labs::rules_lab
