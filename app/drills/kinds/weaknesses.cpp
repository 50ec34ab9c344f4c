#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/additive/mars.h"
#include "core/data/tree_examples.h"
#include "core/tree/grow.h"
#include "core/tree/subtree.h"
#include "widgets/model/number_text.h"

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
        sum << filled("%1·I(x%2 < %3)", stepTerm(term).height, ui::subscript(term + 1),
                      stepTerm(term).threshold);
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

// The smooth rivals of a tree.

/// The intercept and three weights, the knots of x1 and x2, and a case.
Givens<Numbers, Numbers, Numbers> drawHinges(Random& random) {
    const Numbers weights{1.0 * between(random, 5, 12), 1.0 * between(random, 2, 4),
                          1.0 * between(random, 2, 5), oneOf(random, {0.5, 1.5, 2.0})};
    const Numbers knots{1.0 * between(random, 4, 6), 1.0 * between(random, 3, 5)};
    return {weights,
            knots,
            {knots[0] + oneOf(random, {-3, -2, 2, 3, 4}), knots[1] + oneOf(random, {-2, 1, 2, 4})}};
}

Question askMars(const Numbers& weights, const Numbers& knots, const Numbers& x) {
    const Hinge rising{0, knots[0], true};
    const Hinge falling{0, knots[0], false};
    const Hinge second{1, knots[1], true};
    const Mars model{
        {{{}, weights[0]}, {{rising}, weights[1]}, {{falling}, -weights[2]}, {{rising, second}, weights[3]}}};
    const double answer = model.predict({{{"x1", {x[0]}}, {"x2", {x[1]}}}}).front();
    const double past = x[0] - knots[0];
    const double product = weights[3] * rising.at(x[0]) * second.at(x[1]);
    const QString formula = filled("%1 + %2h(x₁ − %5) − %3h(%5 − x₁) + %4h(x₁ − %5)h(x₂ − %6)", weights[0],
                                   weights[1], weights[2], weights[3], knots[0], knots[1]);
    const Numbers hinges{rising.at(x[0]), falling.at(x[0]), second.at(x[1])};
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("A MARS model is $ŷ = %1$, with the hinge $h(u) = max(u, 0)$. What does it predict at $x₁ = %2$ and $x₂ = %3$?"),
             formula, x[0], x[1]),
         .answer = answer,
         .slips = {{weights[0] + (weights[1] + weights[2] + weights[3] * (x[1] - knots[1])) * past,
                    "hinge-not-cut"},
                   {answer - product, "smooth-model-misread"},
                   {answer - weights[0], "intercept-left-out"}},
         .solution = filled(
             tr("A hinge is 0 where its argument is negative: $h(x₁ − %1) = %3$, $h(%1 − x₁) = %4$ and $h(x₂ − %2) = %5$. So $ŷ = %6 = %7$."),
             knots[0], knots[1], hinges[0], hinges[1], hinges[2],
             filled("%1 + %2 × %5 − %3 × %6 + %4 × %5 × %7", weights[0], weights[1], weights[2], weights[3],
                    hinges[0], hinges[1], hinges[2]),
             answer),
         .showMe = {.values = {{"view", QString("smooth")}}}});
}

/// A term's values at x = 1 … 4, which sum to 0.
Numbers drawTerm(Random& random) {
    Numbers values{-drawTenths(random, 10, 30), drawTenths(random, -9, 9), drawTenths(random, 5, 20)};
    values.push_back(-total(values));
    return values;
}

/// The intercept, the two terms, and a row's x1 and x2.
Givens<double, Numbers, Numbers, int, int> drawAdditiveModel(Random& random) {
    return {between(random, 8, 15), drawTerm(random), drawTerm(random), between(random, 1, 4),
            between(random, 1, 4)};
}

Question askGam(double intercept, const Numbers& first, const Numbers& second, int x1, int x2) {
    const double ofFirst = first[x1 - 1];
    const double ofSecond = second[x2 - 1];
    const double answer = total({intercept, ofFirst, ofSecond});
    std::vector<QStringList> rows{{"x", "f₁(x)", "f₂(x)"}};
    for (int place = 0; place < std::ssize(first); ++place) {
        rows.push_back({shown(place + 1), shown(first[place]), shown(second[place])});
    }
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("A GAM is fitted to $x₁$ and $x₂$ by least squares, with the identity link. The table gives its two terms, each centred on the training rows, where $y$ has the mean $%1$. What does it predict at $x₁ = %2$ and $x₂ = %3$?"),
             intercept, x1, x2),
         .figures = {gridFigure(tr("The fitted terms"), rows)},
         .answer = answer,
         .slips = {{answer - intercept, "intercept-left-out"},
                   {intercept + ofFirst * x1 + ofSecond * x2, "term-taken-for-slope"},
                   {intercept + ofFirst * ofSecond, "smooth-model-misread"}},
         .solution = filled(
             tr("Since the terms are centred, the intercept is the mean of $y$. The model adds them: $ŷ = ȳ + f₁(x₁) + f₂(x₂) = %1 + %2 + %3 = %4$."),
             intercept, ofFirst, ofSecond, answer),
         .showMe = {.values = {{"view", QString("additive")}}}});
}

std::vector<Kind> kinds() {
    return {makeKind("additive-leaves", Form::Number, drawSteps, askLeaves),
            makeKind("mars-prediction", Form::Number, drawHinges, askMars),
            makeKind("gam-prediction", Form::Number, drawAdditiveModel, askGam)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"impurity-gini"}, {"impurity-bits"}, {"impurity-misclassification"}, {"split-gain"}};
}

} // namespace sentei::drills::weaknesses
