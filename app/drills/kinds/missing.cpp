#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "app/tables/tree_wording.h"
#include "core/tree/grow.h"
#include "core/tree/ranked_splits.h"

#include <algorithm>

namespace sentei::drills::missing {

SENTEI_TRANSLATION_CONTEXT(MissingDrills)

// lupdate takes a qualified return type for the class of the function.
using ui::Figure;

constexpr int rowCount = 50;

QString leftRule(const Split& split, const Sample& sample) {
    return app::ruleText(split, Side::Left, sample.features);
}

QString nameOf(const Split& split, const Sample& sample) {
    return QString::fromStdString(sample.features.columns[split.column].name);
}

/// The class follows x1, and x2 imitates it loosely.
Givens<Sample> drawTwoFeatures(Random& random) {
    const int rows = oneOf(random, {8, 10, 12});
    const int leftRows = between(random, 3, rows - 3);
    Sample sample{{{{"x1"}, {"x2"}}}, {"y", {}, {"A", "B"}}};
    for (const int row : random.permutation(rows)) {
        const int level = row < leftRows ? 0 : 1;
        sample.features.columns[0].values.push_back(between(random, 1, 3) + 6 * level);
        sample.features.columns[1].values.push_back(between(random, 1, 7) + 2 * level);
        sample.target.values.push_back(level);
    }
    return sample;
}

Question askAgreement(const Sample& sample) {
    const TreeNode root = growTree(sample, {.minLeaf = 1}).nodes[0];
    if (root.surrogates.empty()) {
        return {};
    }
    const auto& [split, answer] = root.surrogates.front();
    const double rows = root.rows;
    const double rightRows = total(sample.target.values);
    const double majority = std::max(rightRows, rows - rightRows) / rows;
    const Numbers& values = sample.features.columns[1].values;
    int bothLeft = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        bothLeft += sample.target.values[row] == 0 && split.sideOf(values[row]) == Side::Left ? 1 : 0;
    }
    return {
        .prompt = filled(
            tr("A node sends the rows with %1 left. Its surrogate sends those with %2 left. What is the surrogate’s agreement, as a plain share of these rows?"),
            leftRule(root.split, sample), leftRule(split, sample)),
        .figures = {rowsFigure(sample.features.columns)},
        .answer = answer,
        .slips = {{1 - answer, "disagreement-counted"},
                  {bothLeft / rows, "agreement-on-one-side"},
                  {(answer - majority) / (1 - majority), "agreement-adjusted"}},
        .solution = filled(
            tr("Rows that both send left: $%1$. Rows that both send right: $%2$. The agreement is $(%1 + %2)/%3 = %4$, which beats the $%5$ of going with the majority."),
            bothLeft, answer * rows - bothLeft, rows, answer, majority),
        .showMe = {{{"min_leaf", 1.0}}, app::joinedTable(sample), "agreement"}};
}

/// The class follows x1 but for a few rows. Two features imitate x1 closely. A third imitates it worst,
/// yet gains more than they do, since it is right about those few rows.
Sample drawRivals(Random& random) {
    constexpr int exceptions = 4;
    constexpr int leftRows = 27;
    const std::vector<int> order = random.permutation(rowCount);
    // A 0 or 1 for each row's side, but for `count` rows from the place `from` in the order.
    const auto sidesBut = [&](int from, int count) {
        Numbers sides(rowCount, 1);
        std::fill_n(sides.begin(), leftRows, 0);
        for (const int row : std::span(order).subspan(from, count)) {
            sides[row] = 1 - sides[row];
        }
        return sides;
    };
    const std::array imitators{sidesBut(20, between(random, 4, 5)), sidesBut(30, between(random, 6, 9)),
                               sidesBut(0, exceptions + between(random, 6, 7))};
    Sample sample{{{{"x1", sidesBut(0, 0)}}}, {"y", sidesBut(0, exceptions), {"A", "B"}}};
    for (const int index : random.permutation(3)) {
        sample.features.columns.push_back(
            {"x" + std::to_string(sample.features.columns.size() + 1), imitators.at(index)});
    }
    for (Column& column : sample.features.columns) {
        const int threshold = between(random, 3, 9);
        const int step = oneOf(random, {-4, -2, 2, 4});
        for (double& value : column.values) {
            value = threshold + step * (value - 0.5);
        }
    }
    return sample;
}

Tree stumpOf(const Sample& sample) {
    return growTree(sample, {.minLeaf = 1, .maxDepth = 1});
}

