#include "app/labs/common/chosen_tree.h"

#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "core/tree/grow.h"
#include "core/tree/leading_features.h"
#include "core/tree/partition.h"
#include "core/tree/path_error.h"

#include <cmath>
#include <limits>

namespace sentei::labs {
namespace {

GrownTree growWholeTree(const Staged<SplitSample>& data, const TreeOptions& options,
                        const std::stop_token& stop) {
    const Table& features = data->train.features;
    GrownTree grown{data, SortedColumns(features, stop)};
    grown.tree = growTree(data->train, grown.sorted, options, stop);
    grown.featuresToShow = leadingFeatures(grown.tree, grown.sorted.count());
    grown.typicalRow = typicalRow(features);
    return grown;
}

double shortDecimalBetween(double low, double high) {
    const double middle = low > 0 ? std::sqrt(low) * std::sqrt(high) : high / 2;
    for (int digits = 1; digits < std::numeric_limits<double>::max_digits10; ++digits) {
        if (const double rounded = QString::number(middle, 'g', digits).toDouble();
            low < rounded && rounded < high) {
            return rounded;
        }
    }
    return low;
}

std::vector<double> roundAlphasOf(const PruningPath& path) {
    std::vector<double> alphas;
    for (std::size_t step = 0; step < path.steps.size(); ++step) {
        const double low = path.steps[step].alpha;
        const double beyondLast = low > 0 ? 1.2 * low : 2;
        alphas.push_back(
            shortDecimalBetween(low, step + 1 < path.steps.size() ? path.steps[step + 1].alpha : beyondLast));
    }
    return alphas;
}

ScoredPath scorePath(const GrownTree& grown, PruneBy by, int foldCount, int seed,
                     const std::stop_token& stop) {
    const SplitSample& data = grown.data;
    const Folds folds = data.folds(foldCount, seed);
    const PrunedTree fit = pruneTree(grown.tree, data.train, grown.sorted, {.by = by}, folds, stop);
    const Subtree whole(fit.tree);
    return {.path = fit.path,
            .cv = fit.cv,
            .foldCount = folds.count,
            .roundAlphas = roundAlphasOf(fit.path),
            .train = pathErrors(fit.tree, fit.path, data.train),
            .test =
                data.test.rowCount() > 0 ? pathErrors(fit.tree, fit.path, data.test) : std::vector<double>(),
            .wholeLeaves = whole.leafCount(),
            .wholeTrain = errorOf(fit.tree, whole, data.train),
            .wholeTest = errorOf(fit.tree, whole, data.test)};
}

/// A rule's choice is shown at a round α, which gives the same subtree when it is typed in.
ChosenSubtree bestSubtree(const Scene& scene, const Tree& tree, const ScoredPath& scored) {
    if (const std::optional<int> step = chosenBy(scene[alphaRuleKey], scored.cv)) {
        return {scored.roundAlphas[*step], *step, subtreeAtStep(tree, scored.path, *step)};
    }
    return chooseSubtree(tree, scored.path, scored.cv, AlphaRule::Given, scene[alphaKey]);
}

} // namespace

Options<PruneBy> pruneByOptions() {
    return {{PruneBy::Error, "error", tr("Errors")}, {PruneBy::Impurity, "impurity", tr("Impurity")}};
}

Setting alphaRuleSetting() {
    return cvRuleSetting(alphaRuleKey, tr("α is chosen by")).resetBy(newColumnsKeys());
}

Setting alphaSetting() {
    return Setting::number(alphaKey, tr("Complexity α"), 0)
        .range(0, std::numeric_limits<double>::infinity())
        .help(tr(
            "A leaf must save this much risk to stay. The slider steps from one subtree of the path to the next; 0 is the whole tree."))
        .alsoSets(alphaRuleKey.to(CvRule::ByHand));
}

Setting pruneBySetting() {
    return Setting::choice(pruneByKey, tr("Risk R(T) sums"), PruneBy::Error)
        .help(tr("Misclassified rows, as in rpart, or rows times impurity, as in scikit-learn."))
        .underMore();
}

Setting cutsSetting() {
    return Setting::nodes(cutsKey, tr("Cut by hand"))
        .help(tr("Splits that were undone by a click."))
        .resetBy(newRowsKeys())
        .resetBy(newGrowthKeys());
}

std::vector<AnyKey> newRowsKeys() {
    return {tableKey,    dataKey, targetKey,  featuresKey, taskKey, holdoutKey,
            testRowsKey, seedKey, leftOutKey, pointsKey,   noiseKey};
}

std::vector<AnyKey> newGrowthKeys() {
    return {impurityKey, minLeafKey, missingKey};
}

std::vector<AnyKey> prunedTreeKeys() {
    std::vector<AnyKey> keys = newGrowthKeys();
    keys.insert(keys.end(), {pruneByKey, alphaRuleKey, alphaKey, cutsKey});
    return keys;
}

Staged<GrownTree> grownTree(const Staged<SplitSample>& rows, const Scene& scene, Context& context) {
    return context.stage<growWholeTree>(
        rows,
        TreeOptions{.impurity = scene[impurityKey], .minLeaf = scene[minLeafKey], .gaps = scene[missingKey]});
}

ChosenTree::ChosenTree(const Staged<SplitSample>& rows, const Scene& scene, Context& context)
    : grown(grownTree(rows, scene, context)),
      scored(context.stage<scorePath>(grown, scene[pruneByKey], scene[foldsKey], scene[seedKey])),
      best(bestSubtree(scene, grown->tree, scored)), subtree(best.subtree) {
    for (const QString& path : scene[cutsKey]) {
        if (const int node = nodeAt(grown->tree, path); node >= 0 && subtree.isSplit(node)) {
            subtree.cut(grown->tree, node);
            cuts.push_back(node);
        }
    }
}

double ChosenTree::trainError() const {
    return isOnPath() ? scored->train[best.step] : errorOf(grown->tree, subtree, data().train);
}

double ChosenTree::testError() const {
    if (scored->test.empty()) {
        return gap;
    }
    return isOnPath() ? scored->test[best.step] : errorOf(grown->tree, subtree, data().test);
}

std::vector<double> ChosenTree::alphaStops() const {
    std::vector<double> stops = scored->roundAlphas;
    if (best.alpha > 0) {
        stops[best.step] = best.alpha;
    }
    stops.insert(stops.begin(), 0);
    return stops;
}

} // namespace sentei::labs
