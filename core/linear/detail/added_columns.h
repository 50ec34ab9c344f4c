#pragma once

#include "core/data/table.h"
#include "core/linear/regression_table.h"

#include <stop_token>
#include <vector>

namespace sentei::detail {

/// What more columns do for a least-squares fit. Undefined if they add nothing to its rank, or leave no
/// residual freedom.
struct AddedColumns {
    /// The share of RSS that they remove.
    double share = gap;
    /// Of the F test.
    double p = gap;
};

/// `before` is the sample's own table.
AddedColumns tryAddedColumns(Sample sample, const RegressionTable& before,
                             const std::vector<std::vector<double>>& columns, const std::stop_token& stop);

/// Centred, and scaled into [−1, 1], so that powers and products neither cancel nor overflow.
std::vector<double> centredInUnitRange(std::vector<double> values);

std::vector<double> productOfColumns(std::vector<double> first, const std::vector<double>& second);

} // namespace sentei::detail
