#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "app/labs/common/tree_diagrams.h"
#include "core/tree/gain_curve.h"
#include "core/tree/partition.h"
#include "core/tree/stepwise_growth.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace sentei::drills::splitting {

SENTEI_TRANSLATION_CONTEXT(SplittingDrills)

// One node's impurity. A node is its rows, counted by class.

/// Shares are in tenths or coarser, so that the logarithms of 3, 5 and 7 are all that is needed.
Numbers drawCounts(Random& random, int classes) {
    const int parts = oneOf(random, {4, 5, 8, 10});
    const double scale = oneOf(random, {1, 2, 4, 5, 10});
    Numbers rows(classes, scale);
    const int favourite = random.below(classes);
    for (int part = classes; part < parts; ++part) {
        rows[random.below(3) == 0 ? favourite : random.below(classes)] += scale;
    }
    return rows;
}

Givens<Numbers> drawNode(Random& random) {
    return drawCounts(random, between(random, 2, 3));
}

Givens<Numbers> drawThreeClasses(Random& random) {
    return drawCounts(random, 3);
}

QString logarithms() {
    return tr("Take $log₂3 = 1.5850$, $log₂5 = 2.3219$ and $log₂7 = 2.8074$.");
}

/// Gini or entropy, term by term.
QString working(Impurity impurity, const Numbers& rows, int digits = usualDigits) {
    const bool isGini = impurity == Impurity::Gini;
    QStringList terms;
    for (const double count : rows) {
        if (count > 0) {
            terms << filled(isGini ? "(%1/%2)²" : "(%1/%2) log₂(%1/%2)", count, total(rows));
        }
    }
    return filled(isGini ? "1 − %1 = %2" : "−%1 = %2", terms.join(u" − "),
                  shown(impurityOf(impurity, rows), digits));
}

/// The lab needs a feature to split on, so each class has an x of its own.
ShowMe showNode(const Numbers& rows, const QString& impurity) {
    std::vector<Numbers> groups(rows.size(), Numbers(rows.size()));
    for (std::size_t level = 0; level < rows.size(); ++level) {
        groups[level][level] = rows[level];
    }
    return onSample(groupedClasses(groups), {{"impurity", impurity}}, "impurity");
}

Question askGini(const Numbers& rows) {
    const double answer = impurityOf(Impurity::Gini, rows);
    return withoutHarmlessSlips(
        {.prompt =
             filled(tr("A node’s rows, counted by class, are $(%1)$. What is its Gini impurity?"), rows),
         .answer = answer,
         .slips = {{1 - answer, "purity-for-impurity"},
                   {impurityOf(Impurity::Misclassification, rows), "impurities-confused"},
                   {impurityOf(Impurity::Entropy, rows), "impurities-confused"}},
         .solution = filled(tr("Gini impurity is $1 − Σp²$, where $p$ is each class’s share: $%1$."),
                            working(Impurity::Gini, rows)),
         .showMe = showNode(rows, "gini")});
}

Question askEntropy(const Numbers& rows) {
    const double answer = impurityOf(Impurity::Entropy, rows);
    return {.prompt = filled(tr("A node’s rows, counted by class, are $(%1)$. What is its entropy, in bits?"),
                             rows) +
                      u'\n' + logarithms(),
            .answer = answer,
            .slips = {{answer * std::numbers::ln2, "natural-log"},
                      {-answer, "entropy-sign"},
                      {impurityOf(Impurity::Gini, rows), "impurities-confused"}},
            .solution = filled(tr("Entropy is $−Σp log₂p$, where $p$ is each class’s share: $%1$."),
                               working(Impurity::Entropy, rows)),
            .showMe = showNode(rows, "entropy")};
}

