#include "app/drills/problems/stumps.h"

#include <cmath>

namespace sentei::drills::splitting_problems {

SENTEI_TRANSLATION_CONTEXT(SplittingProblems)

/// The rows of the classes A and B in the node, and in the left child of each of two splits. No count has a
/// prime factor above 7.
Givens<Numbers, Numbers, Numbers> drawTwoSplits(Random& random) {
    const double ofA = oneOf(random, {6, 7, 9, 10});
    const auto drawLeft = [&](int rows) {
        const double leftOfA = between(random, 0, rows);
        return Numbers{leftOfA, rows - leftOfA};
    };
    return {Numbers{ofA, 16 - ofA}, drawLeft(8), drawLeft(oneOf(random, {4, 6}))};
}

Worked entropyOf(const Numbers& counts) {
    return impurityOf(Impurity::Entropy, counts);
}

Problem askGains(const Numbers& node, const Numbers& firstLeft, const Numbers& secondLeft) {
    const std::array children{firstLeft, plusMultiple(node, -1, firstLeft), secondLeft,
                              plusMultiple(node, -1, secondLeft)};
    if (std::ranges::any_of(children, [](const Numbers& counts) { return std::ranges::min(counts) < 0; })) {
        return {};
    }
    const auto shareOf = [&](std::size_t child) { return Worked(total(children[child])) / 16; };
    const auto giniOf = [&](std::size_t child) { return impurityOf(Impurity::Gini, children[child]); };
    Sample sample = groupedClasses({children[0], children[1]});
    sample.features.columns = {
        {"x1", rescaled(sample.features.columns[0].values, 1, -1)},
        {"x2", rescaled(groupedClasses({children[2], children[3]}).features.columns[0].values, 1, -1)}};
    Problem problem{
        .prompt = tr(
            "A node holds 16 rows of the classes A and B. It can be split on $x₁$ or on $x₂$, each of which is 0 or 1. Take $log₂3 = 1.58496$, $log₂5 = 2.32193$ and $log₂7 = 2.80735$."),
        .figures = {gridFigure(tr("Rows by class"), {{{}, "A", "B"},
                                                     gridLine("x₁ = 0", children[0]),
                                                     gridLine("x₁ = 1", children[1]),
                                                     gridLine("x₂ = 0", children[2]),
                                                     gridLine("x₂ = 1", children[3])})},
        .showMe = onSample(sample, {}, {})};
    const Worked ofA = Worked(node[0]) / 16;
    const Worked ofB = Worked(node[1]) / 16;
    const Worked gini =
        addPart(problem, {.prompt = tr("What is the node’s Gini impurity?"),
                          .hints = {tr("Add the two children of either split to get the node’s rows.")},
                          .formula = "Q = 1 − Σp²",
                          .working = 1 - squareOf(ofA) - squareOf(ofB),
                          .answer = impurityOf(Impurity::Gini, node),
                          .slips = {{squareOf(ofA) + squareOf(ofB), "purity-for-impurity"},
                                    {impurityOf(Impurity::Misclassification, node), "impurities-confused"}}});
    const QString weigh =
        tr("Weight each child’s impurity by its share of the rows, and subtract both from the node’s.");
    const auto addGain = [&](const QString& feature, std::size_t left) {
        const Worked gain = gini - shareOf(left) * giniOf(left) - shareOf(left + 1) * giniOf(left + 1);
        return addPart(
            problem,
            {.prompt = filled(tr("By how much does the split on $%1$ lower the Gini impurity?"), feature),
             .marks = 2,
             .hints = {tr("Find each child’s impurity first."), weigh},
             .working = gain,
             .slips = {{gini - gain, "gain-and-remainder-confused"},
                       {gini - (giniOf(left) + giniOf(left + 1)) / 2, "children-unweighted"}},
             .explanation =
                 filled(tr("The children’s impurities are %1 and %2."), giniOf(left), giniOf(left + 1))});
    };
    const Worked firstGain = addGain("x₁", 0);
    const Worked secondGain = addGain("x₂", 2);
    const auto wrongRows = [&](int side) {
        return Worked({firstGain, secondGain}, [children, side](const Numbers& gains) {
            return std::ranges::min(children[(gains[0] > gains[1] ? 0 : 2) + side]);
        });
    };
    addPart(
        problem,
        {.prompt = tr(
             "The split with the larger gain is made, and each leaf predicts its commoner class. What share of the 16 rows is misclassified?"),
         .hints = {tr("In each leaf, the rows of the rarer class are wrong.")},
         .working = (wrongRows(0) + wrongRows(1)) / 16,
         .slips = {{1 - (wrongRows(0) + wrongRows(1)) / 16, "purity-for-impurity"}},
         .explanation = filled(tr("The split on $%1$ gains more."),
                               QString(firstGain.value() > secondGain.value() ? "x₁" : "x₂"))});
    const Worked entropy = addPart(
        problem,
        {.prompt = tr("What is the node’s entropy before any split, in bits?"),
         .hints = {tr("The logarithm of a share is that of its numerator less that of its denominator.")},
         .formula = "H = Σp log₂(1/p)",
         .working = ofA * log2Of(16 / Worked(node[0])) + ofB * log2Of(16 / Worked(node[1])),
         .answer = entropyOf(node).value(),
         .slips = {{entropyOf(node) * lnOf(2), "natural-log"}, {0 - entropyOf(node), "entropy-sign"}}});
    const Worked remaining = shareOf(0) * entropyOf(children[0]) + shareOf(1) * entropyOf(children[1]);
    addPart(problem, {.prompt = tr("What is the information gain of the split on $x₁$, in bits?"),
                      .marks = 2,
                      .hints = {tr("Find each child’s impurity first."), weigh},
                      .working = entropy - remaining,
                      .slips = {{remaining, "gain-and-remainder-confused"},
                                {(entropy - remaining) * lnOf(2), "natural-log"}},
                      .explanation = filled(tr("The children’s entropies are %1 and %2."),
                                            entropyOf(children[0]).value(), entropyOf(children[1]).value())});
    const bool isPlain = std::min({firstGain.value(), secondGain.value(),
                                   std::abs(firstGain.value() - secondGain.value())}) > 0.02;
    return isPlain ? problem : Problem();
}

/// Six targets with a whole mean, and an x to predict at.
Givens<Numbers, double> drawTargets(Random& random) {
    const int slope = oneOf(random, {-1, 1, 2});
    Numbers targets = plusMultiple(drawWholes(random, 6, 9, 15), slope, {0, 1, 2, 3, 4, 5});
    targets.back() -= std::remainder(total(targets), 6);
    return {targets, oneOf(random, {1.2, 2.8, 4.2, 5.8})};
}

double squaresInLeaf(const Numbers& targets, double threshold, double x) {
    const Numbers leaf = leafTargets(targets, threshold, x);
    return static_cast<double>(leaf.size()) * covariance(leaf, leaf);
}

Problem askRegressionTree(const Numbers& y, double at) {
    if (!splitsPlainly(y, 2)) {
        return {};
    }
    const Sample sample = numberedRows(y);
    const ThresholdGain best = rankedCuts(y, 2).front();
    const auto squaresAt = [&](const Worked& threshold) {
        return sumOver(2, [&](std::size_t side) {
            return Worked({threshold}, [y, side](const Numbers& cut) {
                return squaresInLeaf(y, cut[0], side == 0 ? 1 : 6);
            });
        });
    };
    Problem problem{
        .prompt = tr(
            "A regression tree makes one split of these six rows, by squared error. Each leaf must hold at least two rows. The threshold is midway between two neighbouring values of $x$."),
        .figures = {rowsFigure({sample.features.columns[0], sample.target})},
        .showMe = onSample(sample, {{"threshold", best.threshold}}, {})};
    const Worked before =
        addPart(problem, {.prompt = tr("What is the sum of squared errors before the split?"),
                          .hints = {tr("A node predicts the mean of its rows.")},
                          .formula = "Σ(y − ȳ)²",
                          .working = sumOfSquares(centredOnMean(y)),
                          .slips = {{covariance(y, y), "sum-mean-swapped"}},
                          .explanation = filled(tr("The mean is $ȳ = %1$."), mean(y))});
    const Worked threshold = addPart(
        problem, {.prompt = tr("What is the best threshold?"),
                  .marks = 3,
                  .hints = {tr("Only three thresholds leave two rows on both sides."),
                            tr("For each, add up the squared errors about the two leaves’ own means.")},
                  .formula = "t",
                  .working = best.threshold,
                  .slips = {{3.5, "split-at-median"}},
                  .explanation = filled(
                      tr("The thresholds 2.5, 3.5 and 4.5 leave the sums of squares %1. The least wins."),
                      Numbers{squaresAt(2.5).value(), squaresAt(3.5).value(), squaresAt(4.5).value()})});
    const Numbers leaf = leafTargets(y, best.threshold, at);
    addPart(problem,
            {.prompt = filled(tr("What does the tree predict at $x = %1$?"), at),
             .hints = {tr("Find the leaf that this $x$ falls in.")},
             .formula = "ŷ",
             .working = leafMean({y.begin(), y.end()}, threshold, at),
             .slips = {{mean(y), "root-mean-predicted"},
                       {mean(leafTargets(y, best.threshold, at < best.threshold ? 6 : 1)), "yes-no-swapped"}},
             .explanation = filled(tr("Its leaf holds the targets %1, and predicts their mean."), leaf)});
    const Worked after =
        addPart(problem, {.prompt = tr("What is the tree’s mean squared error on the six rows?"),
                          .hints = {tr("Add both leaves’ squared errors, and divide by all the rows.")},
                          .formula = "MSE",
                          .working = squaresAt(threshold) / 6,
                          .answer = covariance(y, y) - best.gain,
                          .slips = {{squaresAt(threshold), "leaf-errors-not-averaged"},
                                    {best.gain, "gain-and-remainder-confused"}},
                          .readout = "weighted_impurity"});
    addPart(
        problem,
        {.prompt = tr(
             "A tree costs its sum of squared errors plus $α$ for each leaf. From what $α$ on is the split pruned away?"),
         .marks = 2,
         .hints = {tr("Set the cost of one leaf equal to the cost of two.")},
         .formula = "α",
         .working = before - 6 * after,
         .answer = 6 * best.gain,
         .slips = {{3 * best.gain, "link-over-all-leaves"}, {best.gain, "sum-mean-swapped"}},
         .explanation =
             tr("The split adds one leaf, so it pays while $α$ is below the fall in the sum of squares.")});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("two-splits-compared", drawTwoSplits, askGains),
            makeProblemKind("regression-tree-by-hand", drawTargets, askRegressionTree)};
}

} // namespace sentei::drills::splitting_problems
