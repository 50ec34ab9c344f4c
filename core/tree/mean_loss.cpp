#include "core/tree/mean_loss.h"

#include "core/data/detail/scaled_loss.h"

namespace sentei {

long double meanLoss(const Column& target, std::span<const double> predictions) {
    return detail::scaledLoss(target, predictions).mean();
}

} // namespace sentei