Question askErrorRate(const Numbers& rows) {
    const double answer = impurityOf(Impurity::Misclassification, rows);
    const double rarest = std::ranges::min(rows) / total(rows);
    return {.prompt = filled(
                tr("A leaf’s rows, counted by class, are $(%1)$. What is its misclassification rate?"), rows),
            .answer = answer,
            .slips = {{1 - answer, "purity-for-impurity"},
                      {rarest, "rarest-class-only"},
                      {impurityOf(Impurity::Gini, rows), "impurities-confused"},
                      {answer - rarest, "rarest-class-only"},
                      {impurityOf(Impurity::Entropy, rows), "impurities-confused"},
                      {1 - impurityOf(Impurity::Gini, rows), "purity-for-impurity"}},
            .solution = filled(
                tr("The leaf predicts its commonest class, and every other row is wrong: $1 − %1/%2 = %3$."),
                std::ranges::max(rows), total(rows), answer),
            .showMe = showNode(rows, "misclassification")};
}

// A split of two classes.

constexpr double leastGain = 0.01;

Givens<Numbers, Numbers> drawChildren(Random& random) {
    const int parts = oneOf(random, {6, 8, 10});
    const int leftParts = between(random, 2, parts - 2);
    const int leftA = between(random, 0, leftParts);
    const int rightA = between(random, 0, parts - leftParts);
    const double scale = oneOf(random, {1, 2, 5, 10});
    return {Numbers{scale * leftA, scale * (leftParts - leftA)},
            Numbers{scale * rightA, scale * (parts - leftParts - rightA)}};
}

struct Parting {
    Impurity impurity = Impurity::Gini;
    Numbers left;
    Numbers right;
    Numbers parent{left[0] + right[0], left[1] + right[1]};
    Sample sample = groupedClasses({left, right});
    double gain = gainCurve(sample.features.columns[0], sample.target, impurity).cuts.front().gain;
    // These are impurities.
    Numbers children{impurityOf(impurity, left), impurityOf(impurity, right)};
    double plainMean = std::midpoint(children[0], children[1]);
    double before = impurityOf(impurity, parent);
    double after = before - gain;

    QString prompt(const QString& question) const {
        return filled(
                   tr("A node’s rows, counted by class, are $(%1)$. A split parts them into $(%2)$ and $(%3)$."),
                   parent, left, right) +
               u'\n' + question;
    }

    QString childrenWorking(int resultDigits) const {
        const auto weighted = [this](const Numbers& n) {
            return (total(left) * n[0] + total(right) * n[1]) / total(parent);
        };
        const int digits = digitsFor(children, weighted, resultDigits);
        return filled(tr("Left: $%1$.\nRight: $%2$.\nWeighted by their rows: $(%3 × %4 + %5 × %6)/%7 = %8$."),
                      working(impurity, left, digits), working(impurity, right, digits), total(left),
                      shown(children[0], digits), total(right), shown(children[1], digits), total(parent),
                      shown(after, resultDigits));
    }

    QString gainWorking() const {
        const int digits = digitsFor({before, -after}, total);
        return filled(tr("Before the split: $%1$.\n%2\nThe gain is $%3 − %4 = %5$."),
                      working(impurity, parent, digits), childrenWorking(digits), shown(before, digits),
                      shown(after, digits), gain);
    }

    ShowMe showMe(const QString& readout) const {
        return onSample(sample, {{"impurity", QString(impurity == Impurity::Gini ? "gini" : "entropy")}},
                        readout);
    }
};

Question askChildren(const Numbers& left, const Numbers& right) {
    const Parting split{Impurity::Gini, left, right};
    if (split.gain < leastGain) {
        return {};
    }
    return {.prompt =
                split.prompt(tr("What is the Gini impurity after the split, taking both children together?")),
            .answer = split.after,
            .slips = {{split.plainMean, "children-unweighted"},
                      {2 * split.plainMean, "children-unweighted"},
                      {split.gain, "gain-and-remainder-confused"}},
            .solution = split.childrenWorking(usualDigits),
            .showMe = split.showMe("weighted_impurity")};
}

