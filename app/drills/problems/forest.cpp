#include "app/drills/problem_toolkit.h"
#include "core/tree/averaging.h"
#include "core/tree/grow.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::forest_problems {

SENTEI_TRANSLATION_CONTEXT(ForestProblems)

/// For each tree, the rows that it drew, counted from 1.
using Bags = std::vector<Numbers>;

std::vector<std::size_t> treesWithout(const Bags& bags, std::size_t row) {
    std::vector<std::size_t> trees;
    for (std::size_t tree = 0; tree < bags.size(); ++tree) {
        if (std::ranges::count(bags[tree], static_cast<double>(row + 1)) == 0) {
            trees.push_back(tree);
        }
    }
    return trees;
}

/// The targets, four bootstrap samples, and the trees' ρ and σ². Every row is out of one bag or two, and the
/// second row is out of two.
Givens<Numbers, Bags, double, double> drawBags(Random& random) {
    const int rows = between(random, 4, 5);
    Bags bags(4);
    for (bool isUsable = false; !isUsable;) {
        for (Numbers& bag : bags) {
            bag = drawWholes(random, rows, 1, rows);
            std::ranges::sort(bag);
        }
        isUsable = treesWithout(bags, 1).size() == 2;
        for (int row = 0; row < rows; ++row) {
            const std::size_t trees = treesWithout(bags, row).size();
            isUsable = isUsable && trees >= 1 && trees <= 2;
        }
    }
    return {rescaled(drawWholes(random, rows, 2, 9), 2), bags, drawTenths(random, 2, 6),
            oneOf(random, {8, 10, 20})};
}

Problem askBagging(const Numbers& y, const Bags& bags, double rho, double variance) {
    const Sample sample = numberedRows(y);
    const auto rows = static_cast<double>(y.size());
    std::vector<Numbers> predictions;
    predictions.reserve(bags.size());
    std::vector<QStringList> lines{gridLine(tr("Row"), sample.features.columns[0].values) << tr("Rows drawn"),
                                   gridLine("y", y) << QString()};
    for (const Numbers& bag : bags) {
        const Numbers indices = rescaled(bag, 1, -1);
        const Tree tree =
            growTree(takeRows(sample, std::vector<int>(indices.begin(), indices.end())), {.minLeaf = 1});
        predictions.push_back(predict(tree, Subtree(tree), sample.features));
        lines.push_back(
            gridLine(filled(tr("Tree %1"), static_cast<double>(predictions.size())), predictions.back())
            << shown(bag));
    }
    const auto outOfBag = [&](std::size_t row) {
        const std::vector<std::size_t> trees = treesWithout(bags, row);
        return sumOver(trees.size(), [&](std::size_t index) { return predictions[trees[index]][row]; }) /
               static_cast<double>(trees.size());
    };
    const auto bagged = [&](std::size_t row) {
        return sumOver(bags.size(), [&](std::size_t tree) { return predictions[tree][row]; }) / 4;
    };
    Problem problem{
        .prompt = filled(
            tr("Four regression trees are bagged on $N = %1$ rows. The table gives each row’s target, each tree’s prediction for each row, and the bootstrap sample that each tree was grown on."),
            rows),
        .figures = {gridFigure(tr("The trees’ predictions"), lines)},
        .showMe = onSample(sample, {}, {})};
    addPart(
        problem,
        {.prompt = tr(
             "Before a bootstrap sample is drawn, what is the probability that it will leave out a given row?"),
         .hints = {tr("The sample is $N$ independent draws with replacement, and each must miss the row.")},
         .formula = "P = (1 − 1/N)^N",
         .working = Worked(
             {1 - 1 / Worked(rows), rows}, [](const Numbers& each) { return std::pow(each[0], each[1]); },
             "(%1)^%2"),
         .slips = {{1 - std::pow(1 - 1 / rows, rows), "bootstrap-misread"},
                   {1 - 1 / rows, "bootstrap-misread"}}});
    const Worked all =
        addPart(problem, {.prompt = tr("What is the bagged prediction for row 2?"),
                          .hints = {tr("For regression, bagging takes the mean of all the trees.")},
                          .formula = "ŷ",
                          .working = bagged(1)});
    const std::vector<std::size_t> unseen = treesWithout(bags, 1);
    const Worked own = addPart(problem, {.prompt = tr("What is the out-of-bag prediction for row 2?"),
                                         .marks = 2,
                                         .hints = {tr("Use only the trees whose samples lack that row.")},
                                         .formula = "ŷ",
                                         .working = outOfBag(1),
                                         .slips = {{all, "in-bag-trees-counted"}},
                                         .explanation = filled(tr("Trees %1 and %2 did not draw row 2."),
                                                               static_cast<double>(unseen[0] + 1),
                                                               static_cast<double>(unseen[1] + 1))});
    const Worked squares = sumOver(y.size(), [&](std::size_t row) {
        return squareOf(y[row] - (row == 1 ? own : resultOf(outOfBag(row))));
    });
    addPart(
        problem,
        {.prompt = tr("What is the out-of-bag estimate of the mean squared error?"),
         .marks = 3,
         .hints = {tr("Find every row’s out-of-bag prediction, and compare it with that row’s target.")},
         .formula = "MSE",
         .working = squares / rows,
         .slips = {{sumOver(y.size(), [&](std::size_t row) { return squareOf(y[row] - bagged(row)); }) / rows,
                    "in-bag-trees-counted"},
                   {squares, "sum-mean-swapped"}},
         .explanation = tr("Each row is scored only by trees that never saw it.")});
    addPart(
        problem,
        {.prompt = filled(
             tr("Suppose that, over training sets, each tree’s prediction at a point has the variance $σ² = %1$, and any two correlate by $ρ = %2$. What is the variance of the mean of the four?"),
             variance, rho),
         .marks = 2,
         .hints = {tr("Averaging $B$ trees reduces only the part of the variance that they do not share.")},
         .formula = "Var = ρσ² + (1 − ρ)σ²/B",
         .working = Worked(rho) * variance + (1 - Worked(rho)) * variance / 4,
         .answer = varianceOfAverage(rho, variance, 4),
         .slips = {{variance / 4, "trees-taken-as-independent"},
                   {rho * variance, "variance-floor-only"},
                   {varianceOfAverage(1 - rho, variance, 4), "rho-terms-swapped"}}});
    return all.value() == own.value() ? Problem() : problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("bagging-out-of-bag", drawBags, askBagging)};
}

} // namespace sentei::drills::forest_problems
