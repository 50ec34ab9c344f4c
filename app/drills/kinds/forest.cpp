#include "core/tree/forest.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/data/tree_examples.h"
#include "core/tree/averaging.h"

namespace sentei::drills::forest {

SENTEI_TRANSLATION_CONTEXT(ForestDrills)

Givens<double, double> drawTrees(Random& random) {
    return {drawTenths(random, 1, 8), oneOf(random, {2, 4, 5, 10, 20, 25, 50})};
}

/// ρ is in whole tenths, which the lab lists.
Question askVariance(double rho, double trees) {
    const double answer = varianceOfAverage(rho, 1, trees);
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("At one point, each of $B = %1$ trees predicts with variance $σ²$, and any two correlate by $ρ = %2$. The variance of their mean is $cσ²$. What is $c$?"),
             trees, rho),
         .answer = answer,
         .slips = {{1 / trees, "trees-taken-as-independent"},
                   {rho, "variance-floor-only"},
                   {varianceOfAverage(1 - rho, 1, trees), "rho-terms-swapped"}},
         .solution = filled(
             tr("The variance is $ρσ² + (1 − ρ)σ²/B$, so $c = %1 + %2/%3 = %4$. No number of trees brings it below $ρ$. The lab works the same sum with the $ρ$ that it measures for a real forest."),
             rho, 1 - rho, trees, answer),
         .showMe = {.values = {{"view", QString("variance")}, {"trees", trees}, {"samples", 20.0}},
                    .readout = filled("variance_share_by_rho[%1]", 10 * rho)}});
}

Givens<int, bool> drawFeatures(Random& random) {
    return {between(random, 12, 40), random.below(2) == 0};
}

Question askCandidates(int features, bool hasClasses) {
    const Sample ofClasses = normalChainSample(features, 2, 0, {.rows = 30, .noise = 0.1});
    const Sample ofNumbers{ofClasses.features, {"y", ofClasses.target.values}};
    const double forClasses = Forest(ofClasses).columnsPerSplit();
    const double forNumbers = Forest(ofNumbers).columnsPerSplit();
    const double answer = hasClasses ? forClasses : forNumbers;
    const QString prompt =
        hasClasses
            ? tr("A random forest classifies by $p = %1$ features. By the usual default, rounded down, how many are candidates at each split?")
            : tr("A random forest predicts a number from $p = %1$ features. By the usual default, rounded down, how many are candidates at each split?");
    return {
        .prompt = filled(prompt, features),
        .answer = answer,
        .slips = {{hasClasses ? forNumbers : forClasses, "mtry-defaults-swapped"},
                  {static_cast<double>(features), "all-features-tried"}},
        .solution = filled(
            tr("The default is $⌊√p⌋ = %1$ for classes, and $⌊p/3⌋ = %2$ for numbers. So %3 features are drawn afresh at every split."),
            forClasses, forNumbers, answer),
        .showMe = onSample(hasClasses ? ofClasses : ofNumbers, {}, "mtry")};
}

std::vector<Kind> kinds() {
    return {makeKind("variance-of-forest", Form::Number, drawTrees, askVariance),
            makeKind("features-per-split", Form::Number, drawFeatures, askCandidates)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"forest-variance", tr("Variance of the mean of B trees")}};
}

} // namespace sentei::drills::forest