Question askGiniGain(const Numbers& left, const Numbers& right) {
    const Parting split{Impurity::Gini, left, right};
    if (split.gain < leastGain || split.before <= split.plainMean) {
        return {};
    }
    return {.prompt = split.prompt(tr("By how much does the split lower the Gini impurity?")),
            .answer = split.gain,
            .slips = {{split.before - split.plainMean, "children-unweighted"},
                      {split.after, "gain-and-remainder-confused"},
                      {split.before - std::ranges::min(split.children), "purer-child-only"},
                      {split.before, "gain-and-remainder-confused"},
                      {split.before - std::ranges::max(split.children), "purer-child-only"},
                      {split.before - 2 * split.plainMean, "children-unweighted"},
                      {-split.gain, "gain-and-remainder-confused"}},
            .solution = split.gainWorking(),
            .showMe = split.showMe("gain")};
}

Question askInformationGain(const Numbers& left, const Numbers& right) {
    const Parting split{Impurity::Entropy, left, right};
    // A smaller gain would need more digits of the logarithms than are given.
    if (split.gain < 0.1) {
        return {};
    }
    return {.prompt = split.prompt(tr("What is the information gain, in bits?") + u'\n' + logarithms()),
            .answer = split.gain,
            .slips = {{split.gain * std::numbers::ln2, "natural-log"},
                      {split.before - split.plainMean, "children-unweighted"},
                      {split.after, "gain-and-remainder-confused"}},
            .solution = split.gainWorking(),
            .showMe = split.showMe("gain")};
}

// One split of the rows x = 1, 2, …

Tree stumpAt(const Sample& sample, double threshold) {
    Tree stump = singleLeaf(sample);
    splitLeaf(stump, sample, 0, thresholdSplit(sample.features, 0, threshold));
    return stump;
}

Givens<Numbers> drawClasses(Random& random) {
    Numbers classes(oneOf(random, {6, 8}));
    std::ranges::generate(classes, [&] { return random.below(2); });
    return classes;
}

Question askThreshold(const Numbers& classes) {
    Sample sample = numberedRows(classes);
    sample.target.levels = {"A", "B"};
    const GainCurve curve = gainCurve(sample.features.columns[0], sample.target, Impurity::Gini);
    const ThresholdGain& best = curve.cuts[curve.best];
    if (std::ranges::count_if(curve.cuts, [&](const auto& cut) { return cut.gain > best.gain - 0.005; }) >
        1) {
        return {};
    }
    const Tree stump = stumpAt(sample, best.threshold);
    const TreeNode& root = stump.nodes[0];
    const TreeNode& left = stump.nodes[1];
    const TreeNode& right = stump.nodes[2];
    QStringList lines;
    for (const ThresholdGain& cut : curve.cuts) {
        lines << filled("$t = %1$: $%2$", cut.threshold, root.impurity - cut.gain);
    }
    const auto unweighted = [&](const ThresholdGain& cut) {
        const Tree other = stumpAt(sample, cut.threshold);
        return std::round(1e9 * (other.nodes[1].impurity + other.nodes[2].impurity));
    };
    const auto roundedGain = [](const ThresholdGain& cut) { return std::round(1e9 * cut.gain); };
    const int digits = digitsFor({left.impurity, right.impurity}, [&](const Numbers& n) {
        return (left.rows * n[0] + right.rows * n[1]) / root.rows;
    });
    return withoutHarmlessSlips(
        {.prompt = tr(
             "A split sends the rows with $x ≤ t$ left, where $t$ lies midway between two values of $x$. Which $t$ is best for predicting the class $y$, by Gini impurity?"),
         .figures = {rowsFigure({sample.features.columns[0], sample.target})},
         .answer = best.threshold,
         .slips = {{std::ranges::min(curve.cuts, {}, unweighted).threshold, "children-unweighted"},
                   {std::ranges::min(curve.cuts, {}, roundedGain).threshold, "gain-and-remainder-confused"},
                   {curve.cuts[curve.cuts.size() / 2].threshold, "split-at-median"}},
         .solution = filled(
             tr("The children’s Gini impurity, weighted by their rows, at each $t$:\n%1\nIt is least at $t = %2$, where it is $(%3 × %4 + %5 × %6)/%7 = %8$."),
             lines.join(u"; "), best.threshold, left.rows, shown(left.impurity, digits), right.rows,
             shown(right.impurity, digits), root.rows,
             (left.rows * left.impurity + right.rows * right.impurity) / root.rows),
         .showMe = onSample(sample, {}, "best_threshold")});
}

