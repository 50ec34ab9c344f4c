#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// `sentei labs`, `sentei lessons`, `sentei show LAB`, and `sentei` alone.
Command labsCommand();
Command lessonsCommand();
Command showCommand();
Command windowCommand();

} // namespace sentei::app
