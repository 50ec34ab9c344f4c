#pragma once

#include <span>

namespace sentei {

// Gaps are skipped; for two columns, every row with a gap in either. With nothing left, the result is `gap`.

double mean(std::span<const double> values);
double median(std::span<const double> values);
/// Over N, not N − 1.
double deviation(std::span<const double> values);
/// Over N, not N − 1.
double covariance(std::span<const double> x, std::span<const double> y);
/// Pearson's r; `gap` where either does not vary.
double correlation(std::span<const double> x, std::span<const double> y);

} // namespace sentei
