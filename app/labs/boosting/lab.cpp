#include "app/labs/boosting/lab.h"

#include "app/labs/common/canvas.h"
#include "app/labs/common/ensemble_data.h"
#include "app/labs/common/settings.h"

namespace sentei::labs::boosting_lab {

Lab lab() {
    return Lab(
        {.id = "boosting",
         .section = Section::Trees,
         .title = tr("Boosting"),
         .question = tr("How large should each tree be?"),
         .tips = tr("Play the rounds, or drag along the error curve. Hover a leaf to find its residuals.") +
                 u' ' + drawingTip(),
         .viewHelp = tr("One round at a time; several sizes of tree; or a fixed size beside pruned trees."),
         .sharedSettings =
             {ensembleDataSetting(TreeData::Sine), targetSetting(), featuresSetting(),
              Setting::integer(roundsKey, tr("M, rounds"), 5)
                  .range(0, mostRounds)
                  .input(Parameter::Input::Player)
                  .help(tr("Each round adds one tree, or one for each of three or more classes.")),
              Setting::integer(leavesKey, tr("J, leaves in a tree"), 6)
                  .range(2, 20)
                  .help(tr(
                      "Each tree grows, best split first, to this many leaves. A tree of two is a stump.")),
              Setting::number(rateKey, tr("ν, rate"), 0.1)
                  .logRange(0.01, 1)
                  .help(tr("Each tree is added times this. A smaller rate needs more rounds.")),
              treeNoiseSetting(0.3), seedSetting(1).underMore(), minLeafSetting(5).underMore(), taskSetting(),
              ensemblePointsSetting(150), holdoutSetting().when(hasTable), treeLeftOutSetting()},
         .views = {stepsView(), sizesView(), pruningView()}});
}

} // namespace sentei::labs::boosting_lab
