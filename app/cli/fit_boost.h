#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// `sentei fit boost`: boosts trees, and reports their importances.
Command fitBoostCommand();

} // namespace sentei::app
