#include "app/labs/common/arrangement.h"
#include "app/labs/common/canvas.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/splitting/growth_record.h"
#include "app/labs/splitting/root_search.h"
#include "app/tables/tree_wording.h"
#include "core/tree/stepwise_growth.h"

#include <algorithm>

namespace sentei::labs::splitting_lab {
namespace {

constexpr Key<int> stepKey{"step"};

QString greedyStepSentence(const Tree& tree, const Table& features, int asked) {
    if (tree.nodes.size() == 1 && asked > 0) {
        return tr("The rows are all alike, or too few to split into leaves of this size.");
    }
    if (tree.nodes.size() == 1) {
        return tr(
            "One leaf gives every row the same answer. Step forward to make the split that gains most, if any can be made.");
    }
    const int node = tree.nodes.back().parent;
    const int step = static_cast<int>(tree.nodes.size()) / 2;
    if (asked > step) {
        return tr("Growth ended at step %1: every leaf is pure, or has no split that leaves enough rows on both sides.")
            .arg(step);
    }
    return tr("Step %1 splits %2 rows by %3, and gains %4: the most that any leaf offers. The search looks no further ahead, and never goes back.")
        .arg(numberText(step), numberText(tree.nodes[node].rows),
             app::ruleText(tree.nodes[node].split, Side::Left, features), numberText(gainAt(tree, node)));
}

Frame growthFrame(const Scene& scene, Context& context) {
    const auto search = rootSearchOf(scene, context);
    const auto record = context.stage<greedyRecord>(
        search->data, TreeOptions{.impurity = scene[impurityKey], .minLeaf = scene[minLeafKey]});
    const SplitSample& data = *search->data;
    const int step = std::min(scene[stepKey], record->splits());
    const Tree tree = asTree(record->tree, afterSplits(record->tree, step));
    const Subtree whole(tree);
    const ShownTree shown{tree, whole, data.train};
    const bool isRate = tree.classCount > 0;
    DiagramMarks marks;
    for (int node = tree.nodes.back().parent; node >= 0; node = tree.nodes[node].parent) {
        marks.route.push_back(node);
    }
    Plot errors = errorBySplitsPlot(*record, record->splits(), step);
    errors.curves = {curveBySplits(record->train, {Role::Train}, trainName()),
                     curveBySplits(record->test, {Role::Test}, testName())};
    errors.picker = {stepKey.id};

    const PartitionView view{shownFeatures(scene, *search), record->typical, data.trainRows};
    Frame frame{
        .sentence = greedyStepSentence(tree, data.train.features, scene[stepKey]),
        .figures = {{"partition",
                     hiddenSplitColumns(shown, view).empty() ? tr("Regions")
                                                             : tr("Regions, by the rows in them"),
                     paintablePartition(shown, view)},
                    {"errors", tr("Error by step"), errors},
                    {"tree", tr("The tree so far"), treeDiagram(shown, marks)}},
        .readouts = {{"leaves", step + 1.0, tr("Leaves")},
                     {"gain", step > 0 ? gainAt(tree, tree.nodes.back().parent) : gap, tr("Last gain"),
                      Role::Price, tr("What the latest split, if there is one, took off Q(T).")},
                     errorReadout("train_error", record->train[step], tr("Train error"), Role::Train, isRate),
                     errorReadout("test_error", record->test[step], tr("Test error"), Role::Test, isRate)},
        .formulas = {leafRiskFormula(tree, whole)}};
    noteHiddenSplits(frame, shown, view);
    arrangeInColumns(frame.figures, {{1, {0.63, 0.37}}, {1}});
    describeData(frame, scene, search);
    return frame;
}

} // namespace

View growView() {
    return {.id = "grow",
            .label = tr("Step by step"),
            .tables = Tables::AnyTarget,
            .settings = {dataKey, targetKey, featuresKey, taskKey, xFeatureKey,
                         Setting::integer(stepKey, tr("Splits made"), 2)
                             .range(0, mostGreedySplits)
                             .input(Parameter::Input::Player)
                             .help(tr("Each step makes the split that gains most, in whichever leaf.")),
                         impurityKey, seedKey, noiseKey, pointsKey, minLeafKey, holdoutKey, yFeatureKey,
                         leftOutKey},
            .compute = growthFrame,
            .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::splitting_lab
