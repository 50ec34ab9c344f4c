#include "app/labs/logistic/lab.h"

#include "app/labs/common/canvas.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/tree_data.h"

namespace sentei::labs::logistic_lab {

Lab lab() {
    return Lab(
        {.id = "logistic",
         .section = Section::Practice,
         .title = tr("Logistic regression"),
         .question = tr("What if the target is a class?"),
         .tips =
             tr("Drag a point along its class, or across to the other. Drag the threshold on the scores or on the ROC curve.") +
             u' ' + drawingTip(),
         .viewHelp =
             tr("The model and its boundary; what a penalty does for it; and how a classifier is scored."),
         .sharedSettings =
             {targetSetting(), featureSetting(), featuresSetting(),
              Setting::column(positiveKey, tr("Positive class"))
                  .help(tr("The class that is set against all the others. At first, the commonest."))
                  .when(hasTable)
                  .resetBy({tableKey, targetKey}),
              Setting::number(thresholdKey, tr("Threshold"), 0.5)
                  .range(0, 1, 0.01)
                  .help(tr("A row is called positive when its probability is above this.")),
              Setting::number(distanceKey, tr("Distance of the classes"), 2)
                  .range(0, 6, 0.1)
                  .help(tr("How far apart the two classes’ means are, in standard deviations."))
                  .when(isGenerated),
              Setting::integer(depthKey, tr("Depth of the tree"), 2)
                  .range(1, 8)
                  .help(tr("The most questions that the tree asks of a row. It is not pruned.")),
              seedSetting(2), holdoutSetting(), foldsSetting(), leftOutSetting(),
              placedSetting().resetBy(
                  {viewKey, dataKey, seedKey, positiveKey, featuresKey, xFeatureKey, yFeatureKey})},
         .views = {curveView(), boundaryView(), separationView(), pathsView(), thresholdView(), rareView()}});
}

} // namespace sentei::labs::logistic_lab
