#include "app/export/scripts/tree_script.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/canvas.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/node_pictures.h"
#include "app/labs/common/other_libraries.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_cost.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/pruning/figures.h"
#include "app/tables/tree_wording.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::pruning_lab {
namespace {

constexpr Key<QStringList> inspectKey{"inspect"};
constexpr Key<std::vector<int>> followKey{"follow"};

/// Its servers give a tree that finds the true rules, and a whole tree that plainly overfits.
constexpr int openingSeed = 43;

std::vector<Setting> settings() {
    return {treeDataSetting(TreeData::Servers),
            targetSetting(),
            featuresSetting(),
            taskSetting(),
            alphaRuleSetting(),
            alphaSetting(),
            impuritySetting(),
            minLeafSetting(5),
            treeNoiseSetting(),
            seedSetting(openingSeed),
            pruneBySetting(),
            treePointsSetting().underMore(),
            holdoutSetting(),
            foldsSetting(),
            missingSetting().when(hasTable).underMore(),
            Setting::column(xFeatureKey, tr("Across the partition"))
                .help(tr("At first, the feature that gains most."))
                .resetBy(newColumnsKeys())
                .underMore(),
            Setting::column(yFeatureKey, tr("Up the partition"))
                .help(tr("At first, the feature that gains next most."))
                .resetBy(newColumnsKeys())
                .underMore(),
            treeLeftOutSetting(),
            cutsSetting(),
            Setting::nodes(inspectKey, tr("A node’s details"))
                .help(tr("The node whose rivals and surrogates are listed."))
                .resetBy(newRowsKeys())
                .resetBy(newGrowthKeys()),
            Setting::rows(followKey, tr("Following a row"))
                .help(tr("The training row whose way down the tree is marked."))
                .resetBy(newRowsKeys())};
}

/// It tells the frame's controls which features are on show.
PartitionView partitionView(const Scene& scene, const GrownTree& grown, Frame& frame) {
    const SplitSample& data = *grown.data;
    const QStringList names = featureNames(data.train.features);
    const auto chosen = [&](const Key<QString>& key, int taken) {
        int column = featureNamed(data.train.features, scene[key]);
        for (const int candidate : grown.featuresToShow) {
            column = column < 0 || column == taken ? candidate : column;
        }
        frame.controls[key.id] = {.value = names[column], .columns = names, .applies = names.size() > 1};
        return column == taken ? -1 : column;
    };
    const int across = chosen(xFeatureKey, -1);
    PartitionView view{{across, chosen(yFeatureKey, across)}, grown.typicalRow, data.trainRows, "row"};
    for (const int row : scene[followKey]) {
        if (const auto found = std::ranges::find(data.trainRows, row); found != data.trainRows.end()) {
            view.ringed = static_cast<int>(found - data.trainRows.begin());
            view.slice = takeRows(data.train.features, std::array{view.ringed});
        }
    }
    return view;
}

QString partitionTitle(const ChosenTree& pruned, const PartitionView& view) {
    if (hiddenSplitColumns(pruned.shown(), view).empty()) {
        return tr("Its regions");
    }
    return view.ringed >= 0 ? tr("Its regions, through this row") : tr("Regions, by the rows in them");
}

QString heldText(const Column& held) {
    const double value = held.values[0];
    return held.isCategory() && !isGap(value)
               ? QString::fromStdString(held.levels[static_cast<std::size_t>(value)])
               : numberText(value);
}

void noteHeldColumns(Frame& frame, const ChosenTree& pruned, const PartitionView& view) {
    noteHiddenSplits(frame, pruned.shown(), view);
    QStringList held;
    for (const int column : hiddenSplitColumns(pruned.shown(), view)) {
        held << featureName(view.slice, column) + " = " + heldText(view.slice.columns[column]);
    }
    if (view.ringed >= 0 && !held.isEmpty()) {
        frame.notices << tr("The regions are a slice at %1. The small points end in leaves outside it.")
                             .arg(held.join(u", "));
    }
}

Figure costsOrDetails(const Scene& scene, const ChosenTree& pruned) {
    const QStringList inspected = scene[inspectKey];
    if (const int node = inspected.isEmpty() ? -1 : nodeAt(pruned.grown->tree, inspected.first());
        node >= 0) {
        Grid details = nodeDetails(pruned.grown->tree, pruned.data().train, node);
        for (GridRow& row : details.rows) {
            row.link.node = inspected.first();
        }
        return {"details", tr("The node with n = %1").arg(numberText(pruned.grown->tree.nodes[node].rows)),
                details};
    }
    return {"costs", tr("Cost of each subtree"),
            costLinesPlot(*pruned.scored, pruned.best.alpha,
                          pruned.cuts.empty() ? std::nullopt : std::optional(pruned.cost()))};
}

std::vector<Readout> readouts(const ChosenTree& pruned) {
    const CvCurve& cv = pruned.scored->cv;
    const bool hasCv = !cv.error.empty() && pruned.isOnPath();
    const bool rates = pruned.isClassification();
    const QString measure = rates ? tr("The share of rows misclassified.") : tr("The mean squared error.");
    std::vector<Readout> all{
        {"leaves", static_cast<double>(pruned.subtree.leafCount()), tr("Leaves |T|")},
        {"train_error", pruned.trainError(), rates ? tr("Train error") : tr("Train MSE"), Role::Train,
         measure, rates},
        {"test_error", pruned.testError(), rates ? tr("Test error") : tr("Test MSE"), Role::Test,
         pruned.scored->test.empty() ? tr("No rows are held out to test on.") : measure, rates},
        {"cv_error", hasCv ? cv.error[pruned.best.step] : gap, rates ? tr("CV error") : tr("CV MSE"),
         Role::CrossValidation,
         hasCv ? measure : tr("Only the subtrees of the path are cross-validated, and that needs two rows."),
         rates},
        {"cv_se", hasCv ? cv.standardError[pruned.best.step] : gap},
        {"alpha", pruned.best.alpha},
        {"weakest_price", weakestLinks(pruned.grown->tree, pruned.subtree, pruned.scored->path.by).price},
        {"cost", pruned.cost().at(pruned.best.alpha)},
        {"least_cost", pruned.leastCost(), tr("Least cost"), Role::Price,
         tr("The least C that any subtree has at this α.")}};
    if (!rates) {
        all.insert(all.end(), {{"train_rmse", std::sqrt(pruned.trainError())},
                               {"test_rmse", std::sqrt(pruned.testError())}});
    }
    return all;
}

/// A tree is the right size while its cross-validated error is within one standard error of the least.
QString sizeSentence(const ChosenTree& pruned) {
    const CvCurve& cv = pruned.scored->cv;
    const QString size = leavesText(pruned.subtree.leafCount());
    if (!pruned.cuts.empty()) {
        return tr("Your tree, with %1, costs %2 at this α. No subtree costs less than %3, and pruning by the weakest link finds that one. Click a cut node to restore it.")
            .arg(size, numberText(pruned.cost().at(pruned.best.alpha), 4), numberText(pruned.leastCost(), 4));
    }
    if (pruned.grown->tree.nodes.size() == 1 || cv.error.empty()) {
        return tr(
            "There is nothing to prune: the rows are all alike, or too few to split into leaves of this size.");
    }
    const bool isClearlyWorse =
        cv.error[pruned.best.step] > cv.error[cv.minimum] + cv.standardError[cv.minimum];
    if (!pruned.isOnPath()) {
        return (isClearlyWorse
                    ? tr("Overfitting: the whole tree has %1, yet a subtree with %2 makes no more training errors. Raise α to cut the rest.")
                    : tr("The whole tree has %1, yet a subtree with %2 makes no more training errors. Raise α to cut the rest."))
            .arg(size, leavesText(pruned.scored->path.steps.front().leaves));
    }
    const QString best = leavesText(pruned.scored->path.steps[cv.minimum].leaves);
    const int simplest = pruned.scored->path.steps[cv.oneStandardError].leaves;
    // Between two sizes that both do well, too few leaves cannot be the cause.
    if (isClearlyWorse && pruned.best.step > cv.minimum && pruned.best.step < cv.oneStandardError) {
        return tr("With %1 the cross-validated error is over one standard error above the least, yet a smaller tree with %2 is within it. The curve is rough here, so read its trend.")
            .arg(size, leavesText(simplest));
    }
    if (isClearlyWorse) {
        return pruned.best.step < cv.minimum
                   ? tr("Overfitting: with %1 the tree follows its training rows too closely, and cross-validation finds less error with %2. Raise α to cut the weakest link.")
                         .arg(size, best)
                   : tr("Underfitting: with %1 the tree misses real structure, and cross-validation finds less error with %2. Lower α to let branches grow back.")
                         .arg(size, best);
    }
    return pruned.subtree.leafCount() == simplest
               ? tr("A good size: with %1 this is the smallest tree within one standard error of the least cross-validated error. The whole tree has %2.")
                     .arg(size, leavesText(pruned.scored->wholeLeaves))
               : tr("A fair size: with %1 the tree is within one standard error of the least cross-validated error, and so is a smaller one with %2.")
                     .arg(size, leavesText(simplest));
}

QString routeSentence(const ChosenTree& pruned, const std::vector<int>& route, int row) {
    const Tree& tree = pruned.grown->tree;
    const Sample& sample = pruned.data().train;
    QString sentence =
        tr("The ringed row follows the bold branches to a leaf that predicts %1. Its true value is %2.")
            .arg(outcomeText(pruned.shown(), tree.nodes[route.back()].value),
                 outcomeText(pruned.shown(), sample.target.values[row]));
    for (const int node : std::span(route).first(route.size() - 1)) {
        if (const Turn turn = turnAt(tree.nodes[node], sample.features, row); turn.by != SentBy::Split) {
            return sentence + u' ' + app::turnText(tree.nodes[node], turn, sample.features);
        }
    }
    return sentence;
}

Frame frameOf(const Scene& scene, const ChosenTree& pruned, NodePictures& pictures) {
    const Tree& tree = pruned.grown->tree;
    Frame frame;
    const PartitionView view = partitionView(scene, pruned.grown, frame);
    DiagramMarks marks{.weakest = weakestLinks(tree, pruned.subtree, pruned.scored->path.by),
                       .handle = "node",
                       .clickableLeaves = pruned.cuts,
                       .pictures = &pictures};
    if (view.ringed >= 0) {
        marks.route = routeOf(tree, pruned.subtree, pruned.data().train.features, view.ringed);
    }
    frame.sentence =
        view.ringed >= 0 ? routeSentence(pruned, marks.route, view.ringed) : sizeSentence(pruned);
    frame.figures = {
        {"tree", tr("The tree"), treeDiagram(pruned.shown(), marks)},
        {"partition", partitionTitle(pruned, view), paintablePartition(pruned.shown(), view)},
        {"errors", tr("Error by size"),
         errorByLeavesPlot(*pruned.scored, pruned.isClassification(), pruned.subtree.leafCount())},
        costsOrDetails(scene, pruned)};
    const bool hasDetails = frame.figures.back().id == u"details";
    arrangeInColumns(
        frame.figures,
        {{0.6}, {0.4, hasDetails ? std::vector{0.265, 0.255, 0.48} : std::vector{0.39, 0.31, 0.3}}});
    frame.readouts = readouts(pruned);
    frame.formulas = {costFormula(pruned.cost(), pruned.best.alpha)};

    frame.controls[alphaKey.id] = {.value = pruned.best.alpha,
                                   .stops = pruned.alphaStops(),
                                   .note =
                                       alphaInOtherLibraries(pruned.best.alpha, tree, pruned.scored->path)};
    frame.controls[impurityKey.id].applies = frame.controls[pruneByKey.id].applies =
        pruned.isClassification();
    noteHeldColumns(frame, pruned, view);
    pruned.data().describeIn(frame);
    noteDrawnSample(frame, pruned.data().train.rowCount());
    noteLeaveOneOut(frame, scene, pruned.scored->foldCount);
    return frame;
}

/// While the folds run: the new tree, at the size of the last.
std::vector<Figure> sketch(const Scene& scene, const GrownTree& grown, int leaves, NodePictures& pictures) {
    const Subtree subtree = subtreeWithin(grown.tree, leaves);
    const ShownTree shown{grown.tree, subtree, grown.data->train};
    std::vector<Figure> figures{{"tree", {}, treeDiagram(shown, {.pictures = &pictures})}};
    // More rows take longer to draw than the tree does.
    if (constexpr std::size_t mostRowsSketched = 2000; shown.sample.rowCount() <= mostRowsSketched) {
        Frame unused;
        figures.push_back({"partition", {}, paintablePartition(shown, partitionView(scene, grown, unused))});
    }
    return figures;
}

/// They last as long as the tree, so that moving α makes only those of new cards.
struct KeptPictures : NodePictures {
    explicit KeptPictures(const Staged<GrownTree>& /*of*/) {}
};

struct LastSize {
    int leaves = 0;
};

Staged<SplitSample> rowsToGrowOn(const Scene& scene, Context& context) {
    return treeRows(scene, context, RowChoice::split(scene), scene[taskKey]);
}

Frame compute(const Scene& scene, Context& context) {
    const auto rows = rowsToGrowOn(scene, context);
    const auto grown = grownTree(rows, scene, context);
    const auto last = context.lasting<LastSize>();
    const auto pictures = context.lasting<KeptPictures>(grown);
    return context.finish({.sketch = [&] { return sketch(scene, grown, last->leaves, *pictures); },
                           .draw =
                               [&](int) {
                                   const ChosenTree pruned(rows, scene, context);
                                   last->leaves = pruned.subtree.leafCount();
                                   return frameOf(scene, pruned, *pictures);
                               }});
}

QString script(const Scene& scene, Context& context, app::ScriptLanguage language) {
    const ChosenTree pruned(rowsToGrowOn(scene, context), scene, context);
    return app::treeScript(
        language, scriptDataOf(scene.table, pruned.data()),
        {pruned.grown->tree.options, pruned.scored->path.by, pruned.best.alpha, !pruned.cuts.empty()});
}

Changes edit(const Scene& scene, const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::Inspect) {
        return {inspectKey.to({gesture.link.node})};
    }
    if (gesture.kind != Gesture::Kind::Click) {
        return {};
    }
    if (gesture.handle == u"row") {
        const std::vector<int> row{gesture.link.row};
        return {followKey.to(scene[followKey] == row ? std::vector<int>() : row)};
    }
    QStringList cuts = scene[cutsKey];
    if (cuts.removeAll(gesture.link.node) == 0) {
        cuts << gesture.link.node;
    }
    return {cutsKey.to(cuts)};
}

} // namespace

View treeView() {
    return {.tables = Tables::AnyTarget,
            .settings = settings(),
            .compute = compute,
            .edit = edit,
            .generatedRows = generatedTreeSample,
            .script = script};
}

} // namespace sentei::labs::pruning_lab
