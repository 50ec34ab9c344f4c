#include "app/labs/splitting/figures.h"

#include "app/labs/common/marks.h"
#include "app/labs/common/tree_data.h"
#include "app/tables/tree_wording.h"
#include "core/tree/stepwise_growth.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace sentei::labs::splitting_lab {
namespace {

constexpr std::array splitImpurityKinds{Impurity::Misclassification, Impurity::Gini, Impurity::Entropy};
constexpr Style splitGainStyle{.role = Role::Price, .emphasis = Emphasis::Strong, .isAnswer = true};
/// With more classes, neither their counts nor their sums fit on a line.
constexpr int mostClassesSpeltOut = 3;

double unitScale(Impurity impurity, EntropyUnit unit) {
    return impurity == Impurity::Entropy && unit == EntropyUnit::Nats ? std::numbers::ln2 : 1;
}

/// The digits, from `least` up, that the operands need for `work` to give `result` to `digits`.
int operandDigits(const std::vector<double>& operands,
                  const std::function<double(const std::vector<double>&)>& work, double result, int digits,
                  int least) {
    // Shares of rows often put a result exactly half way, where either rounding is right.
    const double slack = std::pow(10, -digits - 3);
    const QString wanted = numberText(result, digits);
    return digitsThatSuffice(
        operands,
        [&](const std::vector<double>& printed) {
            const double worked = work(printed);
            return numberText(worked * (1 - slack), digits) == wanted ||
                   numberText(worked * (1 + slack), digits) == wanted;
        },
        least);
}

/// Those of Q before and after the split, for their difference to be the gain as printed.
int gainOperandDigits(const SplitImpurities& q) {
    return operandDigits(
        {q.parent, q.weighted()}, [](const std::vector<double>& each) { return each[0] - each[1]; }, q.gain,
        3, 3);
}

/// "1 − (30/40)² − (10/40)² = ", for a result of so many digits, or nothing where the sum would be too long.
QString impuritySum(const Tree& tree, int index, EntropyUnit unit, int digits) {
    const TreeNode& node = tree.nodes[index];
    const auto share = [&](int rows) { return QStringLiteral("%1/%2").arg(rows).arg(node.rows); };
    if (tree.classCount == 0) {
        const double squares = node.impurity * node.rows;
        const int enough = operandDigits(
            {squares}, [&](const std::vector<double>& each) { return each[0] / node.rows; }, node.impurity,
            digits, digits);
        return QStringLiteral("Σ(y − ȳ)²/N = %1/%2 = ").arg(numberText(squares, enough)).arg(node.rows);
    }
    if (tree.options.impurity == Impurity::Misclassification) {
        return QStringLiteral("1 − %1 = ")
            .arg(share(std::ranges::max(node.classCounts, {}, &ClassCount::rows).rows));
    }
    if (std::ssize(node.classCounts) > mostClassesSpeltOut) {
        return {};
    }
    QString sum = tree.options.impurity == Impurity::Gini ? "1 " : "";
    for (const ClassCount& count : node.classCounts) {
        sum += tree.options.impurity == Impurity::Gini
                   ? QStringLiteral("− (%1)² ").arg(share(count.rows))
                   : QStringLiteral("− %1 %2 %1 ")
                         .arg(share(count.rows), unit == EntropyUnit::Bits ? "log₂" : "ln");
    }
    return sum + "= ";
}

GridRow countsHeader(const Column& target) {
    GridRow header{{{}, {tr("rows")}}, GridRow::Kind::Header};
    if (!target.isCategory()) {
        header.cells.push_back({tr("mean")});
    } else if (std::ssize(target.levels) <= mostClassesSpeltOut) {
        for (int level = 0; level < std::ssize(target.levels); ++level) {
            header.cells.push_back(
                {QString::fromStdString(target.levels[level]), {.role = Role::Category, .index = level}});
        }
    }
    header.cells.push_back({"Q"});
    return header;
}

GridRow countsRow(const Tree& tree, int node, const QString& name, const QString& impurity) {
    GridRow row{{{name}, {numberText(tree.nodes[node].rows)}}};
    if (tree.classCount == 0) {
        row.cells.push_back({numberText(tree.nodes[node].value)});
    } else if (tree.classCount <= mostClassesSpeltOut) {
        for (const double count : classCountsOf(tree, node)) {
            row.cells.push_back({numberText(count)});
        }
    }
    row.cells.push_back({impurity, answerPart(Style())});
    return row;
}

/// Entropy is halved beside the others, as in ESL's figure 9.3, unless it is the one in use.
void addImpurityCurves(Plot& plot, Impurity inUse, EntropyUnit unit) {
    for (const Impurity impurity : splitImpurityKinds) {
        const bool isHalved = impurity == Impurity::Entropy && inUse != impurity;
        Curve curve{.style = impurity == inUse ? Style{Role::Fit, Emphasis::Strong}
                                               : Style{.role = Role::Neutral, .emphasis = Emphasis::Light},
                    .name = isHalved ? tr("Entropy ÷ 2") : impurityKey.labelOf(impurity)};
        curve.style.dashed =
            impurity != inUse && (isHalved || (inUse == Impurity::Entropy && impurity == Impurity::Gini));
        for (const double p : evenlySpaced(0, 1, 201)) {
            curve.points.push_back({p, impurityOf(impurity, std::array{p, 1 - p}) *
                                           unitScale(impurity, unit) / (isHalved ? 2 : 1)});
        }
        plot.curves.push_back(std::move(curve));
    }
}

} // namespace

