#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// `sentei fit forest`: grows a random forest, and reports its out-of-bag error and importances.
Command fitForestCommand();

} // namespace sentei::app
