#pragma once

#include "app/labs/compare/contest.h"

namespace sentei::labs::compare_lab {

inline constexpr double intervalLevel = 0.95;

/// The new rows as they came, then every model's predictions, the best model's first.
QString predictionsCsv(const Scene& scene, Context& context, const Dataset& newRows);

} // namespace sentei::labs::compare_lab