/// Targets and a threshold, on either side of which their mean is whole.
Givens<Numbers, double> drawStump(Random& random) {
    const int rows = oneOf(random, {5, 8});
    const int leftRows = between(random, 2, rows - 2);
    Numbers targets;
    for (const int size : {leftRows, rows - leftRows}) {
        const int centre = between(random, 10, 20);
        int excess = 0;
        for (int row = 1; row < size; ++row) {
            const int offset = between(random, -2, 2);
            targets.push_back(centre + offset);
            excess += offset;
        }
        targets.push_back(centre - excess);
    }
    return {targets, leftRows + 0.5};
}

Givens<Numbers, double, double> drawStumpAndCase(Random& random) {
    const auto [targets, threshold] = drawStump(random);
    const bool isLeft = random.below(2) == 0;
    return {targets, threshold, threshold + (isLeft ? -drawTenths(random, 0, 9) : drawTenths(random, 1, 9))};
}

Question askLeafValue(const Numbers& targets, double threshold, double x) {
    const Sample sample = numberedRows(targets);
    const Tree stump = stumpAt(sample, threshold);
    const int leaf = x <= threshold ? 1 : 2;
    const auto border = targets.begin() + stump.nodes[1].rows;
    Numbers inLeaf = leaf == 1 ? Numbers(targets.begin(), border) : Numbers(border, targets.end());
    const QString sum = shown(inLeaf, " + ");
    std::ranges::sort(inLeaf);
    const double median = std::midpoint(inLeaf[(inLeaf.size() - 1) / 2], inLeaf[inLeaf.size() / 2]);
    const double answer = stump.nodes[leaf].value;
    return {
        .prompt = filled(
            tr("A regression tree for squared error has one split, $x ≤ %1$. What does it predict at $x = %2$?"),
            threshold, x),
        .figures = {rowsFigure({sample.features.columns[0], sample.target})},
        .answer = answer,
        .slips = {{stump.nodes[0].value, "root-mean-predicted"},
                  {stump.nodes[3 - leaf].value, "yes-no-swapped"},
                  {median, "leaf-median"},
                  {total(inLeaf), "sum-mean-swapped"},
                  {total(inLeaf) / stump.nodes[0].rows, "sum-mean-swapped"}},
        .solution = filled(
            tr("The case falls in the leaf where $x %1 %2$, which predicts the mean of its rows: $(%3)/%4 = %5$."),
            leaf == 1 ? "≤" : ">", threshold, sum, stump.nodes[leaf].rows, answer),
        .showMe = onSample(sample, {{"threshold", threshold}}, filled("child_values[%1]", leaf - 1))};
}

Question askSquaredError(const Numbers& targets, double threshold) {
    const Sample sample = numberedRows(targets);
    const Tree stump = stumpAt(sample, threshold);
    const TreeNode& root = stump.nodes[0];
    const TreeNode& left = stump.nodes[1];
    const TreeNode& right = stump.nodes[2];
    const double answer = root.impurity - gainAt(stump, 0);
    return {
        .prompt = filled(
            tr("A regression tree has one split, $x ≤ %1$. What is its mean squared error, $(1/N)Σ(y − ŷ)²$, on these rows?"),
            threshold),
        .figures = {rowsFigure({sample.features.columns[0], sample.target})},
        .answer = answer,
        .slips = {{std::midpoint(left.impurity, right.impurity), "children-unweighted"},
                  {answer * root.rows, "leaf-errors-not-averaged"},
                  {root.impurity, "root-mean-predicted"}},
        .solution = filled(
            tr("The left leaf predicts its mean, $%1$, and its squared errors sum to $%2$. The right predicts $%3$, and its sum is $%4$. So the mean is $(%2 + %4)/%5 = %6$."),
            left.value, left.rows * left.impurity, right.value, right.rows * right.impurity, root.rows,
            answer),
        .showMe = onSample(sample, {{"threshold", threshold}}, "weighted_impurity")};
}

