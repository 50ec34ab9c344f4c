#pragma once

#include "app/drills/kind.h"

namespace sentei::drills {

/// Questions on the least-squares fit of a target of numbers. The sample has no gaps, and every level occurs.
/// None if a standard error is undefined.
std::vector<Kind> regressionKindsOn(const Sample& sample, const QString& tableName);

} // namespace sentei::drills
