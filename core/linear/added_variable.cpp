#include "core/linear/added_variable.h"

#include "core/linear/linear_problem.h"

#include <algorithm>
#include <functional>

namespace sentei {

AddedVariable addedVariable(const Sample& sample, int feature, const std::stop_token& stop) {
    const Column& chosen = sample.features.columns.at(feature);
    Table others = sample.features;
    others.columns.erase(others.columns.begin() + feature);
    const auto leftOf = [&](const Column& column) {
        const LinearProblem problem({others, column}, {}, stop);
        std::vector<double> left(sample.rowCount());
        if (problem.regressionTable(stop).residualStandardError > 0) {
            // With no other column there are no rows to predict from, only the mean.
            const LinearModel model = problem.fit({}, 0, stop);
            left =
                others.columns.empty() ? std::vector(left.size(), model.intercept()) : model.predict(others);
            std::ranges::transform(column.values, left, left.begin(), std::minus());
        }
        return left;
    };
    return {leftOf(chosen), leftOf(sample.target)};
}

} // namespace sentei