// A tree's partition of a square.

constexpr int side = 10;

/// A tree of three leaves. The root cuts `column` at `first`, and one child cuts the other at `second`.
struct Plan {
    int column = 0;
    int first = 0;
    int second = 0;
    bool splitsLeft = true;
    /// Of the root's own leaf, then of the child's left and right.
    std::vector<int> classes;
};

/// Rows at the odd coordinates, so that every threshold is even.
Sample gridOf(const Plan& plan) {
    Sample sample{{{{"x1"}, {"x2"}}}, {"y", {}, {"P", "Q", "R"}}};
    for (int along = 1; along < side; along += 2) {
        for (int across = 1; across < side; across += 2) {
            const int childLeaf = across < plan.second ? 1 : 2;
            sample.features.columns[plan.column].values.push_back(along);
            sample.features.columns[1 - plan.column].values.push_back(across);
            sample.target.values.push_back(
                plan.classes[(along < plan.first) == plan.splitsLeft ? childLeaf : 0]);
        }
    }
    return sample;
}

Option regionsOf(const Plan& plan, const QString& mistake) {
    const Sample sample = gridOf(plan);
    Tree tree = singleLeaf(sample);
    splitLeaf(tree, sample, 0, thresholdSplit(sample.features, plan.column, plan.first));
    splitLeaf(tree, sample, plan.splitsLeft ? 1 : 2,
              thresholdSplit(sample.features, 1 - plan.column, plan.second));
    ui::Plot plot{.x = {"x1", 0, side}, .y = {"x2", 0, side}};
    for (int at = 0; at <= side; at += 2) {
        plot.x.ticks.push_back({static_cast<double>(at), shown(at)});
    }
    plot.y.ticks = plot.x.ticks;
    for (const PartitionCell& cell :
         partition(tree, Subtree(tree), {{{0, 0, side}, {1, 0, side}}}, typicalRow(sample.features))) {
        const auto& [x, y] = cell.ranges;
        const double level = tree.nodes[cell.leaf].value;
        plot.regions.push_back({.style = labs::outcomeStyle(tree, level),
                                .outline = ui::rectangle({x.from, y.from}, {x.to, y.to})});
        plot.labels.push_back({.at = {std::midpoint(x.from, x.to), std::midpoint(y.from, y.to)},
                               .text = labs::outcomeText({tree, Subtree(tree), sample}, level)});
    }
    return pictured(plot, mistake);
}

/// The fields of a `Plan`.
Givens<int, int, int, bool, std::vector<int>> drawPlan(Random& random) {
    return {random.below(2), 2 * between(random, 1, 4), 2 * between(random, 1, 4), random.below(2) == 0,
            random.permutation(3)};
}

Question askPartition(int column, int first, int second, bool splitsLeft, const std::vector<int>& classes) {
    const Plan plan{column, first, second, splitsLeft, classes};
    const Sample sample = gridOf(plan);
    const Tree tree = growGreedily(sample, 2, {.minLeaf = 1});
    // The lab's greedy tree must be this one.
    if (tree.nodes[0].split.column != column || tree.nodes[0].split.threshold != first) {
        return {};
    }
    const Plan turned{1 - column, first, second, splitsLeft, classes};
    const Plan mirrored{column, first, second, !splitsLeft, {classes[0], classes[2], classes[1]}};
    const Plan reordered{1 - column, second, first, splitsLeft,
                         splitsLeft ? std::vector{classes[2], classes[1], classes[0]}
                                    : std::vector{classes[1], classes[0], classes[2]}};
    ui::TreeDiagram diagram = labs::treeDiagram({tree, Subtree(tree), sample});
    for (ui::TreeCard& card : diagram.cards) {
        card.facts.clear();
        card.rows = 0;
        card.classCounts.clear();
        card.picture = {};
    }
    const auto name = [&](int at) { return QString::fromStdString(sample.features.columns[at].name); };
    const auto label = [&](int leaf) { return QString::fromStdString(sample.target.levels[classes[leaf]]); };
    return {
        .prompt = tr("Which partition is this tree’s? A case that answers yes goes left."),
        .figures = {{"tree", tr("The tree"), diagram}},
        .choices = {regionsOf(plan, {}), regionsOf(turned, "partition-axes-swapped"),
                    regionsOf(mirrored, "yes-no-swapped"), regionsOf(reordered, "split-order-reversed")},
        .answer = gainAt(tree, tree.nodes.back().parent),
        .solution = filled(
            tr("The root cuts the whole plane at %1 = %2, and the side %1 %3 %2 is all %4. Only the other side is cut again, at %5 = %6: %7 up to there, and %8 beyond."),
            name(column), first, splitsLeft ? ">" : "≤", label(0), name(1 - column), second, label(1),
            label(2)),
        .showMe = onSample(sample,
                           {{"view", QString("grow")},
                            {"step", 2.0},
                            {"min_leaf", 1.0},
                            {"x_feature", name(0)},
                            {"y_feature", name(1)}},
                           "gain")};
}

