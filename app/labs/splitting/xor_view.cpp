#include "app/labs/common/arrangement.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/common/tree_cost.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/splitting/figures.h"
#include "app/labs/splitting/root_search.h"
#include "core/tree/grow.h"
#include "core/tree/partition.h"
#include "core/tree/path_error.h"
#include "core/tree/stepwise_growth.h"

#include <algorithm>

namespace sentei::labs::splitting_lab {
namespace {

constexpr Key<double> minGainKey{"min_gain"};

Setting minGainSetting() {
    return Setting::number(minGainKey, tr("Least gain to go on"), 0.03)
        .range(0, 0.05, 0.001)
        .help(tr("Growth stops at a split that lowers the whole tree’s impurity by less."));
}

struct WholeTree {
    Staged<SplitSample> data;
    Tree tree;
    PartitionView view;
};

WholeTree wholeTree(const Staged<SplitSample>& data, const TreeOptions& options,
                    const std::stop_token& stop) {
    return {data,
            growTree(data->train, options, stop),
            {{0, 1}, typicalRow(data->train.features), data->trainRows}};
}

Tree prunedByCv(const WholeTree& grown, int seed, const std::stop_token& stop) {
    return growAndPrune(grown.data->train, grown.tree.options, seed, stop);
}

QString earlyStopSentence(const WholeTree& grown, const Subtree& stopped, const Tree& pruned) {
    const Tree& tree = grown.tree;
    if (tree.nodes.size() == 1) {
        return tr("The rows are all alike, or too few to split into leaves of this size.");
    }
    const QString stoppedSize = leavesText(stopped.leafCount());
    if (pruned.nodes.size() == 1) {
        return tr("With this bar, growth ends at %1. Pruning keeps only the root: by cross-validation, no larger tree does clearly better.")
            .arg(stoppedSize);
    }
    const Subtree kept(pruned);
    const QString prunedSize = leavesText(kept.leafCount());
    const QString gain = numberText(gainAt(tree, 0));
    if (stopped.leafCount() == Subtree(tree).leafCount()) {
        return tr("No split gains less than this bar, so the tree grows in full, to %1. Pruning judges a split by all that grows below it, and keeps %2.")
            .arg(stoppedSize, prunedSize);
    }
    if (stopped.leafCount() > 1) {
        return tr("The first split gains %1 and clears this bar, and growth stops at %2. Pruning judges a split by all that grows below it, and keeps %3.")
            .arg(gain, stoppedSize, prunedSize);
    }
    // With no test rows, cross-validation's choice of a larger tree is the evidence.
    const Sample& test = grown.data->test;
    const bool doesAsWell = errorOf(tree, stopped, test) <= errorOf(pruned, kept, test);
    return (doesAsWell
                ? tr("The best first split gains %1, under this bar, so growth ends at the root. Growing in full and pruning keeps %2.")
                : tr("Stopping fails: the best first split gains only %1, so growth ends at the root. Grown in full, the later splits pay for it, and pruning keeps %2."))
        .arg(gain, prunedSize);
}

Figure stoppedFigure(const WholeTree& grown, const Subtree& stopped) {
    return {"stopped", tr("XOR, stopped early"),
            partitionPlot({grown.tree, stopped, grown.data->train}, grown.view)};
}

Figure gainsWithBar(const RootSearch& search, double rootImpurity, double bar) {
    Plot gains = gainCurvesPlot(search.curves, search.data->train.features, search.byGain);
    gains.y.to = std::max({gains.y.to, 0.055, 1.1 * bar});
    gains.dots.clear();
    gains.curves.push_back({.style = {.role = Role::Price, .dashed = true},
                            .name = tr("least gain"),
                            .points = {{0, bar}, {100, bar}},
                            .handle = "bar"});
    gains.dots.push_back({.style = {Role::Price, Emphasis::Strong}, .points = {{50, bar}}, .handle = "bar"});
    const bool allGainLittle = search.bestOf(search.byGain.front()).gain < 0.1 * rootImpurity;
    return {.id = "gains",
            .title = allGainLittle ? tr("No first split gains much") : tr("What each first split gains"),
            .content = gains,
            .veiledTitle = tr("What each first split gains")};
}

Frame frameOf(const WholeTree& grown, const RootSearch& search, const Tree& pruned, double bar) {
    const SplitSample& data = grown.data;
    const Subtree stopped = stoppedAtGain(grown.tree, bar);
    const Subtree kept(pruned);
    const double firstGain = grown.tree.nodes.size() > 1 ? gainAt(grown.tree, 0) : 0;
    const auto [gainText, barText] = textsApart(firstGain, bar);
    Frame frame{
        .sentence = earlyStopSentence(grown, stopped, pruned),
        .figures = {stoppedFigure(grown, stopped),
                    {"pruned", tr("XOR, grown and pruned"),
                     partitionPlot({pruned, kept, data.train}, grown.view)},
                    gainsWithBar(search, grown.tree.nodes[0].impurity, bar)},
        .readouts = {{"gain", firstGain, tr("First gain"), Role::Price},
                     {"stopped_leaves", static_cast<double>(stopped.leafCount()), tr("Stopped, leaves")},
                     errorReadout("stopped_error", errorOf(grown.tree, stopped, data.test),
                                  tr("Stopped, test"), Role::Test, true),
                     {"pruned_leaves", static_cast<double>(kept.leafCount()), tr("Pruned, leaves")},
                     errorReadout("pruned_error", errorOf(pruned, kept, data.test), tr("Pruned, test"),
                                  Role::Test, true)},
        .formulas = {{"split-gain",
                      QStringLiteral("= %1 %2 %3").arg(gainText, firstGain < bar ? "<" : "≥", barText)}}};
    arrangeInRows(frame.figures, {{0.63, {1, 1}}, {0.37}});
    data.describeIn(frame);
    return frame;
}

Frame xorFrame(const Scene& scene, Context& context) {
    const auto data =
        context.stage<generatedTreeRows>(TreeData::Xor, generatorOptionsOf(scene),
                                         RowChoice{.holdout = scene[holdoutKey], .seed = scene[seedKey]});
    const auto grown = context.stage<wholeTree>(
        data, TreeOptions{.impurity = scene[impurityKey], .minLeaf = scene[minLeafKey]});
    const double bar = scene[minGainKey];
    return context.finish(
        {.sketch = [&] { return std::vector{stoppedFigure(grown, stoppedAtGain(grown->tree, bar))}; },
         .draw =
             [&](int) {
                 const auto search = context.stage<searchRoot>(data, scene[impurityKey]);
                 return frameOf(grown, search, context.stage<prunedByCv>(grown, scene[seedKey]), bar);
             }});
}

/// Only the bar has a handle.
Changes dragBar(const Scene& /*scene*/, const Gesture& gesture) {
    return {minGainSetting().toNearest(gesture.at.y)};
}

} // namespace

View xorView() {
    return {.id = "xor",
            .label = tr("XOR: stop or prune?"),
            .settings = {minGainSetting(), impurityKey, seedKey, noiseKey, pointsKey, minLeafKey, holdoutKey},
            .compute = xorFrame,
            .edit = dragBar,
            .generatedRows = [](const Scene& scene) {
                return generatedSample(TreeData::Xor, generatorOptionsOf(scene));
            }};
}

} // namespace sentei::labs::splitting_lab
