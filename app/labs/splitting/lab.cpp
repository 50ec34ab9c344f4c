#include "app/labs/splitting/lab.h"

#include "app/labs/common/canvas.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"

#include <limits>

namespace sentei::labs::splitting_lab {
namespace {

/// Its first two splits show in one plane, and its XOR prunes to little more than the four quarters.
constexpr int openingSeed = 25;

std::vector<Setting> sharedSettings() {
    const std::vector<AnyKey> newColumns{tableKey, dataKey, targetKey, featuresKey, taskKey, viewKey};
    return {
        treeDataSetting(TreeData::Servers),
        targetSetting(),
        featuresSetting().underMore(),
        taskSetting(),
        Setting::column(xFeatureKey, tr("Feature across"))
            .help(tr("The feature that the threshold cuts. At first, the one that gains most."))
            .resetBy(newColumns),
        Setting::number(thresholdKey, tr("Threshold"), 0)
            .range(-1e308, std::numeric_limits<double>::infinity())
            .help(tr("Rows at or below it go left. A category’s levels count from 0, in the order shown."))
            .alsoSets(bestKey.to(false)),
        Setting::toggle(bestKey, tr("At the best threshold"), true)
            .help(tr("Puts the threshold where this feature gains most."))
            .resetBy(newColumns)
            .resetBy({xFeatureKey}),
        impuritySetting(),
        seedSetting(openingSeed).underMore(),
        treeNoiseSetting().underMore(),
        treePointsSetting().underMore(),
        Setting::choice(entropyUnitKey, tr("Entropy is in"), EntropyUnit::Bits)
            .help(tr("Bits use log₂, and nats the natural logarithm. The best split is the same."))
            .underMore(),
        minLeafSetting(5).underMore(),
        holdoutSetting(),
        Setting::column(yFeatureKey, tr("Feature up"))
            .help(tr("At first, the feature that gains next most."))
            .resetBy(newColumns)
            .underMore(),
        treeLeftOutSetting()};
}

} // namespace

Options<EntropyUnit> entropyUnitOptions() {
    return {{EntropyUnit::Bits, "bits", tr("Bits")}, {EntropyUnit::Nats, "nats", tr("Nats")}};
}

Lab lab() {
    return Lab(
        {.id = "splitting",
         .section = Section::Trees,
         .title = tr("Choosing a split"),
         .question = tr("How is a split chosen?"),
         .tips =
             tr("Drag the threshold, or click the peak of a gain curve. With your own splits, click to split a region, drag a ring, click it to turn it, or right-click to remove it.") +
             u' ' + drawingTip(),
         .viewHelp = tr("The tie and XOR bring their own data."),
         .sharedSettings = sharedSettings(),
         .views = {splitView(), tieView(), growView(), ownView(), xorView()}});
}

} // namespace sentei::labs::splitting_lab
