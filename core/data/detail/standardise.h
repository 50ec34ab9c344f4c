#pragma once

#include "core/data/moments.h"

namespace sentei::detail {

/// Replaces each value by its distance from the mean, in deviations.
inline void standardise(std::span<double> values) {
    const double centre = mean(values);
    const double spread = deviation(values);
    for (double& value : values) {
        value = (value - centre) / spread;
    }
}

} // namespace sentei::detail
