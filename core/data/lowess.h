#pragma once

#include <array>
#include <span>
#include <vector>

namespace sentei {

/// A smooth curve through a scatter, by robust local lines (ESL 6.1.1; Cleveland 1979), as R's `lowess` has
/// it by default: each line sees the nearest two thirds of the points, and three more passes discount those
/// that lie far from the curve. It gives the curve's corners (x, y) from left to right, about a hundred at
/// most. Pairs that are not finite are skipped.
std::vector<std::array<double, 2>> lowess(std::span<const double> x, std::span<const double> y);

} // namespace sentei
