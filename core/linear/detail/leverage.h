#pragma once

#include "core/linear/detail/reduction.h"
#include "core/linear/intervals.h"
#include "core/linear/row_diagnostics.h"

#include <stop_token>

namespace sentei::detail {

// What follows from each row's leverage. `reduction` is of all the design's rows, and `table` is its own.

RowDiagnostics diagnoseRows(const Design& design, const Reduction& reduction, const RegressionTable& table,
                            const std::stop_token& stop);

std::vector<Forecast> forecastRows(const Coding& coding, const Reduction& reduction,
                                   const RegressionTable& table, const Table& features, double level,
                                   const std::stop_token& stop);

} // namespace sentei::detail
