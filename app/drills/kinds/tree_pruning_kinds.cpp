#include "app/drills/kinds/tree_drawing.h"
#include "app/labs/figures/marks.h"
#include "app/labs/figures/pruning_figures.h"
#include "app/labs/figures/tree_diagrams.h"
#include "core/tree/grow.h"

#include <algorithm>

namespace sentei::drills {
namespace {

using ui::Figure;

class TreePruningKinds {
    Q_DECLARE_TR_FUNCTIONS(TreePruningKinds)

public:
    static Question cost(Random& random) {
        const Grown grown = growOn(drawBands(random, between(random, 3, 5)));
        const double alpha = between(random, 1, 12) / 2.0;
        const Subtree kept = subtreeAtAlpha(grown.tree, grown.path, alpha);
        const int leaves = kept.leafCount();
        if (leaves < 3) {
            return unsuitableDraw();
        }
        const Tree tree = asTree(grown.tree, kept);
        std::vector<double> risks;
        for (const TreeNode& node : tree.nodes) {
            if (node.isLeaf()) {
                risks.push_back(errorsAt(node));
            }
        }
        const double risk = riskOf(grown.tree, kept, PruneBy::Error);
        const double answer = labs::TreeCost{risk, leaves}.at(alpha);
        Question question = typed(
            riskKey() + u'\n' +
                tr("What is this tree’s cost C = R(T) + α|T| at α = %1? R(T) is a count of rows, not a rate.")
                    .arg(shown(alpha)),
            answer,
            {{answer - alpha, "size-not-in-leaves"},
             {answer + alpha * (leaves - 1), "size-not-in-leaves"},
             {errorsAt(tree.nodes[0]) + alpha * leaves, "risk-not-at-leaves"}},
            tr("Only the leaves count: R(T) = %1 = %2, and |T| = %3. So C = %2 + %4 × %3 = %5.")
                .arg(shownList(risks, " + "), shown(risk), shown(leaves), shown(alpha), shown(answer)),
            showAt(grown, alpha, "cost"));
        question.figures = {riskFigure(tree)};
        return question;
    }

    static Question weakestLink(Random& random) {
        const Grown grown = growOn(drawBands(random, between(random, 4, 5)));
        const Tree& tree = grown.tree;
        const Subtree whole(tree);
        const double risk = riskOf(tree, whole, PruneBy::Error);
        const double answer = weakestLinks(tree, whole, PruneBy::Error).price;
        labs::Extent prices;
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
            prices.add(added / saved);
            undivided.add(added);
            overAllLeaves.add(added / (saved + 1));
            lines << QString("%1: (%2 − %3)/(%4 − 1) = %5")
                         .arg(splitName(tree, node), shown(own), shown(own - added), shown(saved + 1),
                              shown(added / saved));
        }
        Question question = typed(
            riskKey() + u'\n' +
                tr("The cost is C = R(T) + α|T|, where R(T) is a count of rows. As α rises from 0, at what α "
                   "is the first branch cut?"),
            answer,
            {{overAllLeaves.low, "link-over-all-leaves"},
             {undivided.low, "link-not-divided"},
             {prices.high, "strongest-link-cut"}},
            tr("A split’s price is the risk that cutting it adds, for each leaf that this saves:\n%1\nThe "
               "weakest link has the least price, α = %2.")
                .arg(lines.join(u'\n'), shown(answer)),
            showAt(grown, 0, "weakest_price"));
        question.figures = {riskFigure(tree)};
        return withoutHarmlessSlips(question);
    }

