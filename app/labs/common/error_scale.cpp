#include "app/labs/common/error_scale.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs {

Axis showingMinimum(Axis axis, double least) {
    constexpr double widestLinearRatio = 15;
    // Below this share of the top, an error is only rounding.
    constexpr double rounding = 1e-20;
    if (axis.scale != Axis::Scale::Linear || !std::isfinite(2 * least) || least <= rounding * axis.to) {
        return axis;
    }
    if (least > axis.to) {
        axis.to = 1.5 * least;
    } else if (axis.to > widestLinearRatio * least && axis.from == 0) {
        axis.scale = Axis::Scale::SignedLog;
        axis.linearWithin = std::pow(10, std::round(std::log10(least))) / 6;
    } else if (axis.to > widestLinearRatio * least) {
        axis.scale = Axis::Scale::Log;
        axis.from = least / std::max(1.5, std::pow(axis.to / least, 0.15));
    }
    return axis;
}

} // namespace sentei::labs
