#include "app/labs/pruning/lab.h"
#include "app/labs/common/canvas.h"

namespace sentei::labs::pruning_lab {

Lab lab() {
    return Lab(
        {.id = "pruning",
         .section = Section::Trees,
         .title = tr("Pruned tree"),
         .question = tr("How large should a tree be?"),
         .tips =
             tr("Click a split to cut it, or right-click it for its rivals and surrogates. Click a point to follow it.") +
             u' ' +
             tr("For two classes, the lab Logistic regression has this tree’s confusion matrix and ROC curve.") +
             u' ' + drawingTip(),
         .views = {treeView()}});
}

} // namespace sentei::labs::pruning_lab
