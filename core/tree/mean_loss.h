#pragma once

#include "core/data/table.h"

#include <span>

namespace sentei {

// Squared and 0–1 loss (ESL 7.2).

/// The mean squared error, or the share of rows misclassified, over the rows that have both a target and a
/// prediction; `gap` if there are none. It has a double's digits and range, which squares leave before
/// their root does: `scorePredictions` gives the RMSE at any scale.
long double meanLoss(const Column& target, std::span<const double> predictions);

} // namespace sentei
