#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// `sentei fit linear`: least squares, ridge, the lasso and the elastic net.
Command fitLinearCommand();

} // namespace sentei::app
