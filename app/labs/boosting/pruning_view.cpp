#include "app/labs/boosting/boosted_fit.h"
#include "app/labs/boosting/figures.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/settings.h"
#include "core/data/moments.h"
#include "core/tree/error_measures.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei::labs::boosting_lab {
namespace {

constexpr Key<double> leafPriceKey{"alpha"};

/// Each of their trees is grown fully, and then pruned.
struct PrunedModels {
    double startingRisk = 0;
    double alpha = 0;
    std::shared_ptr<GrowingBoosting> byCv;
    std::shared_ptr<GrowingBoosting> byAlpha;
};

/// The starting risk, where it can set the scale of α.
double scaleOfAlpha(const EnsembleData& data, const std::stop_token& stop) {
    const double risk = startingRisk(data.train, stop);
    return std::isnormal(risk) ? risk : 1;
}

/// The closing rounds, in which trees of a single leaf outnumber the others by the most.
struct SingleLeafRounds {
    /// The rounds before them.
    int after = 0;
    /// The share of them whose trees are a single leaf.
    double share = 0;
};

/// None if such trees are in the majority from no round on.
std::optional<SingleLeafRounds> singleLeafRounds(const BoostingRecord& record) {
    const auto rounds = static_cast<int>(record.sizes.size());
    std::optional<SingleLeafRounds> found;
    int singles = 0;
    int widestLead = 0;
    for (int after = rounds - 1; after >= 0; --after) {
        singles += record.sizes[after] == 1 ? 1 : 0;
        if (const int lead = 2 * singles - (rounds - after); lead > widestLead) {
            widestLead = lead;
            found = SingleLeafRounds{after, static_cast<double>(singles) / (rounds - after)};
        }
    }
    return found;
}

/// Whether most of the pruned trees' shortfall arises only after they have shrunk.
bool stallsAfter(const EnsembleData& data, int round, const BoostingRecord& pruned,
                 const BoostingRecord& fixed) {
    return round > 0 && fixed.bestRound > round &&
           data.isClearlyWorse(pruned.bestError(), fixed.bestError()) &&
           pruned.testErrors[round] - fixed.testErrors[round] < (pruned.bestError() - fixed.bestError()) / 2;
}

Frame pruningFrame(const BoostedFit& fit, const PrunedModels& pruned, int reached,
                   const std::stop_token& stop) {
    const BoostingRecord record = recordOf(*fit.grown, fit.leaves, reached, stop);
    const BoostingRecord byCv = recordOf(*pruned.byCv, 0, reached, stop);
    const BoostingRecord byAlpha = recordOf(*pruned.byAlpha, 0, reached, stop);
    const std::vector<RoundCurve> curves{{{Role::Fit}, treeSizeName(fit.leaves), record},
                                         {{Role::Price}, tr("pruned at α"), byAlpha},
                                         {{Role::CrossValidation}, tr("pruned by CV"), byCv}};
    Plot sizes = sizeByRoundPlot(curves);
    Plot errors = errorByRoundPlot(curves, fit.data->isClassification());
    const std::optional<SingleLeafRounds> shrunk = singleLeafRounds(byCv);
    if (shrunk) {
        sizes.guides = {{.style = answerPart(Style{Role::CrossValidation}),
                         .at = shrunk->after + 1.0,
                         .label = tr("CV: mostly one leaf")}};
        errors.guides = sizes.guides;
    }
    Frame frame = frameOf(fit, record);
    frame.figures = {{"sizes", tr("Size of each tree"), sizes}, {"errors", tr("Test error"), errors}};
    arrangeInRows(frame.figures, {{1, {1, 1}}});
    constexpr std::size_t roundsAtEachEnd = 10;
    const std::size_t ends = std::min(roundsAtEachEnd, byCv.sizes.size());
    const double first = mean(std::span(byCv.sizes).first(ends));
    const double last = mean(std::span(byCv.sizes).last(ends));
    frame.readouts.front().label.clear();
    frame.readouts.back().label.clear();
    frame.readouts.insert(
        frame.readouts.end(),
        {fit.bestErrorReadout("alpha_error", byAlpha, tr("Best, pruned at α"), Role::Price),
         fit.bestErrorReadout("cv_error", byCv, tr("Best, pruned by CV"), Role::CrossValidation),
         {"cv_single_leaf_share", static_cast<double>(std::ranges::count(byCv.sizes, 1.0)) / reached,
          tr("One leaf, by CV"), Role::CrossValidation,
          tr("The share of the rounds in which cross-validation prunes every split away."), true},
         {"alpha", pruned.alpha},
         {"cv_first_leaves", first},
         {"cv_last_leaves", last}});
    frame.formulas.front().values =
        tr("with ν = %1, and M at its best in hindsight").arg(numberText(fit.rate));
    frame.sentence =
        shrunk && stallsAfter(*fit.data, shrunk->after, byCv, record)
            ? tr("From round %1 on, CV prunes %2 of the trees to one leaf, so learning stalls.")
                  .arg(numberText(shrunk->after + 1), percentText(shrunk->share))
            : tr("Pruned by CV, the trees’ mean size is %1 in the first ten rounds, and %2 in the last ten.")
                  .arg(numberText(first), numberText(last));
    if (fit.data->hasTestRows()) {
        frame.sentence +=
            u' ' + tr("In hindsight the best test error is %1 by CV, %2 at a fixed α and %3 with J = %4.")
                       .arg(fit.errorText(byCv.bestError()), fit.errorText(byAlpha.bestError()),
                            fit.errorText(record.bestError()), numberText(fit.leaves));
    }
    frame.controls[leafPriceKey.id].value = pruned.alpha;
    for (const double power : evenlySpaced(-4, 0, 41)) {
        frame.controls[leafPriceKey.id].stops.push_back(pruned.startingRisk * std::pow(10, power));
    }
    return frame;
}

Frame computePruning(const Scene& scene, Context& context) {
    const BoostedFit fit(scene, context);
    const double risk = *context.stage<scaleOfAlpha>(fit.data);
    const double alpha = scene[leafPriceKey] > 0 ? scene[leafPriceKey] : risk / 1000;
    const PrunedModels pruned{
        risk, alpha, boostedModel(scene, context, fit.data, {.sizing = TreeSizing::CrossValidation}),
        boostedModel(scene, context, fit.data, {.sizing = TreeSizing::Alpha, .alpha = alpha})};
    // Each of these rounds grows seven whole trees.
    const int rounds = fit.data->reach(0, mostRounds);
    return context.finish(
        growthOf(std::vector{fit.grown, pruned.byCv, pruned.byAlpha}, rounds, context.stop,
                 [&](int reached) { return pruningFrame(fit, pruned, reached, context.stop); }));
}

} // namespace

View pruningView() {
    return {
        .id = "pruning",
        .label = tr("Pruning"),
        .tables = Tables::AnyTarget,
        .settings =
            {dataKey, targetKey, featuresKey, leavesKey, rateKey,
             Setting::number(leafPriceKey, tr("Complexity α"), 0)
                 .range(0, std::numeric_limits<double>::infinity())
                 .help(tr(
                     "A leaf must save this much of the residuals’ summed squares to stay. 0 takes a thousandth of that sum before the first round."))
                 .resetBy(newColumnsKeys()),
             noiseKey, seedKey, minLeafKey, taskKey, pointsKey, holdoutKey, leftOutKey},
        .compute = computePruning,
        .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::boosting_lab
