#include "core/linear/added_variable.h"

#include "core/linear/linear_problem.h"

namespace sentei {

AddedVariable addedVariable(const Sample& sample, int feature, const std::stop_token& stop) {
    const Column& chosen = sample.features.columns.at(feature);
    Table others = sample.features;
    others.columns.erase(others.columns.begin() + feature);
    const auto leftOf = [&](const Column& column) {
        return LinearProblem({others, column}, {}, stop).diagnostics(stop).residuals;
    };
    return {leftOf(chosen), leftOf(sample.target)};
}

} // namespace sentei
