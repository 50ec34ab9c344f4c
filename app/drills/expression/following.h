#pragma once

#include "app/drills/problem.h"

namespace sentei::drills {

/// Whether a line of a derivation follows from the learner's own earlier lines. Only one that is wrong by a
/// named mistake is carried on, since a guess such as 0 or I would spare the working. `given` has the text
/// typed for each part.
bool followsOwnLines(const Problem& problem, const QStringList& given, std::size_t part);

} // namespace sentei::drills
