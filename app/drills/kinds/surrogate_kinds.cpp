#include "app/data/tree_wording.h"
#include "app/drills/kinds/tree_drawing.h"
#include "core/tree/grow.h"
#include "core/tree/ranked_splits.h"

#include <algorithm>

namespace sentei::drills {
namespace {

using ui::Figure;

class SurrogateKinds {
    Q_DECLARE_TR_FUNCTIONS(SurrogateKinds)

public:
    static Question agreement(Random& random) {
        const int rows = oneOf(random, {8, 10, 12});
        const int leftRows = between(random, 3, rows - 3);
        Sample sample{{{{"x1"}, {"x2"}}}, {"y", {}, {"A", "B"}}};
        for (const int row : random.permutation(rows)) {
            const int level = row < leftRows ? 0 : 1;
            sample.features.columns[0].values.push_back(between(random, 1, 3) + 6 * level);
            sample.features.columns[1].values.push_back(between(random, 1, 7) + 2 * level);
            sample.target.values.push_back(level);
        }
        const TreeNode root = growTree(sample, {.minLeaf = 1}).nodes[0];
        if (root.surrogates.empty()) {
            return unsuitableDraw();
        }
        const auto& [split, answer] = root.surrogates.front();
        const double majority = std::max(leftRows, rows - leftRows) / static_cast<double>(rows);
        const std::vector<double>& values = sample.features.columns[1].values;
        int bothLeft = 0;
        for (int row = 0; row < rows; ++row) {
            bothLeft += sample.target.values[row] == 0 && split.sideOf(values[row]) == Side::Left ? 1 : 0;
        }
        Question question = typed(
            tr("A node sends the rows with %1 left. Its surrogate sends those with %2 left. What is the "
               "surrogate’s agreement, as a plain share of these rows?")
                .arg(leftRule(root.split, sample), leftRule(split, sample)),
            answer,
            {{1 - answer, "disagreement-counted"},
             {static_cast<double>(bothLeft) / rows, "agreement-on-one-side"},
             {(answer - majority) / (1 - majority), "agreement-adjusted"}},
            tr("Rows that both send left: %1. Rows that both send right: %2. The agreement is (%1 + %2)/%3 = "
               "%4, "
               "which beats the %5 of going with the majority.")
                .arg(shown(bothLeft), shown(answer * rows - bothLeft), shown(rows), shown(answer),
                     shown(majority)),
            showRoute(sample, {}, "agreement"));
        question.figures = {rowsFigure(sample.features.columns)};
        return question;
    }

    static Question routing(Random& random) {
        const Sample sample = drawRivals(random);
        const Tree tree = growTree(sample, {.minLeaf = 1, .maxDepth = 1});
        const TreeNode& root = tree.nodes[0];
        const std::vector<RankedSplit> rivals = rankedSplits(tree, sample, 0);
        if (root.split.column != 0 || root.surrogates.size() != 3 ||
            rivals[1].split.column != root.surrogates[2].split.column || rivals[1].isTied) {
            return unsuitableDraw();
        }
        const int row = random.below(rowCount);
        const bool lacksFirst = random.below(2) == 0;
        Table values = takeRows(sample.features, std::array{row});
        values.columns[0].values[0] = gap;
        if (lacksFirst) {
            values.columns[root.surrogates[0].split.column].values[0] = gap;
        }
        const Turn turn = turnAt(root, values, 0);
        const Surrogate& used = root.surrogates[turn.surrogate];
        const bool offersSecond = !lacksFirst && random.below(3) == 0;
        const Split& other = root.surrogates[offersSecond ? 1 : 2].split;
        const QString mistake = offersSecond ? "surrogates-out-of-order" : "surrogate-as-runner-up";
        const auto way = [&](bool isLeft, const Split& split) {
            return (isLeft ? tr("Left, by %1") : tr("Right, by %1")).arg(nameOf(split, sample));
        };
        const bool goesLeft = turn.side == Side::Left;
        return {
            .prompt = tr("A node sends the rows with %1 left, and the table gives its surrogates. Which way "
                         "does this case go, and by which feature?\n%2")
                          .arg(leftRule(root.split, sample), describeCase(values)),
            .figures = {surrogatesFigure(root, rivals, sample)},
            .choices = {{way(goesLeft, used.split)},
                        {way(!goesLeft, used.split), "yes-no-swapped"},
                        {way(true, other), mistake},
                        {way(false, other), mistake}},
            .answer = turn.surrogate + 1.0,
            .solution =
                tr("Surrogates are tried in order of agreement, whatever they gain. Of those that the "
                   "case has, %1 agrees most, at %2. Its value is %3, and the rule for that side is %4.")
                    .arg(nameOf(used.split, sample), shown(used.agreement),
                         shown(values.columns[used.split.column].values[0]),
                         app::ruleText(used.split, turn.side, sample.features)),
            .showMe = showRoute(sample, {{"blanks", lacksFirst ? 2.0 : 1.0}, {"follow", std::vector{row}}},
                                "surrogate_rank")};
    }

private:
    static constexpr int rowCount = 50;

