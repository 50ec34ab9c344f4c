#pragma once

#include "core/compare/tuned_model.h"
#include "core/data/folds.h"
#include "core/linear/penalty.h"

namespace sentei::detail {

using TunedPtr = std::shared_ptr<const TunedModel>;

// With a penalty, and for boosting, `inner` needs two folds or more.

TunedPtr tunedLinear(const Sample& sample, const Penalty& penalty, const Folds& inner,
                     const std::stop_token& stop);
TunedPtr tunedLogistic(const Sample& sample, const Penalty& penalty, const Folds& inner,
                       const std::stop_token& stop);
TunedPtr tunedTree(const Sample& sample, const Folds& inner, const std::stop_token& stop);
TunedPtr tunedForest(const Sample& sample, const TuningOptions& options, const std::stop_token& stop);
TunedPtr tunedBoosting(const Sample& sample, double rate, const Folds& inner, const std::stop_token& stop);

} // namespace sentei::detail
