#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/tree_diagrams.h"
#include "core/tree/pruned_fit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::pruning {

SENTEI_TRANSLATION_CONTEXT(PruningDrills)

// lupdate takes a qualified return type for the class of the function.
using ui::Figure;

constexpr int foldCount = 5;
constexpr int foldSeed = 1;

PrunedTree grownToSingleRows(const Sample& sample, double alpha = 0) {
    return fitPrunedTree(sample, {.minLeaf = 1}, {AlphaRule::Given, alpha});
}

PrunedTree crossValidated(const Sample& sample) {
    return fitPrunedTree(sample, {.minLeaf = 1}, {AlphaRule::OneStandardError},
                         randomFolds(sample.target, foldCount, foldSeed));
}

ShowMe showAt(const Sample& sample, double alpha, const QString& readout) {
    return onSample(sample, {{"min_leaf", 1.0}, {"alpha", alpha}}, readout);
}

/// Neighbouring bands of x favour different classes, so each becomes a leaf and every branch saves errors.
Sample drawBands(Random& random, int least, int most) {
    std::vector<Numbers> groups(between(random, least, most), Numbers(2));
    for (std::size_t band = 0; band < groups.size(); ++band) {
        const int minority = between(random, 0, 3);
        groups[band][band % 2] = minority + between(random, 1, 14);
        groups[band][1 - band % 2] = minority;
    }
    return groupedClasses(groups);
}

double errorsAt(const TreeNode& node) {
    return node.rows - std::ranges::max(node.classCounts, {}, &ClassCount::rows).rows;
}

QString afterRiskKey(const QString& question) {
    return tr("Each node shows $R$, the training rows that it would misclassify as a leaf.") + u'\n' +
           question;
}

/// t₁, t₂, …
QString splitName(const Tree& tree, int node) {
    const auto earlier = std::ranges::count(std::span(tree.nodes).first(node), false, &TreeNode::isLeaf);
    return u't' + QString(QChar(u'₁' + static_cast<int>(earlier)));
}

Figure riskFigure(const Tree& tree) {
    ui::TreeDiagram diagram;
    diagram.cards.resize(tree.nodes.size(), {.style = {ui::Role::Neutral}});
    for (int index = 0; index < std::ssize(tree.nodes); ++index) {
        const TreeNode& node = tree.nodes[index];
        ui::TreeCard& card = diagram.cards[index];
        card.path = labs::nodePath(tree, index);
        card.left = node.left;
        card.right = node.right;
        const QString risk = "R = " + shown(errorsAt(node));
        if (node.isLeaf()) {
            card.outcome = risk;
        } else {
            card.subject = splitName(tree, index);
            card.condition = filled("(%1): x ≤ %2", risk, node.split.threshold);
        }
    }
    return {"tree", tr("The tree"), diagram};
}

Givens<Sample, double> drawCost(Random& random) {
    return {drawBands(random, 3, 5), between(random, 1, 12) / 2.0};
}

Question askCost(const Sample& sample, double alpha) {
    const PrunedTree grown = grownToSingleRows(sample, alpha);
    const Subtree& kept = grown.chosen.subtree;
    const int leaves = kept.leafCount();
    if (leaves < 3) {
        return {};
    }
    const Tree tree = asTree(grown.tree, kept);
    Numbers risks;
    for (const TreeNode& node : tree.nodes) {
        if (node.isLeaf()) {
            risks.push_back(errorsAt(node));
        }
    }
    const double risk = riskOf(grown.tree, kept, PruneBy::Error);
    const double answer = TreeCost{risk, leaves}.at(alpha);
    return {
        .prompt = afterRiskKey(filled(
            tr("What is this tree’s cost $C = R(T) + α|T|$ at $α = %1$? $R(T)$ is a count of rows, not a rate."),
            alpha)),
        .figures = {riskFigure(tree)},
        .answer = answer,
        .slips = {{answer - alpha, "size-not-in-leaves"},
                  {answer + alpha * (leaves - 1), "size-not-in-leaves"},
                  {errorsAt(tree.nodes[0]) + alpha * leaves, "risk-not-at-leaves"}},
        .solution =
            filled(tr("Only the leaves count: $R(T) = %1 = %2$, and $|T| = %3$. So $C = %2 + %4 × %3 = %5$."),
                   shown(risks, " + "), risk, leaves, alpha, answer),
        .showMe = showAt(sample, alpha, "cost")};
}

