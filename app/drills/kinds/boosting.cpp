#include "core/tree/boosting.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/tree/rules.h"

#include <cmath>

namespace sentei::drills::boosting {

SENTEI_TRANSLATION_CONTEXT(BoostingDrills)

/// The rate, and four targets whose halves have whole means.
Givens<double, Numbers> drawRound(Random& random) {
    const double rate = oneOf(random, {0.1, 0.2, 0.5});
    const int centre = between(random, 9, 20);
    const int rise = oneOf(random, {-6, -5, -4, 4, 5, 6});
    Numbers targets;
    for (const int half : {centre - rise, centre + rise}) {
        const int offset = between(random, -2, 2);
        targets.push_back(half - offset);
        targets.push_back(half + offset);
    }
    return {rate, targets};
}

Question askRound(double rate, const Numbers& targets) {
    const Sample sample = numberedRows(targets);
    const auto afterOneRound = [&](double atRate) {
        Boosting model(sample, {.rate = atRate, .minLeaf = 1, .leaves = 2});
        model.growTo(1);
        return model;
    };
    const Boosting model = afterOneRound(rate);
    const Numbers errors = model.errors(sample);
    const Tree& stump = model.tree(0);
    return {
        .prompt = filled(
            tr("Boosting for squared error starts from the mean of $y$. Its first tree is a stump that splits at $x ≤ %1$, and the rate is $ν = %2$. What is the training error, $(1/N)Σ(y − f)²$, after that round?"),
            stump.nodes[0].split.threshold, rate),
        .figures = {rowsFigure({sample.features.columns[0], sample.target})},
        .answer = errors[1],
        .slips = {{afterOneRound(1).errors(sample)[1], "rate-left-out"},
                  {errors[0], "root-mean-predicted"},
                  {errors[1] * static_cast<double>(targets.size()), "leaf-errors-not-averaged"}},
        .solution = filled(
            tr("The mean is $%1$, so the residuals are $(%2)$. The stump’s leaves are their means, $%3$ and $%4$, and the fit moves by $%5$ times those. The residuals become $(%6)$, whose mean square is $%7$."),
            model.start()[0], model.residuals(0)[0], stump.nodes[1].value, stump.nodes[2].value, rate,
            model.residuals(1)[0], errors[1]),
        .showMe = onSample(sample, {{"rounds", 1.0}, {"leaves", 2.0}, {"rate", rate}, {"min_leaf", 1.0}},
                           "train_error")};
}

Givens<double, double> drawSizes(Random& random) {
    return {between(random, 2, 10), 50 * between(random, 1, 4)};
}

Question askOrder(double leaves, double rounds) {
    const double answer = mostClauses(static_cast<int>(leaves));
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("Boosting adds up $M = %1$ trees, each with $J = %2$ leaves. At most how many features can act together in one term of the model? Count 1 for a purely additive model."),
             rounds, leaves),
         .answer = answer,
         .slips = {{leaves, "leaves-as-order"},
                   {std::ceil(std::log2(leaves)), "tree-taken-as-balanced"},
                   {rounds * answer, "rounds-raise-order"}},
         .solution = filled(
             tr("A tree of $J$ leaves has $J − 1 = %1$ splits, and all of them may lie on the way to one leaf, each on another feature. Adding trees adds terms, but never joins more features in one."),
             answer),
         .showMe = {.values = {{"data", QString("friedman")}, {"leaves", leaves}, {"rounds", rounds}},
                    .readout = "interaction_order"}});
}

std::vector<Kind> kinds() {
    return {makeKind("boosting-step", Form::Number, drawRound, askRound),
            makeKind("interaction-order", Form::Number, drawSizes, askOrder)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"boosting-sum", tr("Boosting, after M trees")}};
}

} // namespace sentei::drills::boosting
