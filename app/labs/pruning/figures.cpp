#include "app/labs/pruning/figures.h"

#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/tree_cost.h"
#include "app/tables/tree_wording.h"
#include "core/tree/ranked_splits.h"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

namespace sentei::labs::pruning_lab {
namespace {

/// The last links cost far more than those near the best tree, and would squeeze those into a corner.
double widestAlphaShown(const ScoredPath& scored, double alpha) {
    const double whole = 1.15 * scored.roundAlphas.back();
    const double nearBest =
        scored.cv.error.empty() ? whole : 4 * scored.roundAlphas[scored.cv.oneStandardError];
    return std::max(std::min(whole, nearBest), 1.15 * alpha);
}

/// The classes that a node holds, or of many the commonest.
QString classCountsText(const TreeNode& node, const Column& target) {
    constexpr std::size_t mostNamed = 6;
    std::vector<ClassCount> counts = node.classCounts;
    if (counts.size() > mostNamed) {
        std::ranges::stable_sort(counts, std::greater(), &ClassCount::rows);
    }
    QStringList texts;
    for (const ClassCount& count : counts | std::views::take(mostNamed)) {
        texts << QString::fromStdString(target.levels[count.level]) + ": " + numberText(count.rows);
    }
    return texts.join(u" · ") + (counts.size() > mostNamed ? QStringLiteral(" · …") : QString());
}

} // namespace

Plot errorByLeavesPlot(const ScoredPath& scored, bool isClassification, int leaves) {
    std::vector<double> sizes;
    std::ranges::transform(scored.path.steps, std::back_inserter(sizes), &PruningStep::leaves);
    const double most = scored.wholeLeaves;
    const double worst = Extent().add(scored.train).add(scored.test).add(scored.cv.error).high;
    Plot plot{.x = most > 40 ? Axis{tr("leaves (log scale)"), 0.9, 1.1 * most, Axis::Scale::Log}
                             : Axis{tr("leaves"), 0.5, most + 0.5, Axis::Scale::Whole},
              .y = {errorAxisTitle(isClassification), 0, worst > 0 ? 1.12 * worst : 1},
              .guides = {presentValue(leaves)},
              .picker = {alphaKey.id, zipped(sizes, scored.roundAlphas)}};
    const bool marked = sizes.size() <= 30;
    plot.curves.push_back({.style = {Role::Train},
                           .name = trainName(),
                           .points = zipped(sizes, scored.train),
                           .marked = marked,
                           .link = {.term = "loss"}});
    if (!scored.test.empty()) {
        plot.curves.push_back({.style = {Role::Test},
                               .name = testName(),
                               .points = zipped(sizes, scored.test),
                               .marked = marked});
    }
    if (most > sizes.front()) {
        plot.picker.stops.push_back({most, 0});
        if (!scored.cv.error.empty()) {
            plot.labels.push_back(
                {{Role::CrossValidation}, {sizes.front(), scored.cv.error.front()}, tr("CV ends here")});
        }
        for (Curve& curve : plot.curves) {
            curve.points.insert(
                curve.points.begin(),
                {most, curve.style.role == Role::Train ? scored.wholeTrain : scored.wholeTest});
        }
    }
    addCrossValidation(plot, sizes, scored.cv);
    return plot;
}

Plot costLinesPlot(const ScoredPath& scored, double alpha, const std::optional<TreeCost>& byHand) {
    const PruningPath& path = scored.path;
    const double widest = widestAlphaShown(scored, alpha);
    const auto lineOf = [widest](const TreeCost& cost) {
        return std::vector<Xy>{{0, cost.risk}, {widest, cost.at(widest)}};
    };
    const auto leastAt = [&](double at) { return Xy{at, costOf(path.steps[path.stepAt(at)]).at(at)}; };
    const double span = leastAt(widest).y - leastAt(0).y;
    Plot plot{.x = {tr("complexity parameter α"), 0, widest},
              .y = {tr("cost"), std::max(0.0, leastAt(0).y - 0.1 * span), leastAt(widest).y + 0.35 * span},
              .guides = {presentValue(alpha)},
              .picker = {alphaKey.id}};

    // Of a long path, only lines whose knots lie apart are drawn; the envelope has every knot.
    Curve envelope{.style = {Role::Price, Emphasis::Strong}, .name = tr("least"), .link = {.term = "price"}};
    Dots knots{.style = {Role::Price, Emphasis::Light}};
    for (const PruningStep& step : path.steps) {
        if (knots.points.empty() || step.alpha - knots.points.back().x > widest / 60) {
            knots.points.push_back({step.alpha, costOf(step).at(step.alpha)});
            plot.curves.push_back({.style = {Role::Neutral, Emphasis::Faint},
                                   .name = tr("subtree"),
                                   .points = lineOf(costOf(step)),
                                   .tip = leavesText(step.leaves)});
        }
        if (step.alpha < widest) {
            envelope.points.push_back({step.alpha, costOf(step).at(step.alpha)});
        }
    }
    envelope.points.push_back(leastAt(widest));

    const TreeCost best = costOf(path.steps[path.stepAt(alpha)]);
    plot.curves.push_back({.style = {Role::Fit, Emphasis::Light}, .points = lineOf(best)});
    plot.curves.push_back(envelope);
    plot.dots = {knots, {.style = {Role::Fit}, .points = {leastAt(alpha)}}};
    plot.labels.push_back(
        {{Role::Fit}, leastAt(alpha), leavesText(alpha == 0 ? scored.wholeLeaves : best.leaves)});
    if (byHand) {
        const Xy at{alpha, byHand->at(alpha)};
        plot.y.to = std::max(plot.y.to, at.y + 0.15 * (at.y - plot.y.from));
        plot.curves.push_back({.style = {.role = Role::Rival, .emphasis = Emphasis::Strong, .dashed = true},
                               .points = lineOf(*byHand)});
        plot.dots.push_back({.style = {Role::Rival}, .points = {at}});
        plot.labels.push_back({{Role::Rival}, at, tr("your tree")});
    }
    return plot;
}

Grid nodeDetails(const Tree& tree, const Sample& sample, int node) {
    constexpr std::size_t mostRivals = 4;
    const auto header = [](const QString& what, const QString& measure) {
        constexpr Style strong{Role::Fit, Emphasis::Strong};
        return GridRow{{{what, strong}, {measure, strong}}, GridRow::Kind::Header};
    };
    const auto remark = [](const QString& text) {
        return GridRow{{{text, {Role::Neutral}}}, GridRow::Kind::Line};
    };

    std::vector<RankedSplit> rivals = rankedSplits(tree, sample, node);
    const std::size_t offered = rivals.size();
    std::erase_if(rivals, [](const RankedSplit& rival) { return std::cmp_greater(rival.rank, mostRivals); });
    Grid grid;
    if (tree.classCount > 0) {
        grid.rows.push_back({{{classCountsText(tree.nodes[node], sample.target)}}, GridRow::Kind::Line});
    }
    grid.rows.push_back(header(rivals.size() < offered
                                   ? tr("Rivals: the best %1 of %2 features").arg(rivals.size()).arg(offered)
                                   : tr("Rivals: what else splits well?"),
                               tr("gain × rows")));
    for (const RankedSplit& rival : rivals) {
        const QString line = rival.isTied ? tr("%1. %2 (tie)") : tr("%1. %2");
        grid.rows.push_back(
            {{{line.arg(QString::number(rival.rank), app::ruleText(rival.split, Side::Left, sample.features)),
               answerPart(Style())},
              {numberText(rival.gain)}}});
    }
    if (rivals.empty()) {
        grid.rows.push_back(remark(tr("None: the node is pure, or too small to split.")));
    }
    const bool mayBeMore = std::ssize(tree.nodes[node].surrogates) == tree.options.surrogates &&
                           std::ssize(sample.features.columns) > tree.options.surrogates + 1;
    grid.rows.push_back(
        header(mayBeMore ? tr("Surrogates: the best %1 at imitating no. 1").arg(tree.options.surrogates)
                         : tr("Surrogates: what imitates no. 1?"),
               tr("agrees")));
    for (const Surrogate& surrogate : tree.nodes[node].surrogates) {
        grid.rows.push_back(
            {{{app::ruleText(surrogate.split, Side::Left, sample.features), answerPart(Style())},
              {percentText(surrogate.agreement)}}});
    }
    if (tree.nodes[node].surrogates.empty()) {
        const bool wereSought = tree.options.gaps == GapStrategy::Surrogate && !tree.nodes[node].isLeaf();
        grid.rows.push_back(
            remark(wereSought ? tr("None beats going with the majority.") : tr("None are used here.")));
    }
    return answerPart(grid);
}

} // namespace sentei::labs::pruning_lab
