#include "app/labs/forest/lab.h"

#include "app/labs/common/canvas.h"
#include "app/labs/common/ensemble_data.h"
#include "app/labs/common/ensemble_figures.h"
#include "app/labs/common/settings.h"

namespace sentei::labs::forest_lab {

std::optional<int> unlessUsual(int value) {
    return value > 0 ? std::optional(value) : std::nullopt;
}

Plot plotByTreeCount(const QString& title, const Axis& y, int trees) {
    return {.x = {title, 0.9, 1.05 * mostTrees, Axis::Scale::Log},
            .y = y,
            .guides = {presentValue(trees)},
            .picker = {treesKey.id}};
}

ControlHint columnsPerSplitHint(int m, int p) {
    return {.value = static_cast<double>(m), .stops = stopsUpTo(p), .applies = p > 1};
}

Lab lab() {
    return Lab(
        {.id = "forest",
         .section = Section::Trees,
         .title = tr("Random forest"),
         .question = tr("Why does averaging help, and where does it stop?"),
         .tips = tr("On a map, click a point to put it to the vote. Drag along a curve to set B or m.") +
                 u' ' + drawingTip(),
         .viewHelp = tr("One tree beside many; the votes on one row; or variance over fresh training sets."),
         .sharedSettings =
             {ensembleDataSetting(TreeData::Moons), targetSetting(), featuresSetting(),
              Setting::integer(treesKey, tr("B, trees"), 100)
                  .logRange(1, mostTrees)
                  .help(tr("Each tree grows on its own bootstrap sample: N rows drawn with replacement.")),
              Setting::integer(mtryKey, tr("m, features tried"), 0)
                  .logRange(1, 10'000)
                  .orZero()
                  .help(tr(
                      "Each split chooses among m of the p features, drawn at random; m = p is bagging. 0 takes the usual value: √p for classes, and p/3 for numbers."))
                  .resetBy(newColumnsKeys()),
              treeNoiseSetting(0.35), seedSetting(9),
              minLeafSetting(0)
                  .orZero()
                  .help(tr(
                      "No split may leave fewer rows than this on either side. 0 takes the usual value: 1 for classes, and 5 for numbers."))
                  .underMore(),
              taskSetting(), ensemblePointsSetting(200), holdoutSetting().when(hasTable), mapAcrossSetting(),
              mapUpSetting(), treeLeftOutSetting(),
              Setting::rows(followKey, tr("Row put to the vote"))
                  .help(tr("At first, the training row nearest the middle of the map."))
                  .resetBy({targetKey, featuresKey, holdoutKey, testRowsKey, seedKey, leftOutKey, dataKey,
                            pointsKey, noiseKey, taskKey, tableKey})},
         .views = {compareView(), votesView(), varianceView()}});
}

} // namespace sentei::labs::forest_lab