SplitImpurities impuritiesOf(const Tree& stump, EntropyUnit unit) {
    const double scale = stump.classCount > 0 ? unitScale(stump.options.impurity, unit) : 1;
    return {scale * stump.nodes[0].impurity, scale * stump.nodes[1].impurity, scale * stump.nodes[2].impurity,
            scale * gainAt(stump, 0), scale};
}

std::vector<double> classCountsOf(const Tree& tree, int node) {
    std::vector<double> counts(tree.classCount);
    for (const ClassCount& count : tree.nodes[node].classCounts) {
        counts[count.level] = count.rows;
    }
    return counts;
}

QString gainSubtraction(const SplitImpurities& q) {
    const int digits = gainOperandDigits(q);
    return QStringLiteral("%1 − %2 = %3")
        .arg(numberText(q.parent, digits), numberText(q.weighted(), digits), numberText(q.gain));
}

Grid splitWorking(const Tree& stump, const Column& target, EntropyUnit unit) {
    const SplitImpurities q = impuritiesOf(stump, unit);
    const auto line = [](const QString& text, const Link& link, Style style = {}) {
        return GridRow{{{text, answerPart(style)}}, GridRow::Kind::Line, link};
    };
    const int digits = gainOperandDigits(q);
    const auto weigh = [&](const std::vector<double>& each) {
        return (stump.nodes[1].rows * each[0] + stump.nodes[2].rows * each[1]) / stump.nodes[0].rows;
    };
    const int childDigits = operandDigits({q.left, q.right}, weigh, q.weighted(), digits, digits);
    const QString left = numberText(q.left, childDigits);
    const QString right = numberText(q.right, childDigits);
    const auto part = [&](int node, const QString& impurity) {
        return QStringLiteral("%1/%2 × %3")
            .arg(stump.nodes[node].rows)
            .arg(stump.nodes[0].rows)
            .arg(impurity);
    };
    Grid grid{{countsHeader(target), countsRow(stump, 0, tr("parent"), numberText(q.parent, digits)),
               countsRow(stump, 1, tr("left"), left), countsRow(stump, 2, tr("right"), right),
               line(tr("Left: %1").arg(impuritySum(stump, 1, unit, childDigits) + left), {.node = "L"}),
               line(tr("Right: %1").arg(impuritySum(stump, 2, unit, childDigits) + right), {.node = "R"}),
               line(tr("Weighted: %1 + %2 = %3")
                        .arg(part(1, left), part(2, right), numberText(q.weighted(), digits)),
                    {.term = "children"}),
               line(tr("Gain: %1").arg(gainSubtraction(q)), {.term = "gain"}, splitGainStyle)}};
    grid.rows[2].link.node = "L";
    grid.rows[3].link.node = "R";
    return grid;
}