    static Question bestSubtree(Random& random) {
        const Grown grown = growOn(drawBands(random, between(random, 6, 8)));
        const std::vector<PruningStep>& steps = grown.path.steps;
        const double alpha = between(random, 1, 14) / 2.0;
        const auto isKnot = [alpha](const PruningStep& step) { return std::abs(step.alpha - alpha) < 1e-9; };
        if (steps.size() < 4 || std::ranges::any_of(steps, isKnot)) {
            return unsuitableDraw();
        }
        ui::Grid grid{{{{{tr("Leaves |T|")}}, ui::GridRow::Kind::Header}, {{{tr("Risk R(T)")}}}}};
        QStringList lines;
        for (const PruningStep& step : steps) {
            grid.rows[0].cells.push_back({shown(step.leaves)});
            grid.rows[1].cells.push_back({shown(step.risk)});
            lines << QString("%1 + %2 × %3 = %4")
                         .arg(shown(step.risk), shown(alpha), shown(step.leaves),
                              shown(labs::TreeCost{step.risk, step.leaves}.at(alpha)));
        }
        const int best = grown.path.stepAt(alpha);
        return {.prompt =
                    tr("Pruning gives these subtrees. Which is best by the cost C = R(T) + α|T| at α = %1?")
                        .arg(shown(alpha)),
                .figures = {{"path", tr("The subtrees"), grid}},
                .choices = subtreeChoices(steps, best, random.permutation(static_cast<int>(steps.size())),
                                          {"leaves-underpriced", "leaves-overpriced"}),
                .answer = static_cast<double>(steps[best].leaves),
                .solution = tr("The subtrees cost, in turn:\n%1\nThe cost is least with %2.")
                                .arg(lines.join(u'\n'), labs::leavesText(steps[best].leaves)),
                .showMe = showAt(grown, alpha, "leaves")};
    }

    static Question oneStandardError(Random& random) {
        constexpr int foldCount = 5;
        constexpr int foldSeed = 1;
        const Grown grown = growOn(drawSlope(random));
        const std::vector<PruningStep>& steps = grown.path.steps;
        if (steps.size() < 4) {
            return unsuitableDraw();
        }
        const CvCurve cv =
            crossValidatePath(grown.tree, grown.path, grown.sample, SortedColumns(grown.sample.features),
                              randomFolds(grown.sample.target, foldCount, foldSeed));
        if (!isEasyToRead(cv)) {
            return unsuitableDraw();
        }
        std::vector<int> offered = random.permutation(static_cast<int>(steps.size()));
        std::iter_swap(offered.begin(), std::ranges::find(offered, cv.minimum));
        std::vector<Option> choices = subtreeChoices(steps, cv.oneStandardError, offered,
                                                     {"one-se-tree-not-smallest", "tree-beyond-one-se"});
        choices[1].mistake = "cv-minimum-tree";
        const double least = cv.error[cv.minimum];
        const double spread = cv.standardError[cv.minimum];
        const int leaves = steps[cv.oneStandardError].leaves;
        return {.prompt =
                    tr("The figure shows each subtree’s cross-validated error, with bars of one standard "
                       "error. Which subtree does the one-standard-error rule pick?"),
                .figures = {cvFigure(steps, cv)},
                .choices = choices,
                .answer = static_cast<double>(leaves),
                .solution =
                    tr("The error is least with %1, and the top of that bar is %2 + %3 = %4. The smallest "
                       "subtree whose error is no higher has %5, and an error of %6.")
                        .arg(labs::leavesText(steps[cv.minimum].leaves), shown(least), shown(spread),
                             shown(least + spread), labs::leavesText(leaves),
                             shown(cv.error[cv.oneStandardError])),
                .showMe = onSample(grown.sample,
                                   {{"min_leaf", 1.0},
                                    {"alpha_rule", QString("cv-1se")},
                                    {"folds", double{foldCount}},
                                    {"seed", double{foldSeed}}},
                                   "leaves")};
    }

private:
    struct Grown {
        Sample sample;
        Tree tree;
        PruningPath path;
    };

    struct SizeMistakes {
        QString tooLarge;
        QString tooSmall;
    };

    static Grown growOn(const Sample& sample) {
        const Tree tree = growTree(sample, {.minLeaf = 1});
        return {sample, tree, pruningPath(tree)};
    }

    /// Neighbouring bands of x favour different classes, so each becomes a leaf and every branch saves
    /// errors.
    static Sample drawBands(Random& random, int bands) {
        std::vector<ClassRows> groups(bands, ClassRows(2));
        for (int band = 0; band < bands; ++band) {
            const int minority = between(random, 0, 3);
            groups[band][band % 2] = minority + between(random, 1, 14);
            groups[band][1 - band % 2] = minority;
        }
        return groupedClasses(groups);
    }

