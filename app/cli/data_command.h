#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// `sentei data`: how a table was read.
Command dataCommand();

} // namespace sentei::app
