#include "app/drills/kinds/tree_drawing.h"
#include "app/labs/figures/marks.h"
#include "app/labs/figures/pruning_figures.h"
#include "app/labs/figures/tree_diagrams.h"

#include <algorithm>

namespace sentei::drills {
namespace {

using ui::Figure;

class TreePruningKinds {
    Q_DECLARE_TR_FUNCTIONS(TreePruningKinds)

public:
    static Question cost(Random& random) {
        const GrownPath grown = growWithPath(drawClassBands(random, between(random, 3, 5)));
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
            showPruned(grown, alpha, "cost"));
        question.figures = {riskFigure(tree)};
        return question;
    }

    static Question weakestLink(Random& random) {
        const GrownPath grown = growWithPath(drawClassBands(random, between(random, 4, 5)));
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
            showPruned(grown, 0, "weakest_price"));
        question.figures = {riskFigure(tree)};
        return withoutHarmlessSlips(question);
    }

private:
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
            const QString risk = "R = " + shown(errorsAt(node));
            if (node.isLeaf()) {
                card.outcome = risk;
            } else {
                card.subject = splitName(tree, index);
                card.condition = QString("(%1): x ≤ %2").arg(risk, shown(node.split.threshold));
            }
        }
        return {"tree", tr("The tree"), diagram};
    }
};

} // namespace

std::vector<Kind> treePruningKinds() {
    return {{"tree-cost", "pruning", Form::Number, TreePruningKinds::cost},
            {"weakest-link-price", "pruning", Form::Number, TreePruningKinds::weakestLink}};
}

} // namespace sentei::drills
