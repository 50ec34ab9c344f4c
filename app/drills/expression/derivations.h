#pragma once

#include "app/drills/problem.h"

namespace sentei::drills {

/// What resources/derivations holds, each with its topic. docs/derivations.md gives the format.
std::vector<ProblemKind> derivationKinds();

} // namespace sentei::drills
