#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/data/tree_examples.h"
#include "core/tree/ensemble_lasso.h"

namespace sentei::drills::rules {

SENTEI_TRANSLATION_CONTEXT(RulesDrills)

Givens<int, int> drawSizes(Random& random) {
    return {between(random, 3, 6), between(random, 3, 9)};
}

Question askRuleCount(int leaves, int trees) {
    Boosting ensemble(additiveStepsSample(1, {.rows = 16, .noise = 1}), {.minLeaf = 1, .leaves = leaves});
    ensemble.growTo(trees);
    const double answer = offeredRules(ensemble);
    return {
        .prompt = filled(
            tr("Each node below a root gives one rule, a 0/1 column for the lasso. How many rules do %1 trees of %2 leaves each give, before duplicates and complements are dropped?"),
            trees, leaves),
        .answer = answer,
        .slips = {{static_cast<double>(trees * leaves), "rules-from-leaves-only"},
                  {answer / 2, "one-rule-a-split"},
                  {answer + trees, "root-as-rule"}},
        .solution = filled(
            tr("A tree of %1 leaves has %2 splits, and each makes two nodes. So there are $%3 × 2 × %2 = %4$ rules."),
            leaves, leaves - 1, trees, answer),
        .showMe = {.values = {{"trees", static_cast<double>(trees)}, {"leaves", static_cast<double>(leaves)}},
                   .readout = "offered_rules"}};
}

std::vector<Kind> kinds() {
    return {makeKind("rule-count", Form::Number, drawSizes, askRuleCount)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"linear-ridge"}, {"linear-lasso"}, {"boosting-sum"}};
}

} // namespace sentei::drills::rules
