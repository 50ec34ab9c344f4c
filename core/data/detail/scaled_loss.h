#pragma once

#include "core/data/table.h"

#include <cmath>
#include <span>

namespace sentei::detail {

/// A mean loss in two factors, since squares leave a double's range before their root does.
struct ScaledLoss {
    /// The loss over `unit`².
    double scaled = gap;
    /// A power of two; 1 unless the residuals are very large or small.
    double unit = 1;

    double mean() const { return scaled * unit * unit; }
    double root() const { return std::sqrt(scaled) * unit; }
};

/// The mean squared error, or the share of rows misclassified, over the rows that have both a target and a
/// prediction; `gap` if there are none.
ScaledLoss scaledLoss(const Column& target, std::span<const double> predictions);

} // namespace sentei::detail