Givens<Sample> drawWeakestLink(Random& random) {
    return drawBands(random, 4, 5);
}

Question askWeakestLink(const Sample& sample) {
    const Tree tree = grownToSingleRows(sample).tree;
    const Subtree whole(tree);
    const double risk = riskOf(tree, whole, PruneBy::Error);
    const double answer = weakestLinks(tree, whole, PruneBy::Error).price;
    Numbers criticals;
    labs::Extent undivided;
    labs::Extent overAllLeaves;
    QStringList lines;
    for (int node = 0; node < std::ssize(tree.nodes); ++node) {
        if (whole.isLeaf(node)) {
            continue;
        }
        Subtree cut = whole;
        cut.cut(tree, node);
        const double added = riskOf(tree, cut, PruneBy::Error) - risk;
        const int saved = whole.leafCount() - cut.leafCount();
        const double own = errorsAt(tree.nodes[node]);
        criticals.push_back(added / saved);
        undivided.add(added);
        overAllLeaves.add(added / (saved + 1));
        lines << filled("$g(%1) = (%2 − %3)/(%4 − 1) = %5$", splitName(tree, node), own, own - added,
                        saved + 1, added / saved);
    }
    // With a tie, the right number could come from either link.
    if (std::ranges::count_if(criticals, [answer](double critical) { return critical < answer + 1e-9; }) >
        1) {
        return {};
    }
    return withoutHarmlessSlips(
        {.prompt = afterRiskKey(tr(
             "The cost is $C = R(T) + α|T|$, where $R(T)$ is a count of rows. As the complexity parameter $α$ rises from 0, at what $α$ is the first branch cut?")),
         .figures = {riskFigure(tree)},
         .answer = answer,
         .slips = {{overAllLeaves.low, "link-over-all-leaves"},
                   {undivided.low, "link-not-divided"},
                   {std::ranges::max(criticals), "strongest-link-cut"}},
         .solution = filled(
             tr("A split’s critical value $g(t)$ is the risk that cutting it adds, for each leaf that this saves:\n%1\nThe weakest link has the least, so it is cut at $α = %2$."),
             lines.join(u'\n'), answer),
         .showMe = showAt(sample, 0, "weakest_price")});
}

/// The leaves of every other step, in the order `offered`.
std::vector<Slip> otherSubtrees(const std::vector<PruningStep>& steps, int right, std::vector<int> offered,
                                const QString& ifTooLarge, const QString& ifTooSmall) {
    std::erase(offered, right);
    std::vector<Slip> slips;
    for (const int step : offered) {
        const QString& mistake = step < right ? ifTooLarge : ifTooSmall;
        slips.push_back({1.0 * steps[step].leaves, step == 0 ? "training-error-trusted" : mistake});
    }
    return slips;
}

/// The path has four subtrees or more, and no two tie at α. Last comes the order in which they are offered.
Givens<Sample, double, std::vector<int>> drawSubtrees(Random& random) {
    for (;;) {
        const Sample sample = drawBands(random, 6, 8);
        const std::vector<PruningStep> steps = grownToSingleRows(sample).path.steps;
        const double alpha = between(random, 1, 14) / 2.0;
        const auto isKnot = [alpha](const PruningStep& step) { return std::abs(step.alpha - alpha) < 1e-9; };
        if (steps.size() >= 4 && std::ranges::none_of(steps, isKnot)) {
            return {sample, alpha, random.permutation(static_cast<int>(steps.size()))};
        }
    }
}

