#pragma once

#include "tests/random/sitting.h"

namespace sentei::test {

/// Shares the plan's actions among sittings of successive seeds. Each is a process of its own, so that a
/// crash or a hang can be reported. Prints where the actions went, and gives the number of failed sittings.
int supervise(const SittingPlan& whole);

} // namespace sentei::test
