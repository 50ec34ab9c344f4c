#include "core/linear/residual_remedies.h"

#include "core/linear/detail/added_columns.h"
#include "core/linear/linear_problem.h"
#include "core/linear/residual_checks.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace sentei {
namespace {

std::vector<int> strongestNumericFeatures(const Table& features, const std::vector<std::string>& codedNames,
                                          const RegressionTable& table) {
    constexpr std::size_t mostFeatures = 6;
    std::vector<int> indices;
    std::vector<double> strengths(features.columns.size());
    for (int index = 0; index < std::ssize(features.columns); ++index) {
        const auto coded = std::ranges::find(codedNames, features.columns[index].name);
        if (!features.columns[index].isCategory() && coded != codedNames.end()) {
            const double t = table.coefficients[coded - codedNames.begin()].t;
            strengths[index] = isGap(t) ? 0 : std::abs(t);
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(), [&](int index) { return strengths[index]; });
    indices.resize(std::min(indices.size(), mostFeatures));
    std::ranges::sort(indices);
    return indices;
}

void takeLogarithms(Column& column) {
    if (!column.isCategory()) {
        column.isDate = false;
        std::ranges::transform(column.values, column.values.begin(),
                               [](double value) { return value > 0 ? std::log(value) : gap; });
    }
}

} // namespace

std::optional<ProductTerm> bestProductTerm(const Sample& sample, const std::stop_token& stop) {
    const LinearProblem problem(sample, {}, stop);
    const RegressionTable table = problem.regressionTable(stop);
    const std::vector<int> features = strongestNumericFeatures(sample.features, problem.columnNames(), table);
    const auto count = static_cast<double>(features.size());
    const auto centred = [&](int index) {
        return detail::centredInUnitRange(sample.features.columns[index].values);
    };
    std::optional<ProductTerm> best;
    for (auto first = features.begin(); first != features.end(); ++first) {
        for (auto second = first; second != features.end(); ++second) {
            const auto [share, p] = detail::tryAddedColumns(
                sample, table, {detail::productOfColumns(centred(*first), centred(*second))}, stop);
            if (p * count * (count + 1) / 2 < 0.01 && share >= 0.05 && (!best || share > best->share)) {
                best = ProductTerm{*first, *second, share};
            }
        }
    }
    return best;
}

Sample withLogarithms(Sample sample, Logged logged) {
    takeLogarithms(sample.target);
    if (logged == Logged::TargetAndFeatures) {
        std::ranges::for_each(sample.features.columns, takeLogarithms);
    }
    return sample;
}

std::optional<Logged> mendingLogarithms(const Sample& sample, const std::stop_token& stop) {
    const auto hasGap = [](const Column& column) { return std::ranges::any_of(column.values, isGap); };
    const ResidualChecks before = checkResiduals(sample, stop);
    const bool isSpreadWorse = !(before.bend.p < before.spread.p);
    std::optional<Logged> evening;
    for (const Logged logged : {Logged::Target, Logged::TargetAndFeatures}) {
        const Sample trial = withLogarithms(sample, logged);
        if (hasGap(trial.target) || std::ranges::any_of(trial.features.columns, hasGap)) {
            break;
        }
        const ResidualChecks checks = checkResiduals(trial, stop);
        if (checks.spread.isClear || isGap(checks.spread.p)) {
            continue;
        }
        if (!checks.bend.isClear) {
            return logged;
        }
        if (isSpreadWorse && !evening) {
            evening = logged;
        }
    }
    return evening;
}

} // namespace sentei