Question askBestSubtree(const Sample& sample, double alpha, const std::vector<int>& offered) {
    const PrunedTree grown = grownToSingleRows(sample, alpha);
    const std::vector<PruningStep>& steps = grown.path.steps;
    std::vector<QStringList> rows{{tr("Leaves |T|")}, {tr("Risk R(T)")}};
    QStringList lines;
    for (const PruningStep& step : steps) {
        rows[0] << shown(step.leaves);
        rows[1] << shown(step.risk);
        lines << filled("$%1 + %2 × %3 = %4$", step.risk, alpha, step.leaves, costOf(step).at(alpha));
    }
    const int best = grown.chosen.step;
    return {
        .prompt = filled(
            tr("Pruning gives these subtrees. How many leaves has the best of them by the cost $C = R(T) + α|T|$, at $α = %1$?"),
            alpha),
        .figures = {gridFigure(tr("The subtrees"), rows)},
        .answer = static_cast<double>(steps[best].leaves),
        .slips = otherSubtrees(steps, best, offered, "leaves-underpriced", "leaves-overpriced"),
        .solution = filled(tr("The subtrees cost, in turn:\n%1\nThe cost is least at $|T| = %2$."),
                           lines.join(u'\n'), steps[best].leaves),
        .showMe = showAt(sample, alpha, "leaves")};
}

Sample drawSlope(Random& random) {
    constexpr int rowsInBand = 4;
    const int bands = between(random, 6, 8);
    const int slope = between(random, 3, 12);
    Sample sample{{{{"x"}}}, {"y"}};
    for (int band = 1; band <= bands; ++band) {
        for (int row = 0; row < rowsInBand; ++row) {
            sample.features.columns[0].values.push_back(band);
            sample.target.values.push_back(slope * band + between(random, -12, 12));
        }
    }
    return sample;
}

/// The rule must differ from the minimum, and no error may be too near the minimum or its bar to tell by eye.
bool isEasyToRead(const CvCurve& cv) {
    const double least = cv.error[cv.minimum];
    const double bar = least + cv.standardError[cv.minimum];
    const double margin = 0.03 * (std::ranges::max(cv.error) - least + 2 * (bar - least));
    const auto countNear = [&](double level) {
        return std::ranges::count_if(cv.error,
                                     [&](double error) { return std::abs(error - level) < margin; });
    };
    return cv.minimum != cv.oneStandardError && countNear(bar) == 0 && countNear(least) == 1;
}

Givens<Sample, std::vector<int>> drawCvCurve(Random& random) {
    for (;;) {
        const Sample sample = drawSlope(random);
        const PrunedTree grown = crossValidated(sample);
        if (grown.path.steps.size() >= 4 && isEasyToRead(grown.cv)) {
            return {sample, random.permutation(static_cast<int>(grown.path.steps.size()))};
        }
    }
}

Figure cvFigure(const std::vector<PruningStep>& steps, const CvCurve& cv) {
    Numbers sizes;
    labs::Extent heights;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        sizes.push_back(steps[step].leaves);
        heights.add(cv.error[step] - cv.standardError[step]).add(cv.error[step] + cv.standardError[step]);
    }
    ui::Plot plot{.x = {tr("leaves"), 0.5, sizes.front() + 0.5, ui::Axis::Scale::Whole},
                  .y = heights.axis(tr("CV error"))};
    labs::addCrossValidation(plot, sizes, cv);
    // These would give the answer away.
    plot.guides.clear();
    plot.dots.clear();
    plot.labels.clear();
    plot.curves.front().name.clear();
    return {"errors", tr("Error by size"), plot};
}

ShowMe showOneStandardError(const Sample& sample) {
    return onSample(sample,
                    {{"min_leaf", 1.0},
                     {"alpha_rule", QString("cv-1se")},
                     {"folds", double{foldCount}},
                     {"seed", double{foldSeed}}},
                    "leaves");
}

