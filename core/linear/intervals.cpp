#include "core/linear/intervals.h"

#include "core/linear/detail/tail_probability.h"

namespace sentei {

double criticalT(double level, int freedom) {
    return freedom > 0 && level > 0 && level < 1 ? detail::upperQuantileT((1 - level) / 2, freedom) : gap;
}

double tailsOfT(double t, int freedom) {
    return freedom > 0 ? detail::twoSidedT(t, freedom) : gap;
}

double densityOfT(double t, int freedom) {
    return freedom > 0 && !isGap(t) ? detail::densityT(t, freedom) : gap;
}

Interval confidenceInterval(const Estimate& estimate, double level, int freedom) {
    const double margin = criticalT(level, freedom) * estimate.standardError;
    return {estimate.value - margin, estimate.value + margin};
}

} // namespace sentei
