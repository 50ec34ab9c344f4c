#include "app/drills/problem_toolkit.h"
#include "app/labs/common/tree_diagrams.h"
#include "core/data/class_scores.h"
#include "core/tree/pruned_fit.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::pruning_problems {

SENTEI_TRANSLATION_CONTEXT(PruningProblems)

// lupdate takes a qualified return type for the class of the function.
using ui::Figure;

/// The rows of A and B at x = 1 to 4. Neighbours favour different classes, so each becomes a leaf.
Givens<std::vector<Numbers>> drawBands(Random& random) {
    const Numbers sizes =
        shuffled(random, oneOf<Numbers>(random, {{5, 10, 15, 20}, {5, 5, 10, 20}, {5, 10, 10, 15}}));
    std::vector<Numbers> bands(4, Numbers(2));
    for (std::size_t band = 0; band < bands.size(); ++band) {
        bands[band][1 - band % 2] = between(random, 1, sizes[band] < 10 ? 2 : 3);
        bands[band][band % 2] = sizes[band] - bands[band][1 - band % 2];
    }
    return bands;
}

Numbers countsIn(const TreeNode& node) {
    return {1.0 * node.classCounts[0].rows, 1.0 * node.classCounts[1].rows};
}

Figure countsFigure(const Tree& tree) {
    ui::TreeDiagram diagram;
    for (int index = 0; const TreeNode& node : tree.nodes) {
        ui::TreeCard& card = diagram.cards.emplace_back(ui::TreeCard{.path = labs::nodePath(tree, index++),
                                                                     .left = node.left,
                                                                     .right = node.right,
                                                                     .style = {ui::Role::Neutral}});
        if (node.isLeaf()) {
            card.outcome = filled("A %1, B %2", countsIn(node)[0], countsIn(node)[1]);
        } else {
            card.subject = "x";
            card.condition = filled("≤ %1", node.split.threshold);
        }
    }
    return {"tree", tr("The tree"), diagram};
}

void addRootGain(Problem& problem, const Tree& tree) {
    const TreeNode& root = tree.nodes[0];
    const TreeNode& left = tree.nodes[root.left];
    const TreeNode& right = tree.nodes[root.right];
    const Worked remaining =
        Worked(left.rows) / root.rows * left.impurity + Worked(right.rows) / root.rows * right.impurity;
    addPart(
        problem,
        {.prompt = tr("By how much does the root’s split lower the Gini impurity?"),
         .marks = 2,
         .hints =
             {tr("Add up the leaves under each node, and find $1 − Σp²$ for the root and its two children."),
              tr("Weight each child’s impurity by its share of the rows, and subtract both from the node’s.")},
         .working = root.impurity - remaining,
         .slips = {{remaining, "gain-and-remainder-confused"},
                   {root.impurity - (left.impurity + right.impurity) / 2, "children-unweighted"}},
         .explanation = filled(
             tr("The rows of A and B are $(%1)$ at the root, $(%2)$ on the left and $(%3)$ on the right. Their impurities are %4."),
             countsIn(root), countsIn(left), countsIn(right),
             Numbers{root.impurity, left.impurity, right.impurity})});
}

/// Each split's critical α in the subtree, as lines of working.
QString linksOf(const Tree& tree, const Subtree& subtree) {
    const TreeCost whole = costOf(tree, subtree, PruneBy::Error);
    QString lines;
    for (int node = 0; node < std::ssize(tree.nodes); ++node) {
        if (subtree.isSplit(node)) {
            Subtree cut = subtree;
            cut.cut(tree, node);
            const TreeCost rest = costOf(tree, cut, PruneBy::Error);
            const Worked link = (Worked(rest.risk) - whole.risk) / (Worked(whole.leaves) - rest.leaves);
            lines +=
                filled("\n$x ≤ %1$: $%2 = %3$", tree.nodes[node].split.threshold, link.text(), link.value());
        }
    }
    return tr("Cutting a branch adds errors and saves leaves. For each split, the errors added for each leaf saved are as follows, and the least goes first.") +
           lines;
}

