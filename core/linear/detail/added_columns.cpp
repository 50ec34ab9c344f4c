#include "core/linear/detail/added_columns.h"

#include "core/data/moments.h"
#include "core/linear/interaction.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace sentei::detail {

AddedColumns tryAddedColumns(Sample sample, const RegressionTable& before,
                             const std::vector<std::vector<double>>& columns, const std::stop_token& stop) {
    for (const std::vector<double>& values : columns) {
        if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
            return {};
        }
        sample.features.columns.push_back({.values = values});
    }
    const RegressionTable after = LinearProblem(std::move(sample), {}, stop).regressionTable(stop);
    const NestedTest test = testAddedColumns(before, after);
    if (test.addedFreedom < 1 || after.residualFreedom < 1 || !(before.residualStandardError > 0)) {
        return {};
    }
    if (after.residualStandardError == 0) {
        return {1, 0};
    }
    const double fall = test.f * test.addedFreedom;
    return {fall / (fall + after.residualFreedom), test.p};
}

std::vector<double> centredInUnitRange(std::vector<double> values) {
    const double centre = mean(values);
    double reach = 0;
    for (double& value : values) {
        value -= centre;
        reach = std::max(reach, std::abs(value));
    }
    for (double& value : values) {
        value = reach > 0 ? value / reach : 0;
    }
    return values;
}

std::vector<double> productOfColumns(std::vector<double> first, const std::vector<double>& second) {
    std::ranges::transform(first, second, first.begin(), std::multiplies());
    return first;
}

} // namespace sentei::detail
