#include "app/labs/common/arrangement.h"
#include "app/labs/common/chosen_tree.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/tree_cost.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/logistic/scores.h"
#include "app/labs/logistic/two_classes.h"
#include "core/tree/class_shares.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace sentei::labs::logistic_lab {
namespace {

enum class Classifier { Logistic, Tree };

Options<Classifier> classifierOptions() {
    return {{Classifier::Logistic, "logistic", tr("Logistic")},
            {Classifier::Tree, "tree", tr("Pruned tree")}};
}

constexpr Key<Classifier> modelKey{"model", classifierOptions};

ClassScores scoreLogistic(const SplitSample& rows, const std::stop_token& stop) {
    return logisticScores(rows.train, rows.test, stop);
}

ClassScores scoreTree(const GrownTree& grown, const Subtree& subtree) {
    const bool isTest = grown.data->test.rowCount() > 0;
    const Sample& scored = isTest ? grown.data->test : grown.data->train;
    return {scored.target, leafShares(grown.tree, subtree, scored.features)[1], isTest};
}

Xy placeOnRoc(const Outcomes& outcomes) {
    return {1 - outcomes.specificity(), outcomes.recall()};
}

Curve rocCurveOf(const ClassScores& scores, Role role, bool isChosen, const QString& name) {
    Curve curve{.style = scores.result(Style{role, isChosen ? Emphasis::Strong : Emphasis::Light}),
                .name = name};
    for (const RocPoint& point : scores.roc) {
        curve.points.push_back(placeOnRoc(point.outcomes));
    }
    return curve;
}

/// Each notch of the threshold, by the false positive rate that it gives. Of equals, the lowest is the best.
std::vector<Xy> thresholdStops(const ClassScores& scores) {
    constexpr int notches = 100;
    std::vector<Xy> stops;
    for (int notch = 0; notch <= notches && !isGap(scores.auc); ++notch) {
        const double threshold = static_cast<double>(notch) / notches;
        const auto point =
            std::ranges::lower_bound(scores.roc, threshold, std::greater(), &RocPoint::threshold);
        stops.push_back({placeOnRoc(point->outcomes).x, threshold});
    }
    return stops;
}

Plot rocPlot(const ClassScores& logistic, const ClassScores& tree, bool showsTree, const Outcomes& outcomes) {
    const ClassScores& chosen = showsTree ? tree : logistic;
    Plot plot{.x = {tr("false positive rate, 1 − specificity"), -0.02, 1.02},
              .y = {tr("recall"), -0.02, 1.02},
              .curves = {{.style = {.role = Role::Neutral, .emphasis = Emphasis::Light, .dashed = true},
                          .name = tr("guessing"),
                          .points = {{0, 0}, {1, 1}}},
                         rocCurveOf(tree, Role::Rival, showsTree, tr("tree")),
                         rocCurveOf(logistic, Role::Fit, !showsTree, tr("logistic"))}};
    if (!isGap(chosen.auc)) {
        markPoint(plot, {chosen.isTest ? Role::Test : Role::Train, Emphasis::Strong}, placeOnRoc(outcomes),
                  tr("this threshold"));
        plot.picker = {thresholdKey.id, thresholdStops(chosen)};
    }
    return plot;
}

QString tradeOffSentence(const ClassScores& scores, const Outcomes& outcomes, double threshold) {
    if (isGap(scores.auc)) {
        return tr(
            "The scored rows lack one of the classes, so there is no ROC curve. Hold out a larger share.");
    }
    const int called = outcomes.truePositives + outcomes.falsePositives;
    if (called == 0) {
        return tr(
            "No probability is above this threshold, so no row is called positive: no false alarms, and nothing found.");
    }
    if (called == outcomes.positives() + outcomes.negatives()) {
        return tr(
            "Every probability is above this threshold, so every row is called positive: nothing is missed, and every negative row is a false alarm.");
    }
    const QString counts =
        tr("Above %1, it finds %2 of the %3 rows of “%4”, and raises a false alarm for %5 of the other %6.")
            .arg(numberText(threshold), numberText(outcomes.truePositives), numberText(outcomes.positives()),
                 className(scores.target, 1), numberText(outcomes.falsePositives),
                 numberText(outcomes.negatives()));
    const Outcomes most = scores.at(0);
    const bool lowerFindsMore =
        most.truePositives > outcomes.truePositives && most.falsePositives > outcomes.falsePositives;
    return counts + u' ' +
           (lowerFindsMore
                ? tr("A low enough threshold finds more, but raises more false alarms.")
                : tr("The threshold moves the point along the ROC curve, and leaves the curve as it is."));
}

Frame frameOfThreshold(const Scene& scene, const SplitSample& rows, const ChosenTree& pruned,
                       const ClassScores& logistic, const ClassScores& tree) {
    const bool showsTree = scene[modelKey] == Classifier::Tree;
    const ClassScores& scores = showsTree ? tree : logistic;
    const double threshold = scene[thresholdKey];
    const Outcomes outcomes = scores.at(threshold);
    const int leaves = pruned.subtree.leafCount();
    Frame frame{
        .sentence = tradeOffSentence(scores, outcomes, threshold),
        .figures = {{"scores",
                     showsTree ? tr("Scores of the tree with %1, by true class").arg(leavesText(leaves))
                               : tr("Scores of logistic regression, by true class"),
                     scoresPlot(scores, threshold)},
                    confusionFigure(scores, outcomes),
                    {"roc", tr("ROC curves"), rocPlot(logistic, tree, showsTree, outcomes)}},
        .readouts = outcomeReadouts(scores, outcomes),
        .formulas = {
            scores.result(
                Formula{"logistic-precision", shareValues(tr("precision"), outcomes.truePositives,
                                                          outcomes.truePositives + outcomes.falsePositives)}),
            scores.result(Formula{"logistic-recall",
                                  shareValues(tr("recall"), outcomes.truePositives, outcomes.positives())})}};
    frame.readouts.insert(frame.readouts.end(), {{"leaves", static_cast<double>(leaves)},
                                                 tree.result(Readout{"tree_auc", tree.auc}),
                                                 logistic.result(Readout{"logistic_auc", logistic.auc})});
    arrangeInColumns(frame.figures, {{0.53, {0.72, 0.28}}, {0.47}});
    frame.controls[alphaKey.id] = {.value = pruned.best.alpha, .stops = pruned.alphaStops()};
    pruned.data().describeIn(frame);
    if (!showsTree) {
        frame.notices = rows.notices + logistic.notices;
    }
    return frame;
}

Frame computeThreshold(const Scene& scene, Context& context) {
    const auto given = classRows(scene, context, {0.8, 0.6}, 1000);
    const auto rows = context.stage<rowsForLogistic>(given, 10'000, scene[seedKey]);
    const auto logistic = context.stage<scoreLogistic>(rows);
    const ChosenTree pruned(given, scene, context);
    return frameOfThreshold(scene, rows, pruned, logistic,
                            context.stage<scoreTree>(pruned.grown, pruned.subtree));
}

} // namespace

View thresholdView() {
    const Condition isTree = isOneOf(modelKey, Classifier::Tree);
    return {
        .id = "threshold",
        .label = tr("Threshold and ROC"),
        .tables = Tables::AnyTarget,
        .settings =
            {targetKey, featuresKey, positiveKey,
             Setting::choice(modelKey, tr("Classifier"), Classifier::Logistic)
                 .help(tr(
                     "A tree’s probability is its leaf’s share of the class. On a table of two classes, it is the very tree of the lab “Pruned tree”.")),
             thresholdKey, distanceKey, seedKey,
             alphaRuleSetting().resetBy({positiveKey}).when(isTree).underMore(),
             alphaSetting().when(isTree).underMore(), impuritySetting().when(isTree).underMore(),
             minLeafSetting(5).when(isTree).underMore(), pruneBySetting().when(isTree),
             missingSetting().when(isTree).when(hasTable).underMore(), holdoutKey, foldsKey, leftOutKey,
             cutsSetting().resetBy({positiveKey, distanceKey})},
        .compute = computeThreshold};
}

} // namespace sentei::labs::logistic_lab