Problem askPruning(const std::vector<Numbers>& bands) {
    const Sample sample = groupedClasses(bands);
    const PrunedTree grown = fitPrunedTree(sample, {.minLeaf = 1}, {AlphaRule::Given, 0});
    const Tree& tree = grown.tree;
    const std::vector<PruningStep>& steps = grown.path.steps;
    const auto isTied = [](const TreeNode& node) { return countsIn(node)[0] == countsIn(node)[1]; };
    if (steps.size() < 3 || steps[0].leaves != 4 || steps[2].alpha - steps[1].alpha < 2 ||
        std::ranges::any_of(tree.nodes, isTied)) {
        return {};
    }
    const double alpha = std::floor((steps[1].alpha + steps[2].alpha) / 2) + 0.2;
    const Subtree kept = subtreeAtAlpha(tree, grown.path, alpha);
    Problem problem{
        .prompt = tr(
            "This tree was grown by Gini impurity. Each leaf shows its training rows of the classes A and B, and a node predicts its commoner class. Pruning minimises $C_α(T) = R(T) + α|T|$, where $R(T)$ counts the misclassified rows and $|T|$ the leaves."),
        .figures = {countsFigure(tree)},
        .showMe = onSample(sample, {{"min_leaf", 1.0}, {"alpha", alpha}}, {})};
    addRootGain(problem, tree);
    const Worked risk = addPart(
        problem, {.prompt = tr("What is $R(T)$ for the whole tree?"),
                  .hints = {tr("In each leaf, the rows of the rarer class are wrong.")},
                  .formula = "R(T)",
                  .working = sumOver(4, [&](std::size_t band) { return std::ranges::min(bands[band]); }),
                  .answer = steps[0].risk,
                  .slips = {{steps.back().risk, "risk-not-at-leaves"}}});
    const Worked firstAdded = steps[1].risk - risk;
    const Worked firstSaved = 4 - Worked(steps[1].leaves);
    const Worked first = addPart(
        problem,
        {.prompt = tr("As $α$ rises from 0, at what value is the first branch cut?"),
         .marks = 2,
         .hints = {tr("For each split, count the errors if it became a leaf."),
                   tr("Divide the errors added by the leaves saved, and take the least.")},
         .formula = "α₁",
         .working = firstAdded / firstSaved,
         .answer = steps[1].alpha,
         .slips = {{firstAdded / (firstSaved + 1), "link-over-all-leaves"}, {firstAdded, "link-not-divided"}},
         .explanation = linksOf(tree, Subtree(tree))});
    const Worked keptRisk = resultOf(risk + first * firstSaved);
    const Worked secondSaved = Worked(steps[1].leaves) - steps[2].leaves;
    addPart(problem,
            {.prompt = tr("At what $α$ is the next branch cut?"),
             .marks = 2,
             .hints = {tr("Start again from the pruned tree: its errors and its leaves have both changed.")},
             .formula = "α₂",
             .working = (steps[2].risk - keptRisk) / secondSaved,
             .answer = steps[2].alpha,
             .slips = {{(steps[2].risk - risk) / (4 - steps[2].leaves), "weakest-link-misjudged"},
                       {(steps[2].risk - keptRisk) / (secondSaved + 1), "link-over-all-leaves"}},
             .explanation = linksOf(tree, kept)});
    addPart(problem,
            {.prompt = filled(tr("What is $C_α$ for the best subtree at $α = %1$?"), alpha),
             .hints = {tr("Find where this $α$ lies among the values at which branches are cut.")},
             .formula = "C_α",
             .working = keptRisk + Worked(alpha) * steps[1].leaves,
             .answer = costOf(steps[1]).at(alpha),
             .slips = {{costOf(steps[0]).at(alpha), "leaves-underpriced"},
                       {costOf(steps[2]).at(alpha), "leaves-overpriced"}},
             .explanation = tr("This $α$ lies between $α₁$ and $α₂$, so only the first cut is made."),
             .readout = "cost"});
    const Outcomes calls = outcomesAt(sample.target, predict(tree, kept, sample.features), 0.5);
    addPart(
        problem,
        {.prompt = tr(
             "Draw up that subtree’s confusion matrix on the training rows, with B as the positive class. What is its precision?"),
         .marks = 2,
         .hints = {tr("The rows that are called positive are those in the leaves that predict B.")},
         .formula = "TP/(TP + FP)",
         .working = calls.truePositives / (Worked(calls.truePositives) + calls.falsePositives),
         .answer = calls.precision(),
         .slips = {{calls.recall(), "confusion-margin-swapped"}, {calls.accuracy(), "accuracy-for-rate"}},
         .explanation =
             filled(tr("The matrix has $TP = %1$, $FP = %2$, $FN = %3$ and $TN = %4$."), calls.truePositives,
                    calls.falsePositives, calls.falseNegatives, calls.trueNegatives)});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("tree-pruned-and-scored", drawBands, askPruning)};
}

} // namespace sentei::drills::pruning_problems