Givens<Sample, int, bool, bool> drawRoute(Random& random) {
    for (;;) {
        const Sample sample = drawRivals(random);
        const Tree tree = stumpOf(sample);
        const TreeNode& root = tree.nodes[0];
        const std::vector<RankedSplit> rivals = rankedSplits(tree, sample, 0);
        if (root.split.column == 0 && root.surrogates.size() == 3 &&
            rivals[1].split.column == root.surrogates[2].split.column && !rivals[1].isTied) {
            const int row = random.below(rowCount);
            const bool lacksFirst = random.below(2) == 0;
            return {sample, row, lacksFirst, !lacksFirst && random.below(3) == 0};
        }
    }
}

QString describeCase(const Table& values) {
    QStringList parts;
    for (const Column& column : values.columns) {
        parts << filled("%1 = %2", QString::fromStdString(column.name),
                        isGap(column.values[0]) ? tr("missing") : shown(column.values[0]));
    }
    return parts.join(u", ");
}

/// In the order of the columns, which tells nothing.
Figure surrogatesFigure(const Tree& tree, const Sample& sample) {
    const std::vector<RankedSplit> rivals = rankedSplits(tree, sample, 0);
    std::vector<Surrogate> listed = tree.nodes[0].surrogates;
    std::ranges::sort(listed, {}, [](const Surrogate& surrogate) { return surrogate.split.column; });
    std::vector<QStringList> rows{{tr("Goes left if"), tr("Gini gain"), tr("Agreement")}};
    for (const auto& [split, share] : listed) {
        const auto rival = std::ranges::find(rivals, split.column,
                                             [](const RankedSplit& each) { return each.split.column; });
        rows.push_back({leftRule(split, sample), shown(rival->gain / tree.nodes[0].rows, 3), shown(share)});
    }
    return gridFigure(tr("The surrogates"), rows);
}

/// The case is a `row` without x1, and perhaps without the first surrogate's feature. Two wrong choices go
/// by the second surrogate, or else by the third.
Question askRoute(const Sample& sample, int row, bool lacksFirst, bool offersSecond) {
    const Tree tree = stumpOf(sample);
    const TreeNode& root = tree.nodes[0];
    Table values = takeRows(sample.features, std::array{row});
    values.columns[0].values[0] = gap;
    if (lacksFirst) {
        values.columns[root.surrogates[0].split.column].values[0] = gap;
    }
    const Turn turn = turnAt(root, values, 0);
    const Surrogate& used = root.surrogates[turn.surrogate];
    const Split& other = root.surrogates[offersSecond ? 1 : 2].split;
    const QString mistake = offersSecond ? "surrogates-out-of-order" : "surrogate-as-runner-up";
    const auto way = [&](bool isLeft, const Split& split) {
        return filled(isLeft ? tr("Left, by %1") : tr("Right, by %1"), nameOf(split, sample));
    };
    const bool goesLeft = turn.side == Side::Left;
    return {
        .prompt = filled(
            tr("A node sends the rows with %1 left, and the table gives its surrogates. Which way does this case go, and by which feature?\n%2"),
            leftRule(root.split, sample), describeCase(values)),
        .figures = {surrogatesFigure(tree, sample)},
        .choices = {{way(goesLeft, used.split)},
                    {way(!goesLeft, used.split), "yes-no-swapped"},
                    {way(true, other), mistake},
                    {way(false, other), mistake}},
        .answer = turn.surrogate + 1.0,
        .solution = filled(
            tr("Surrogates are tried in order of agreement, whatever they gain. Of those that the case has, %1 agrees most, at $%2$. Its value is $%3$, and the rule for that side is %4."),
            nameOf(used.split, sample), used.agreement, values.columns[used.split.column].values[0],
            app::ruleText(used.split, turn.side, sample.features)),
        .showMe = {{{"min_leaf", 1.0}, {"blanks", lacksFirst ? 2.0 : 1.0}, {"follow", std::vector{row}}},
                   app::joinedTable(sample),
                   "surrogate_rank"}};
}

std::vector<Kind> kinds() {
    return {makeKind("surrogate-agreement", Form::Number, drawTwoFeatures, askAgreement),
            makeKind("surrogate-routing", Form::Choice, drawRoute, askRoute)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"impurity-gini"},
            {"impurity-bits"},
            {"impurity-misclassification"},
            {"split-gain"},
            {"surrogate-agreement", tr("Agreement of a surrogate split")}};
}

} // namespace sentei::drills::missing
