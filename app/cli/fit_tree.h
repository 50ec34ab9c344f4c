#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// `sentei fit tree`: grows a tree, prunes it, and reports it with its pruning path.
Command fitTreeCommand();

} // namespace sentei::app
