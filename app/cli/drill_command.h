#pragma once

#include "app/cli/command.h"

namespace sentei::app {

Command drillCommand();

} // namespace sentei::app