Plot chordPlot(const Tree& stump, const Column& target, int level, EntropyUnit unit) {
    const Impurity impurity = stump.options.impurity;
    const auto onCurve = [&](double p) {
        return Xy{p, impurityOf(impurity, std::array{p, 1 - p}) * unitScale(impurity, unit)};
    };
    const auto pointOf = [&](int node) {
        return onCurve(classCountsOf(stump, node)[level] / stump.nodes[node].rows);
    };
    const Xy parent = pointOf(0);
    const Xy left = pointOf(1);
    const Xy right = pointOf(2);
    const Xy weighted{
        parent.x, std::lerp(left.y, right.y, static_cast<double>(stump.nodes[2].rows) / stump.nodes[0].rows)};

    Plot plot{.x = {tr("p, the share of %1").arg(QString::fromStdString(target.levels[level])), -0.02, 1.02},
              .y = {"Q", 0, 1.2 * onCurve(0.5).y}};
    addImpurityCurves(plot, impurity, unit);
    // Their heights are the impurities that the class is to work out.
    const Style children = answerPart(Style{Role::Train});
    const Style whole = answerPart(Style{Role::Fit});
    plot.curves.push_back({.style = children, .points = {left, right}, .link = {.term = "children"}});
    plot.curves.push_back({.style = splitGainStyle, .points = {parent, weighted}, .link = {.term = "gain"}});
    plot.dots = {{.style = children, .points = {left, right}, .links = {{.node = "L"}, {.node = "R"}}},
                 {.style = whole, .points = {parent}}};
    plot.labels = {{splitGainStyle, weighted, tr("gain"), {.term = "gain"}},
                   {whole, parent, tr("parent")},
                   {children, left, tr("left"), {.node = "L"}},
                   {children, right, tr("right"), {.node = "R"}}};
    return plot;
}

Plot gainCurvesPlot(const std::vector<GainCurve>& curves, const Table& features, std::span<const int> shown,
                    double scale) {
    constexpr int mostNamed = 5;
    Plot plot{.x = {tr("rows sent left (%)"), 0, 100}};
    double greatest = 0;
    for (int rank = 0; rank < std::ssize(shown); ++rank) {
        const GainCurve& gains = curves[shown[rank]];
        const QString name = featureName(features, shown[rank]);
        // The first two colours of a category are those of the classes. A feature keeps its own as the ranks
        // change.
        const Style style = rank < mostNamed ? Style{.role = Role::Category, .index = 2 + shown[rank] % 6}
                                             : Style{Role::Neutral, Emphasis::Faint};
        Curve curve{.style = answerPart(style), .link = {.term = name}, .tip = name};
        for (const ThresholdGain& cut : gains.cuts) {
            curve.points.push_back({100 * cut.leftShare, scale * cut.gain});
        }
        const Xy best = curve.points[gains.best];
        greatest = Extent().add(greatest).add(best.y).high;
        plot.dots.push_back({.style = answerPart(style),
                             .points = {best},
                             .links = {curve.link},
                             .handle = "best",
                             .movable = false});
        if (rank < mostNamed) {
            plot.labels.push_back({answerPart(style), best, name, curve.link});
        }
        plot.curves.push_back(std::move(curve));
    }
    plot.y = {tr("gain"), 0, greatest > 0 ? Extent{0, greatest}.axis({}, 0.3).to : 1};
    return plot;
}

Grid splitComparison(const Sample& sample, const std::vector<Split>& splits, EntropyUnit unit) {
    Grid grid{{{{{}}, GridRow::Kind::Header}, {{{tr("left")}}}, {{{tr("right")}}}}};
    for (const Impurity impurity : splitImpurityKinds) {
        grid.rows.push_back({{{tr("%1 gain").arg(impurityKey.labelOf(impurity))}}});
    }
    for (const Split& split : splits) {
        Tree stump;
        for (std::size_t kind = 0; kind < splitImpurityKinds.size(); ++kind) {
            stump = singleLeaf(sample, {.impurity = splitImpurityKinds.at(kind)});
            splitLeaf(stump, sample, 0, split);
            grid.rows[3 + kind].cells.push_back({numberText(impuritiesOf(stump, unit).gain), splitGainStyle});
        }
        grid.rows[0].cells.push_back(
            {app::ruleText(split, Side::Left, sample.features), {Role::Fit, Emphasis::Strong}});
        for (const int child : {1, 2}) {
            QStringList counts;
            for (const double count : classCountsOf(stump, child)) {
                counts << numberText(count);
            }
            grid.rows[child].cells.push_back({u'(' + counts.join(u", ") + u')'});
        }
    }
    return grid;
}

} // namespace sentei::labs::splitting_lab