    static Sample drawSlope(Random& random) {
        constexpr int rowsInBand = 4;
        const int bands = between(random, 6, 8);
        const int slope = between(random, 3, 9);
        Sample sample{{{{"x"}}}, {"y"}};
        for (int band = 1; band <= bands; ++band) {
            for (int row = 0; row < rowsInBand; ++row) {
                sample.features.columns[0].values.push_back(band);
                sample.target.values.push_back(slope * band + between(random, -12, 12));
            }
        }
        return sample;
    }

    /// The rule must differ from the minimum, and no error may be too near the minimum or its bar to tell by
    /// eye.
    static bool isEasyToRead(const CvCurve& cv) {
        const double least = cv.error[cv.minimum];
        const double bar = least + cv.standardError[cv.minimum];
        const double margin = 0.025 * (std::ranges::max(cv.error) - least);
        const auto countNear = [&](double level) {
            return std::ranges::count_if(cv.error,
                                         [&](double error) { return std::abs(error - level) < margin; });
        };
        return cv.minimum != cv.oneStandardError && countNear(bar) == 0 && countNear(least) == 1;
    }

    static Figure cvFigure(const std::vector<PruningStep>& steps, const CvCurve& cv) {
        std::vector<double> sizes;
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

    /// The right step, then the first three others of those offered.
    static std::vector<Option> subtreeChoices(const std::vector<PruningStep>& steps, int right,
                                              std::vector<int> offered, const SizeMistakes& mistakes) {
        std::erase(offered, right);
        std::vector<Option> choices{{labs::leavesText(steps[right].leaves)}};
        for (const int step : std::span(offered).first(3)) {
            const QString& mistake = step < right ? mistakes.tooLarge : mistakes.tooSmall;
            choices.push_back(
                {labs::leavesText(steps[step].leaves), step == 0 ? "training-error-trusted" : mistake});
        }
        return choices;
    }

    static double errorsAt(const TreeNode& node) {
        return node.rows - std::ranges::max(node.classCounts, {}, &ClassCount::rows).rows;
    }

    static QString riskKey() {
        return tr("Each node shows R, the training rows that it would misclassify as a leaf.");
    }

    /// t₁, t₂, …
    static QString splitName(const Tree& tree, int node) {
        const auto earlier = std::ranges::count(std::span(tree.nodes).first(node), false, &TreeNode::isLeaf);
        return u't' + QString(QChar(u'₁' + static_cast<int>(earlier)));
    }

    static Figure riskFigure(const Tree& tree) {
        ui::TreeDiagram diagram;
        diagram.cards.resize(tree.nodes.size(), {.style = {ui::Role::Neutral}});
        for (int index = 0; index < std::ssize(tree.nodes); ++index) {
            const TreeNode& node = tree.nodes[index];
            ui::TreeCard& card = diagram.cards[index];
            card.path = labs::nodePath(tree, index);
            card.left = node.left;
            card.right = node.right;
            (node.isLeaf() ? card.outcome : card.condition) = "R = " + shown(errorsAt(node));
            card.subject = node.isLeaf() ? QString() : splitName(tree, index) + u':';
        }
        return {"tree", tr("The tree"), diagram};
    }

    static ShowMe showAt(const Grown& grown, double alpha, const QString& readout) {
        return onSample(grown.sample, {{"min_leaf", 1.0}, {"alpha", alpha}}, readout);
    }
};

} // namespace

std::vector<Kind> treePruningKinds() {
    return {{"tree-cost", "pruning", Form::Number, TreePruningKinds::cost},
            {"weakest-link-price", "pruning", Form::Number, TreePruningKinds::weakestLink},
            {"best-subtree", "pruning", Form::Choice, TreePruningKinds::bestSubtree},
            {"one-se-subtree", "pruning", Form::Figure, TreePruningKinds::oneStandardError}};
}

} // namespace sentei::drills
