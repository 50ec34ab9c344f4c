#pragma once

#include "core/data/table.h"

#include <functional>
#include <span>
#include <vector>

namespace sentei {

// Partial dependence (ESL 10.13.2).

/// For each of `values`, the mean of `response` over the rows, with `feature` set to that value in all of
/// them.
std::vector<double> partialDependence(const std::function<std::vector<double>(const Table&)>& response,
                                      Table rows, int feature, std::span<const double> values);

/// Up to `most` values to try, rising. A column with no more than that gives its own. Otherwise a category
/// gives its commonest levels, and numbers run evenly from the 1st to the 99th percentile.
std::vector<double> dependenceGrid(const Column& column, int most);

} // namespace sentei