Question askOneStandardError(const Sample& sample, std::vector<int> offered) {
    const PrunedTree grown = crossValidated(sample);
    const std::vector<PruningStep>& steps = grown.path.steps;
    const CvCurve& cv = grown.cv;
    std::iter_swap(offered.begin(), std::ranges::find(offered, cv.minimum));
    std::vector<Slip> slips =
        otherSubtrees(steps, cv.oneStandardError, offered, "one-se-tree-not-smallest", "tree-beyond-one-se");
    slips[0].mistake = "cv-minimum-tree";
    const double least = cv.error[cv.minimum];
    const double spread = cv.standardError[cv.minimum];
    const int digits = digitsFor({least, spread}, total);
    const int leaves = steps[cv.oneStandardError].leaves;
    return {
        .prompt = tr(
            "The figure shows each subtree’s cross-validated error, with bars of one standard error. How many leaves has the subtree that the one-standard-error rule picks?"),
        .figures = {cvFigure(steps, cv)},
        .answer = static_cast<double>(leaves),
        .slips = slips,
        .solution = filled(
            tr("The error is least at $|T| = %1$, and the top of that bar is $%2 + %3 = %4$. The smallest subtree whose error is no higher has $|T| = %5$, and an error of $%6$."),
            steps[cv.minimum].leaves, shown(least, digits), shown(spread, digits), least + spread, leaves,
            cv.error[cv.oneStandardError]),
        .showMe = showOneStandardError(sample)};
}

Givens<Sample> drawCpTable(Random& random) {
    return drawSlope(random);
}

Question askCpTable(const Sample& sample) {
    const PrunedTree grown = crossValidated(sample);
    const std::vector<PruningStep>& steps = grown.path.steps;
    const CvCurve& cv = grown.cv;
    const auto rows = static_cast<int>(sample.target.values.size());
    const double rootError = steps.back().risk / rows;
    const double least = cv.error[cv.minimum] / rootError;
    const double spread = cv.standardError[cv.minimum] / rootError;
    const auto isOnTheBar = [&](double error) {
        return std::abs(error / rootError - least - spread) < 0.003;
    };
    if (cv.minimum == cv.oneStandardError || std::ranges::any_of(cv.error, isOnTheBar)) {
        return {};
    }
    const int leaves = steps[cv.oneStandardError].leaves;
    const auto rounded = [](double error) { return std::round(1000 * error) / 1000; };
    return {
        .prompt = filled(
            tr("This is the end of R’s `printcp` for a regression tree grown by `rpart`. How many leaves has the subtree that the one-standard-error rule picks?\n%1"),
            cpTable(steps, cv, rows)),
        .answer = static_cast<double>(leaves),
        .slips = {{leaves - 1.0, "size-not-in-leaves"},
                  {1.0 * steps[cv.minimum].leaves, "cv-minimum-tree"},
                  {1.0 * steps.front().leaves, "training-error-trusted"}},
        .solution = filled(
            tr("The least `xerror` plus its `xstd` is about $%1 + %2 = %3$. The first row whose `xerror` is no higher has %4 under `nsplit`, and a tree has one more leaf than splits: $%4 + 1 = %5$."),
            rounded(least), rounded(spread), rounded(least) + rounded(spread), leaves - 1, leaves),
        .showMe = showOneStandardError(sample)};
}

std::vector<Kind> kinds() {
    return {makeKind("tree-cost", Form::Number, drawCost, askCost),
            makeKind("weakest-link-price", Form::Number, drawWeakestLink, askWeakestLink, 2),
            makeKind("best-subtree", Form::Choice, drawSubtrees, askBestSubtree, 2),
            makeKind("one-se-subtree", Form::Figure, drawCvCurve, askOneStandardError, 2),
            makeKind("r-printcp-output", Form::Number, drawCpTable, askCpTable)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"bias-variance-folds"},
            {"impurity-gini"},
            {"impurity-bits"},
            {"impurity-misclassification"},
            {"split-gain"},
            {"cost-complexity", tr("Cost-complexity of a tree")},
            {"step-weakest-link", tr("The α at which a branch is cut")}};
}

} // namespace sentei::drills::pruning
