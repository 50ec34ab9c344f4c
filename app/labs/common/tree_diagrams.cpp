#include "app/labs/common/tree_diagrams.h"

#include "app/labs/common/node_pictures.h"
#include "app/labs/common/outcome_key.h"
#include "app/labs/common/target_digits.h"
#include "app/tables/tree_wording.h"
#include "widgets/model/heat.h"
#include "widgets/model/printable.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs {
namespace {

/// The colours of a numeric target end so many deviations from its mean.
constexpr double keyDeviations = 1.5;

using ui::CardFact;

CardFact impurityFact(const Tree& tree) {
    constexpr int digits = 2;
    if (tree.classCount == 0) {
        return {tr("MSE"), 0, tr("MSE %1"), digits};
    }
    if (tree.options.impurity == Impurity::Misclassification) {
        return {tr("error"), 0, tr("error %1"), digits};
    }
    if (tree.options.impurity == Impurity::Gini) {
        return {tr("Gini"), 0, tr("Gini %1"), digits};
    }
    return {tr("bits"), 0, tr("%1 bits"), digits};
}

/// At α = 0 itself the whole tree stays.
QString priceTag(double price) {
    return price > 0 ? tr("cut at α = %1").arg(numberText(price)) : tr("cut if α > 0");
}

/// `facts` are the node's rows and its impurity, still without their values.
TreeCard cardOf(const ShownTree& shown, const DiagramMarks& marks, int index, const QString& path,
                const std::vector<CardFact>& facts) {
    const TreeNode& node = shown.tree.nodes[index];
    const auto isAmong = [index](const std::vector<int>& nodes) {
        return std::ranges::find(nodes, index) != nodes.end();
    };
    TreeCard card{.path = path,
                  .clickable = !marks.handle.isEmpty() &&
                               (shown.subtree.isSplit(index) || isAmong(marks.clickableLeaves)),
                  .outcome = node.value,
                  .outcomeDigits = targetDigits(shown.tree, node.value),
                  .style = outcomeStyle(shown.tree, node.value),
                  .facts = facts,
                  .rows = node.rows,
                  .classCounts = std::vector<int>(shown.tree.classCount),
                  .badge = isAmong(marks.weakest.nodes) ? priceTag(marks.weakest.price) : QString(),
                  .onRoute = isAmong(marks.route)};
    card.facts[0].value = node.rows;
    card.facts[1].value = node.impurity;
    if (shown.sample.target.isCategory()) {
        card.outcome = outcomeText(shown, node.value);
    }
    for (const ClassCount& count : node.classCounts) {
        card.classCounts[count.level] = count.rows;
    }
    if (shown.subtree.isSplit(index)) {
        const QString name = QString::fromStdString(shown.sample.features.columns[node.split.column].name);
        const QString rule = app::ruleText(node.split, Side::Left, shown.sample.features);
        card.subject = rule.startsWith(name) ? name : rule;
        card.condition = rule.mid(card.subject.size()).trimmed();
        card.otherwise = app::ruleText(node.split, Side::Right, shown.sample.features);
    }
    return card;
}

/// A larger tree has no room for them on any screen.
void addPictures(TreeDiagram& diagram, const ShownTree& shown, NodePictures* kept) {
    constexpr int mostPicturedLeaves = 32;
    if (shown.subtree.leafCount() > mostPicturedLeaves) {
        return;
    }
    NodePictures fresh;
    for (TreeCard& card : diagram.cards) {
        if (card.rows > 0) {
            card.picture = (kept != nullptr ? *kept : fresh).of(shown, nodeAt(shown.tree, card.path));
        }
    }
}

} // namespace

QString nodePath(const Tree& tree, int node) {
    QString path;
    for (int child = node; child != 0; child = tree.nodes[child].parent) {
        path.prepend(tree.nodes[tree.nodes[child].parent].left == child ? u'L' : u'R');
    }
    return node == 0 ? QStringLiteral("root") : path;
}

int nodeAt(const Tree& tree, const QString& path) {
    int node = 0;
    for (qsizetype turn = 0; path != u"root" && turn < path.size() && node >= 0; ++turn) {
        node = tree.nodes[node].child(path[turn] == u'L' ? Side::Left : Side::Right);
    }
    return node;
}

QString outcomeText(const ShownTree& shown, double value) {
    const Column& target = shown.sample.target;
    return target.isCategory()
               ? ui::printable(QString::fromStdString(target.levels[static_cast<std::size_t>(value)]))
               : numberText(value, targetDigits(shown.tree, value));
}

Style outcomeStyle(const Tree& tree, double value) {
    if (tree.classCount > 0) {
        return {.role = Role::Category, .index = static_cast<int>(value)};
    }
    const TreeNode& root = tree.nodes[0];
    const double deviations = (value - root.value) / std::sqrt(root.impurity);
    return ui::amountStyle(
        std::isnan(deviations) ? 0.5 : std::clamp(0.5 + deviations / (2 * keyDeviations), 0.0, 1.0));
}

HeatKey outcomeKey(const Tree& tree, const QString& title) {
    const TreeNode& root = tree.nodes[0];
    const double reach = keyDeviations * std::sqrt(root.impurity);
    return {title, root.value - reach, root.value + reach};
}

/// Level by level, so that the limit on cards drops the deepest.
TreeDiagram treeDiagram(const ShownTree& shown, const DiagramMarks& marks) {
    constexpr std::size_t mostCards = 4000;
    constexpr int mostGhostLevels = 5;
    struct Queued {
        int node;
        int ghostLevel;
    };
    const std::vector<CardFact> facts{{QStringLiteral("n"), 0, tr("n = %1", "the rows in a node")},
                                      impurityFact(shown.tree)};
    TreeDiagram diagram{.cards = {cardOf(shown, marks, 0, "root", facts)}, .handle = marks.handle};
    for (const std::string& level : shown.sample.target.levels) {
        diagram.classNames << QString::fromStdString(level);
    }
    diagram.cards.reserve(std::min(shown.tree.nodes.size(), mostCards + 2));
    std::vector<Queued> queue{{0, 0}};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const auto [node, ghostLevel] = queue[index];
        const TreeNode& parent = shown.tree.nodes[node];
        if (parent.isLeaf() || ghostLevel == mostGhostLevels || queue.size() > mostCards) {
            if (shown.subtree.isSplit(node)) {
                diagram.cards[index].outcome = tr("… more splits");
            }
            continue;
        }
        diagram.cards[index].left = static_cast<int>(queue.size());
        diagram.cards[index].right = diagram.cards[index].left + 1;
        diagram.cards[index].cut = shown.subtree.isLeaf(node);
        const QString stem = node == 0 ? QString() : diagram.cards[index].path;
        for (const auto& [child, turn] : {std::pair{parent.left, u'L'}, {parent.right, u'R'}}) {
            const bool isGhost = !shown.subtree.contains(child);
            queue.push_back({child, isGhost ? ghostLevel + 1 : 0});
            diagram.cards.push_back(isGhost ? TreeCard{.path = stem + turn}
                                            : cardOf(shown, marks, child, stem + turn, facts));
        }
    }
    addPictures(diagram, shown, marks.pictures);
    return diagram;
}

} // namespace sentei::labs
