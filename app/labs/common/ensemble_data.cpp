#include "app/labs/common/ensemble_data.h"

#include "app/labs/common/settings.h"
#include "core/tree/error_measures.h"
#include "core/tree/grow.h"
#include "core/tree/leading_features.h"

#include <algorithm>

namespace sentei::labs {
namespace {

constexpr int mostEnsembleRows = 5000;

/// Tested on fresh rows, since a few held-out ones would blur the small differences between ensembles.
SplitSample generatedWithFreshTestRows(TreeData kind, const GeneratorOptions& options,
                                       const RowChoice& rows) {
    constexpr int testRows = 1000;
    constexpr std::uint64_t seedDistance = 1U << 30U;
    SplitSample data = generatedTreeRows(kind, options, rows);
    data.test =
        generatedSample(kind, {testRows, options.noise, (options.seed + seedDistance) % (2 * seedDistance)});
    return data;
}

EnsembleData ensembleDataOf(const SplitSample& rows, int seed, const std::stop_token& stop) {
    EnsembleData data{rows};
    if (std::max(data.trainRows.size(), data.testRows.size()) > mostEnsembleRows) {
        data.notices.prepend(
            tr("This lab draws at most %1 rows at random to train on, and as many to test on. The command sentei fit uses them all.")
                .arg(numberText(mostEnsembleRows)));
    }
    data.keepFirstRows(mostEnsembleRows, seed);
    data.featuresByImportance = leadingFeaturesByBagging(data.train, stop);
    data.root = growTree({{}, data.train.target}, {.maxDepth = 0}, stop); // With no features to sort.
    return data;
}

Setting mapAxisSetting(Key<QString> key, const QString& label) {
    return Setting::column(key, label)
        .help(tr("At first, one of the two most important features."))
        .resetBy(newColumnsKeys())
        .underMore();
}

} // namespace

Setting ensembleDataSetting(TreeData initial) {
    return treeDataSetting(initial, {});
}

Setting ensemblePointsSetting(int initial) {
    return pointsSetting(initial)
        .logRange(4, 2000, 0.025)
        .help(tr("How many training points are generated. A thousand more are drawn to test on."))
        .underMore();
}

Setting mapAcrossSetting() {
    return mapAxisSetting(xFeatureKey, tr("Across the map"));
}

Setting mapUpSetting() {
    return mapAxisSetting(yFeatureKey, tr("Up the map"));
}

bool EnsembleData::isClearlyWorse(double error, double than) const {
    const double chance = isClassification() ? rateStandardError(error, test.rowCount()) : 0;
    return error > 1.05 * than + chance;
}

int EnsembleData::reach(int asked, int most) const {
    constexpr std::size_t mostQuickCells = 12'000;
    constexpr int leastReach = 100;
    return train.rowCount() * train.features.columns.size() <= mostQuickCells ? most
                                                                              : std::max(asked, leastReach);
}

Staged<EnsembleData> ensembleData(const Scene& scene, Context& context) {
    const Staged<SplitSample> rows =
        hasTable(scene) ? treeRows(scene, context, RowChoice::split(scene), scene[taskKey])
                        : context.stage<generatedWithFreshTestRows>(scene[dataKey], generatorOptionsOf(scene),
                                                                    RowChoice::of(scene));
    return context.stage<ensembleDataOf>(rows, scene[seedKey]);
}

} // namespace sentei::labs
