#include "app/labs/missing/lab.h"

#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/tables/painting.h"
#include "core/data/tree_examples.h"

namespace sentei::labs::missing_lab {

Options<Generated> generatedOptions() {
    return {{Generated::Normals, "normals", tr("Correlated features")}};
}

Sample normalsSample(double rho, const GeneratorOptions& options) {
    return inPresentLanguage(normalChainSample(4, 2, rho, options));
}

Sample correlatedRows(const Scene& scene) {
    return normalsSample(scene[rhoKey], generatorOptionsOf(scene));
}

QString shownDataName(const Scene& scene) {
    return hasTable(scene) ? app::shownName(*scene.table) : generatedKey.labelOf(scene[generatedKey]);
}

Lab lab() {
    return Lab(
        {.id = "missing",
         .section = Section::Trees,
         .title = tr("Missing values"),
         .question = tr("What if a value is absent?"),
         .tips = tr("Click a point to follow that case. Drag along a curve to set the share of gaps, or ρ."),
         .openingTable = "penguins",
         .viewHelp =
             tr("The last view brings its own data: two normal features, of which x1 sets the class."),
         .sharedSettings =
             {Setting::choice(generatedKey, tr("Data"), Generated::Normals)
                  .help(tr(
                      "Four normal features, of which neighbours correlate by ρ. The class is the sign of x1 + x2."))
                  .inDataList(),
              targetSetting(), featuresSetting(), taskSetting(),
              rhoSetting(0.7).range(-1, 1, 0.05).when(isGenerated),
              Setting::number(gapShareKey, tr("Share missing"), 0.3)
                  .range(0, 0.5, 0.1)
                  .help(tr(
                      "The share of values that are blanked: in every feature when remedies are compared, and in the test rows’ x1 when a surrogate is measured.")),
              seedSetting(1),
              Setting::integer(trialsKey, tr("Trials"), 30)
                  .range(2, 100)
                  .help(
                      tr("Each has rows and gaps of its own. The bars are one standard error of their mean."))
                  .underMore(),
              minLeafSetting(5).underMore(), pointsSetting(200).logRange(20, 1000).underMore(),
              noiseSetting(0.1).help(tr("The share of rows whose class is the toss of a coin.")).underMore(),
              leftOutSetting().resetBy({pointsKey})},
         .views = {routeView(), compareView(), correlationView()}});
}

} // namespace sentei::labs::missing_lab
