#include "app/drills/problem_toolkit.h"
#include "core/tree/grow.h"
#include "core/tree/route.h"

#include <algorithm>

namespace sentei::drills::missing_problems {

SENTEI_TRANSLATION_CONTEXT(MissingProblems)

/// Ten rows whose y steps up with x₁. x₂ imitates the step but for a few rows, and so does 1 − x₃. Last comes
/// a case's x₂, which is its x₃ too, so that the two surrogates disagree about it.
Givens<Sample, double> drawImitators(Random& random) {
    const int leftRows = oneOf(random, {4, 6});
    Numbers side(10, 1);
    std::fill_n(side.begin(), leftRows, 0);
    const Numbers four = shuffled(random, {-2, -1, 1, 2});
    const Numbers six = shuffled(random, {-2, -1, 0, 0, 1, 2});
    Numbers y = leftRows == 4 ? four : six;
    std::ranges::copy(leftRows == 4 ? six : four, std::back_inserter(y));
    y = plusMultiple(y, between(random, 10, 20), side);
    Sample sample = numberedRows(rescaled(y, 1, between(random, 5, 12)));
    sample.features.columns = {
        {"x1", sample.features.columns[0].values}, {"x2", side}, {"x3", rescaled(side, -1, 1)}};
    const std::vector<int> flips = random.permutation(3);
    for (std::size_t column = 1; column <= 2; ++column) {
        const std::vector<int> rows = random.permutation(10);
        Numbers& values = sample.features.columns[column].values;
        for (const int row : std::span(rows).first(flips[column] + 1)) {
            values[row] = 1 - values[row];
        }
    }
    return {sample, random.below(2)};
}

Problem askSurrogates(const Sample& sample, double known) {
    const Tree tree = growTree(sample, {.minLeaf = 1, .maxDepth = 1});
    const TreeNode& root = tree.nodes[0];
    if (root.surrogates.size() != 2) {
        return {};
    }
    const std::vector<Column>& columns = sample.features.columns;
    const TreeNode& left = tree.nodes[root.left];
    const TreeNode& right = tree.nodes[root.right];
    const auto predicted = [&](double x2, double x3) {
        return predict(tree, Subtree(tree), {{{"x1", {gap}}, {"x2", {x2}}, {"x3", {x3}}}}).front();
    };
    Problem problem{
        .prompt = filled(
            tr("A regression tree has one split, which sends the rows with $x₁ ≤ %1$ left. Splits on $x₂$ and on $x₃$ serve as its surrogates. A surrogate sends the value 0 to whichever side agrees better."),
            root.split.threshold),
        .figures = {rowsFigure({{"x₁", columns[0].values},
                                {"x₂", columns[1].values},
                                {"x₃", columns[2].values},
                                sample.target})},
        .showMe = onSample(sample, {{"min_leaf", 4.0}}, {})};
    const auto addAgreement = [&](int column, const QString& name, const QString& direction) {
        const double agreement = root.surrogates[root.surrogates[0].split.column == column ? 0 : 1].agreement;
        return addPart(
            problem,
            {.prompt =
                 filled(tr("What is the agreement of the surrogate on $%1$, as a share of the rows?"), name),
             .hints = {tr("Count the rows that it sends the same way as the split on $x₁$."),
                       tr("Try both directions, and keep the better.")},
             .working = Worked(10 * agreement) / 10,
             .answer = agreement,
             .slips = {{1 - agreement, "disagreement-counted"}},
             .explanation = direction});
    };
    const Worked second = addAgreement(1, "x₂", tr("It agrees better when it sends $x₂ = 0$ left."));
    const Worked third = addAgreement(2, "x₃", tr("It agrees better when it sends $x₃ = 0$ right."));
    const Worked majority = std::max(left.rows, right.rows) / 10.0;
    addPart(
        problem,
        {.prompt = tr(
             "Sending every row with the majority also agrees on some rows. What share of that rule’s disagreements does the better surrogate remove? This is its adjusted agreement."),
         .marks = 2,
         .hints = {tr("The majority rule agrees on the rows of the larger child."),
                   tr("Divide the surrogate’s lead over that rule by the share that the rule gets wrong.")},
         .working = (largerOf(second, third) - majority) / (1 - majority),
         .slips = {{largerOf(second, third) - majority, "agreement-misjudged"}},
         .explanation = filled(tr("The majority rule’s agreement is %1."), majority.value())});
    const Numbers bySurrogate{predicted(known, gap), predicted(gap, known)};
    const QString leaves =
        filled(tr("The left leaf predicts its mean, %1, and the right leaf %2."), left.value, right.value);
    const double answer = predicted(known, known);
    addPart(problem,
            {.prompt = filled(
                 tr("A new case lacks $x₁$, and has $x₂ = %1$ and $x₃ = %1$. What does the tree predict?"),
                 known),
             .marks = 2,
             .hints = {tr("Surrogates are tried in order of agreement."),
                       tr("A node predicts the mean of its rows.")},
             .formula = "ŷ",
             .working = Worked(
                 {second, third},
                 [bySurrogate](const Numbers& each) { return bySurrogate[each[0] > each[1] ? 0 : 1]; }),
             .answer = answer,
             .slips = {{total(bySurrogate) - answer, "surrogates-out-of-order"},
                       {root.value, "root-mean-predicted"}},
             .explanation = leaves + u'\n' +
                            filled(tr("The surrogate on $%1$ agrees better, so it decides."),
                                   QString(second.value() > third.value() ? "x₂" : "x₃"))});
    addPart(problem,
            {.prompt = tr("Another case lacks all three features. What does the tree predict?"),
             .hints = {tr("With no surrogate to use, a case goes the way that most training rows went.")},
             .formula = "ŷ",
             .working = predicted(gap, gap),
             .slips = {{root.value, "root-mean-predicted"}},
             .explanation = leaves + u'\n' + tr("The case goes to the leaf with six rows.")});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("surrogates-by-hand", drawImitators, askSurrogates)};
}

} // namespace sentei::drills::missing_problems
