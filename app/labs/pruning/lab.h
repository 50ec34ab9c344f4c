#pragma once

#include "app/labs/kit/lab.h"

namespace sentei::labs::pruning_lab {

SENTEI_TRANSLATION_CONTEXT(PruningLab)

View treeView();
Lab lab();

} // namespace sentei::labs::pruning_lab
