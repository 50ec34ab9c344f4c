#include "app/drills/own_table/tree_questions.h"

#include "app/drills/own_table/listed_kind.h"
#include "app/tables/dates.h"
#include "app/tables/levels.h"
#include "app/tables/tree_wording.h"
#include "core/tree/grow.h"
#include "widgets/model/printable.h"

#include <algorithm>
#include <set>

namespace sentei::drills {
namespace {

using ui::Figure;

constexpr std::size_t mostClassesCounted = 8;

struct OwnTree {
    const Sample& sample;
    Tree tree;
    /// What every prompt begins with.
    QString opening;

    QString rule(const TreeNode& node, Side side) const {
        return ui::printable(app::ruleText(node.split, side, sample.features));
    }

    QString prediction(int node) const {
        const double value = tree.nodes[node].value;
        return sample.target.isCategory() ? cellName(sample.target.levels[static_cast<std::size_t>(value)])
                                          : shown(value);
    }

    /// The root is 1, and the children of k are 2k and 2k + 1.
    int number(int node) const {
        const int parent = tree.nodes[node].parent;
        return parent < 0 ? 1 : 2 * number(parent) + (tree.nodes[parent].left == node ? 0 : 1);
    }

    /// The opening, and which rows the node holds.
    QString introducing(int node) const {
        QStringList rules;
        for (int child = node; child != 0; child = tree.nodes[child].parent) {
            const TreeNode& parent = tree.nodes[tree.nodes[child].parent];
            rules.prepend(markedName(rule(parent, parent.left == child ? Side::Left : Side::Right)));
        }
        return opening +
               (rules.isEmpty() ? tr("The node here is its root.")
                                : tr("The node here is reached by these rules: %1.").arg(rules.join("; "))) +
               u'\n';
    }
};

Figure ownTreeFigure(const OwnTree& fit) {
    std::map<int, QStringList> byNumber;
    for (int index = 0; const TreeNode& node : fit.tree.nodes) {
        const int number = fit.number(index);
        byNumber[number] = node.isLeaf()
                               ? QStringList{QString::number(number), {}, {}, {}, fit.prediction(index)}
                               : QStringList{QString::number(number),
                                             fit.rule(node, Side::Left),
                                             QString::number(2 * number),
                                             QString::number(2 * number + 1),
                                             {}};
        ++index;
    }
    std::vector<QStringList> rows{{tr("Node"), tr("Rule"), tr("If true"), tr("If false"), tr("Prediction")}};
    for (const auto& [number, cells] : byNumber) {
        rows.push_back(cells);
    }
    Figure figure = gridFigure({}, rows);
    std::get<ui::Grid>(figure.content).textColumns = 2;
    return figure;
}

constexpr int caseDigits = 7;

QString caseValueText(const Column& column, int row) {
    const double value = column.values[row];
    if (column.isCategory()) {
        return markedName(column.levels[static_cast<std::size_t>(value)]);
    }
    return column.isDate ? app::dateText(value) : shown(value, caseDigits);
}

/// Whether the rule and the value, as they are printed, tell the way. A long list of levels is cut short.
bool canBeFollowed(const Split& split, double value) {
    if (split.sideOf(value) == Side::Unknown) {
        return false;
    }
    if (split.levels.empty()) {
        const double rounding = std::max(1e-12, std::abs(value) * std::pow(10.0, 1 - caseDigits));
        return split.clearance > 10 * rounding;
    }
    const auto onLeft = std::ranges::count(split.levels, Side::Left, &LevelSide::side);
    return std::min(onLeft, std::ssize(split.levels) - onLeft) <= app::mostNamesListed;
}

/// The leaf that the row reaches from this node on.
int leafBelow(const OwnTree& fit, int node, int row) {
    while (!fit.tree.nodes[node].isLeaf()) {
        node = fit.tree.nodes[node].child(turnAt(fit.tree.nodes[node], fit.sample.features, row).side);
    }
    return node;
}

Question askOwnRoute(const OwnTree& fit, int row) {
    const std::vector<TreeNode>& nodes = fit.tree.nodes;
    QStringList steps;
    // Where one wrong turn leads, and then any other leaf.
    std::vector<int> wrongLeaves;
    int at = 0;
    while (!nodes[at].isLeaf()) {
        const TreeNode& node = nodes[at];
        const Column& column = fit.sample.features.columns[node.split.column];
        if (!canBeFollowed(node.split, column.values[row])) {
            return {};
        }
        const bool holds = node.split.sideOf(column.values[row]) == Side::Left;
        wrongLeaves.push_back(leafBelow(fit, holds ? node.right : node.left, row));
        const int next = holds ? node.left : node.right;
        steps << (holds ? tr("Node %1: the case has %3, so “%2” is true. Go to node %4.")
                        : tr("Node %1: the case has %3, so “%2” is false. Go to node %4."))
                     .arg(QString::number(fit.number(at)), markedName(fit.rule(node, Side::Left)),
                          caseValueText(column, row), QString::number(fit.number(next)));
        at = next;
    }
    std::set<int> asked;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (!nodes[index].isLeaf()) {
            asked.insert(nodes[index].split.column);
        } else if (index != at && std::ranges::count(wrongLeaves, index) == 0) {
            wrongLeaves.push_back(index);
        }
    }
    if (wrongLeaves.size() < 3) {
        return {};
    }
    QStringList values;
    for (const int index : asked) {
        if (const Column& column = fit.sample.features.columns[index]; !isGap(column.values[row])) {
            values << markedName(column.name) + " = " + caseValueText(column, row);
        }
    }
    const auto leafText = [&](int leaf) {
        return tr("Node %1, which predicts %2")
            .arg(QString::number(fit.number(leaf)), markedName(fit.prediction(leaf)));
    };
    return {.prompt = fit.opening +
                      tr("Start at node 1. Which leaf does this case reach?\n%1").arg(values.join("; ")),
            .figures = {ownTreeFigure(fit)},
            .choices = {{leafText(at)},
                        {leafText(wrongLeaves[0]), "wrong-branch-taken"},
                        {leafText(wrongLeaves[1]), "wrong-branch-taken"},
                        {leafText(wrongLeaves[2]), "wrong-branch-taken"}},
            .solution = steps.join(u'\n')};
}

Worked giniOfCounts(const TreeNode& node) {
    Worked gini = 1;
    for (const ClassCount& count : node.classCounts) {
        gini = gini - squareOf(Worked(count.rows) / node.rows);
    }
    return gini;
}

/// A line for each class of the first node, and a column for each node.
Figure classCountsFigure(const OwnTree& fit, const QStringList& header, const std::vector<int>& nodes) {
    std::vector<QStringList> rows{QStringList(cellName(fit.sample.target.name)) + header};
    for (const ClassCount& present : fit.tree.nodes[nodes.front()].classCounts) {
        QStringList& cells = rows.emplace_back(cellName(fit.sample.target.levels[present.level]));
        for (const int node : nodes) {
            const std::vector<ClassCount>& counts = fit.tree.nodes[node].classCounts;
            const auto found = std::ranges::find(counts, present.level, &ClassCount::level);
            cells << QString::number(found == counts.end() ? 0 : found->rows);
        }
    }
    return gridFigure({}, rows);
}

Question askOwnGini(const OwnTree& fit, int index) {
    const TreeNode& node = fit.tree.nodes[index];
    if (node.classCounts.size() < 2 || node.classCounts.size() > mostClassesCounted) {
        return {};
    }
    const double commonest = std::ranges::max(node.classCounts, {}, &ClassCount::rows).rows;
    return {.prompt = fit.introducing(index) + tr("What is the node’s Gini impurity?"),
            .figures = {classCountsFigure(fit, {tr("Rows")}, {index})},
            .answer = node.impurity,
            .slips = {{1 - node.impurity, "purity-for-impurity"},
                      {1 - commonest / node.rows, "impurities-confused"}},
            .solution =
                tr("The node has %1 rows, so its Gini impurity is $1 − Σp² = %2 = %3$.")
                    .arg(QString::number(node.rows), giniOfCounts(node).text(), shown(node.impurity))};
}

Question askOwnGain(const OwnTree& fit, int index) {
    const TreeNode& node = fit.tree.nodes[index];
    if (node.isLeaf() || node.classCounts.size() > mostClassesCounted) {
        return {};
    }
    const TreeNode& left = fit.tree.nodes[node.left];
    const TreeNode& right = fit.tree.nodes[node.right];
    const PrintedSum sum =
        printedSum({node.impurity, left.impurity, right.impurity}, [&](const Numbers& each) {
            return each[0] - (Worked(left.rows) * each[1] + Worked(right.rows) * each[2]) / node.rows;
        });
    const bool hasClasses = fit.sample.target.isCategory();
    const QString asking =
        hasClasses
            ? tr("It is split by the rule “%1”. What is the gain: the node’s Gini impurity less the weighted mean of its children’s?")
            : tr("It is split by the rule “%1”. What is the gain: the node’s mean squared error less the weighted mean of its children’s?");
    const QStringList names{tr("The node"), tr("If true"), tr("If false")};
    const std::vector<int> family{index, node.left, node.right};
    std::vector<QStringList> errors{{{}, tr("Rows"), tr("Mean squared error")}};
    QStringList steps;
    for (int place = 0; place < names.size(); ++place) {
        const TreeNode& member = fit.tree.nodes[family[place]];
        const QString impurity = shown(member.impurity, sum.digits);
        errors.push_back({names[place], QString::number(member.rows), impurity});
        if (hasClasses) {
            steps << tr("%1: Gini is $%2 = %3$.").arg(names[place], giniOfCounts(member).text(), impurity);
        }
    }
    steps << tr("Each child counts in proportion to its rows, so the gain is $%1$.").arg(sum.working);
    return {.prompt = fit.introducing(index) + asking.arg(markedName(fit.rule(node, Side::Left))),
            .figures = {hasClasses ? classCountsFigure(fit, names, family) : gridFigure({}, errors)},
            .answer = sum.value,
            .slips = {{node.impurity - (left.impurity + right.impurity) / 2, "children-unweighted"},
                      {node.impurity - sum.value, "gain-and-remainder-confused"}},
            .solution = steps.join(u'\n')};
}

} // namespace

std::vector<Kind> treeKindsOn(const Sample& sample, const QString& tableName) {
    const OwnTree fit{sample, growTree(sample, {.maxDepth = 3}),
                      tr("A tree for “%1” was grown on %2 rows of %3.")
                              .arg(markedName(sample.target.name), QString::number(sample.rowCount()),
                                   markedName(tableName)) +
                          u'\n'};
    std::vector<Kind> kinds;
    if (fit.tree.nodes.front().isLeaf()) {
        return kinds;
    }
    const std::vector<int> rows = caseRowsOf(sample);
    addListedKind(kinds, {"table-route", "splitting", Form::Choice}, rows.size(),
                  [&](int index) { return askOwnRoute(fit, rows[index]); });
    addListedKind(kinds, {"table-gini", "splitting"}, fit.tree.nodes.size(),
                  [&](int node) { return askOwnGini(fit, node); });
    addListedKind(kinds, {"table-gain", "splitting"}, fit.tree.nodes.size(),
                  [&](int node) { return askOwnGain(fit, node); });
    return kinds;
}

} // namespace sentei::drills
