#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/data/tree_examples.h"
#include "core/tree/grow.h"
#include "core/tree/subtree.h"

namespace sentei::drills::weaknesses {

SENTEI_TRANSLATION_CONTEXT(WeaknessesDrills)

/// One row for each way in which the terms can be on or off.
Sample cornersOfSteps(int terms) {
    const std::size_t corners = std::size_t{1} << terms;
    Sample sample{.target = {"y", Numbers(corners)}};
    for (int term = 0; term < terms; ++term) {
        Column& x = sample.features.columns.emplace_back();
        for (std::size_t corner = 0; corner < corners; ++corner) {
            x.values.push_back(static_cast<double>((corner >> term) % 2));
            sample.target.values[corner] += stepTerm(term).at(x.values.back());
        }
    }
    return sample;
}

Givens<int, double> drawSteps(Random& random) {
    return {between(random, 2, 5), 50 * between(random, 3, 6)};
}

Question askLeaves(int terms, double rows) {
    QStringList sum;
    for (int term = 0; term < terms; ++term) {
        sum << filled("%1·I(x%2 < %3)", stepTerm(term).height, term + 1, stepTerm(term).threshold);
    }
    const double answer = Subtree(growTree(cornersOfSteps(terms), {.minLeaf = 1})).leafCount();
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("%1 rows of independent features are drawn around the function $%2$, where $I$ is 1 if its condition holds and 0 if not. How many leaves does one regression tree need to equal that function?"),
             rows, sum.join(u" + ")),
         .answer = answer,
         .slips = {{terms + 1.0, "one-split-a-term"},
                   {2.0 * terms, "one-split-a-term"},
                   {answer - 1, "size-not-in-leaves"}},
         .solution = filled(
             tr("Every branch must ask about each of the $k = %1$ terms, so each term doubles the leaves: $2ᵏ = %2$, however many rows there are. An additive model needs only the %1 terms."),
             terms, answer),
         .showMe = {.values = {{"view", QString("additive")},
                               {"terms", static_cast<double>(terms)},
                               {"points", rows}},
                    .readout = "leaves_needed"}});
}

std::vector<Kind> kinds() {
    return {makeKind("additive-leaves", Form::Number, drawSteps, askLeaves)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"impurity-gini"}, {"impurity-bits"}, {"impurity-misclassification"}, {"split-gain"}};
}

} // namespace sentei::drills::weaknesses
