#pragma once

#include "core/linear/detail/penalised_fits.h"
#include "core/linear/linear_problem.h"

#include <functional>

namespace sentei::detail {

/// Fits every candidate, simplest first, to a training set that holds `share` of the N rows.
using FitCandidates = std::function<std::vector<Fit>(const Reduction& training, double share)>;
/// The same from its normal equations, where it can.
using FitQuickly =
    std::function<std::optional<std::vector<Fit>>(const NormalEquations& training, double share)>;

/// Each candidate's cross-validated mean squared error. `fitQuickly` is tried first, and is only for a design
/// whose rows together are well conditioned.
LinearCv heldOutError(const Design& design, const Folds& folds, const FitCandidates& fitCandidates,
                      const std::stop_token& stop, const FitQuickly& fitQuickly = {});

/// The same for features with gaps, which each fold fills from its own training rows.
LinearCv heldOutErrorFilling(const Sample& sample, const LinearOptions& options, const Folds& folds,
                             const FitCandidates& fitCandidates, const std::stop_token& stop);

/// For models of rising size, from the mean alone. Those that predict exactly differ only by rounding, which
/// must not decide between them.
CvCurve withExactFitsTied(CvCurve curve);

} // namespace sentei::detail