// A tree as scikit-learn prints it.

/// A tree's thresholds for x1 and then for x2 on its left and right, its four leaves, and a case.
Givens<Numbers, Numbers, double, double> drawPrintedTree(Random& random) {
    const Numbers thresholds{between(random, 6, 12) / 2.0, between(random, 4, 8) / 2.0,
                             between(random, 10, 14) / 2.0};
    Numbers leaves;
    for (const int place : random.permutation(4)) {
        leaves.push_back(10 * place + between(random, 20, 36) / 2.0);
    }
    return {thresholds, leaves, between(random, 2, 7), between(random, 2, 7)};
}

Question askPrintedTree(const Numbers& thresholds, const Numbers& leaves, double x1, double x2) {
    const int branch = x1 <= thresholds[0] ? 0 : 1;
    const int leaf = 2 * branch + (x2 <= thresholds[1 + branch] ? 0 : 1);
    const int acrossRoot = 2 * (1 - branch) + (x2 <= thresholds[2 - branch] ? 0 : 1);
    return {
        .prompt = filled(
            tr("This is scikit-learn’s `export_text` of a regression tree. What does it predict for `x1 = %1` and `x2 = %2`?\n%3"),
            x1, x2, exportedTree(thresholds, leaves)),
        .answer = leaves[leaf],
        .slips = {{leaves[leaf ^ 1], "yes-no-swapped"}, {leaves[acrossRoot], "yes-no-swapped"}},
        .solution = filled(
            tr("At each depth, follow the line that holds: `x1 %1 %2`, and beneath it `x2 %3 %4`. That leaf’s `value`, the mean of its training rows, is $%5$."),
            branch == 0 ? "<=" : ">", thresholds[0], leaf % 2 == 0 ? "<=" : ">", thresholds[1 + branch],
            leaves[leaf])};
}

std::vector<Kind> kinds() {
    return {makeKind("node-gini", Form::Number, drawNode, askGini),
            makeKind("node-entropy", Form::Number, drawNode, askEntropy),
            makeKind("node-misclassification", Form::Choice, drawThreeClasses, askErrorRate, 2),
            makeKind("children-impurity", Form::Number, drawChildren, askChildren),
            makeKind("gini-gain", Form::Choice, drawChildren, askGiniGain, 2),
            makeKind("information-gain", Form::Number, drawChildren, askInformationGain),
            makeKind("best-threshold", Form::Number, drawClasses, askThreshold),
            makeKind("regression-leaf", Form::Choice, drawStumpAndCase, askLeafValue, 2),
            makeKind("split-squared-error", Form::Number, drawStump, askSquaredError),
            makeKind("partition-of-tree", Form::Figure, drawPlan, askPartition),
            makeKind("sklearn-tree-text", Form::Number, drawPrintedTree, askPrintedTree)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"impurity-gini", tr("Gini impurity of a node")},
            {"impurity-bits", tr("Entropy of a node, in bits")},
            {"impurity-misclassification", tr("Misclassification rate of a node")},
            {"split-gain", tr("Gain of a split")}};
}

} // namespace sentei::drills::splitting