    static QString leftRule(const Split& split, const Sample& sample) {
        return app::ruleText(split, Side::Left, sample.features);
    }

    static QString nameOf(const Split& split, const Sample& sample) {
        return QString::fromStdString(sample.features.columns[split.column].name);
    }

    /// The class follows x1 but for a few rows. Two features imitate x1 closely. A third imitates it worst,
    /// yet gains more than they do, since it is right about those few rows.
    static Sample drawRivals(Random& random) {
        constexpr int exceptions = 4;
        constexpr int leftRows = 27;
        const std::vector<int> order = random.permutation(rowCount);
        // A 0 or 1 for each row's side, but for `count` rows from the place `from` in the order.
        const auto sidesBut = [&](int from, int count) {
            std::vector<double> sides(rowCount, 1);
            std::fill_n(sides.begin(), leftRows, 0);
            for (const int row : std::span(order).subspan(from, count)) {
                sides[row] = 1 - sides[row];
            }
            return sides;
        };
        const int closest = between(random, 4, 5);
        const int next = between(random, 6, 9);
        const int worst = exceptions + between(random, 6, 7);
        const std::array imitators{sidesBut(20, closest), sidesBut(30, next), sidesBut(0, worst)};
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

    static QString describeCase(const Table& values) {
        QStringList parts;
        for (const Column& column : values.columns) {
            parts << QString("%1 = %2").arg(QString::fromStdString(column.name),
                                            isGap(column.values[0]) ? tr("missing")
                                                                    : shown(column.values[0]));
        }
        return parts.join(u", ");
    }

    /// In the order of the columns, which tells nothing.
    static Figure surrogatesFigure(const TreeNode& root, const std::vector<RankedSplit>& rivals,
                                   const Sample& sample) {
        std::vector<Surrogate> listed = root.surrogates;
        std::ranges::sort(listed, {}, [](const Surrogate& surrogate) { return surrogate.split.column; });
        ui::Grid grid{
            {{{{tr("Goes left if")}, {tr("Gini gain")}, {tr("Agreement")}}, ui::GridRow::Kind::Header}}};
        for (const auto& [split, share] : listed) {
            const auto rival = std::ranges::find(rivals, split.column,
                                                 [](const RankedSplit& each) { return each.split.column; });
            grid.rows.push_back(
                {{{leftRule(split, sample)}, {ui::numberText(rival->gain / root.rows, 3)}, {shown(share)}}});
        }
        return {"surrogates", tr("The surrogates"), grid};
    }

    static ShowMe showRoute(const Sample& sample, std::map<QString, ui::Value> values,
                            const QString& readout) {
        values["min_leaf"] = 1.0;
        ShowMe showMe = onSample(sample, std::move(values), readout);
        showMe.values.erase("holdout"); // This lab never holds rows out.
        return showMe;
    }
};

} // namespace

std::vector<Kind> surrogateKinds() {
    return {{"surrogate-agreement", "missing", Form::Number, SurrogateKinds::agreement},
            {"surrogate-routing", "missing", Form::Choice, SurrogateKinds::routing}};
}

} // namespace sentei::drills
