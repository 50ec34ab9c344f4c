#pragma once

#include "core/linear/detail/penalised_fits.h"
#include "core/linear/linear_problem.h"

#include <functional>

namespace sentei::detail {

/// Fits every candidate, simplest first, to a training set that holds `share` of the N rows.
using FitCandidates = std::function<std::vector<Fit>(const Reduction& training, double share)>;

/// Each candidate's cross-validated mean squared error.
LinearCv heldOutError(const Design& design, const Folds& folds, const FitCandidates& fitCandidates,
                      const std::stop_token& stop);

/// The same for features with gaps, which each fold fills from its own training rows.
LinearCv heldOutErrorFilling(const Sample& sample, const LinearOptions& options, const Folds& folds,
                             const FitCandidates& fitCandidates, const std::stop_token& stop);

} // namespace sentei::detail
