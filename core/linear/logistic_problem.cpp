#include "core/linear/logistic_problem.h"

#include "core/data/gap_filling.h"
#include "core/linear/detail/logistic_fits.h"
#include "core/linear/detail/logistic_validation.h"
#include "core/linear/detail/row_blocks.h"
#include "core/linear/detail/wald_tests.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace sentei {
namespace {

Sample withTargetAsZeroOrOne(Sample sample) {
    if (sample.target.levels.size() != 2) {
        throw std::invalid_argument("logistic regression needs a target of two levels");
    }
    sample.target.levels.clear();
    return sample;
}

} // namespace

struct LogisticProblem::State {
    LinearProblem leastSquares;
    detail::Design design;
    detail::Reduction reduction;
    std::vector<int> allRows;

    detail::LogisticRows rows() const { return {design, reduction, allRows}; }
};

LogisticProblem::LogisticProblem(Sample sample, const LinearOptions& options, const std::stop_token& stop) {
    sample = withTargetAsZeroOrOne(std::move(sample));
    LinearProblem onZeroAndOne(sample, options, stop);
    detail::Design design(std::move(sample), options.degree, options.standardize, detail::Aim::Exact);
    detail::Reduction reduction = detail::reduceAllRows(design, stop);
    std::vector<int> allRows(design.rowCount());
    std::iota(allRows.begin(), allRows.end(), 0);
    state_ = std::make_shared<const State>(
        State{std::move(onZeroAndOne), std::move(design), std::move(reduction), std::move(allRows)});
}

const LinearProblem& LogisticProblem::leastSquares() const {
    return state_->leastSquares;
}

double LogisticProblem::nullDeviance() const {
    const std::vector<double>& y = state_->design.sample.target.values;
    double deviance = 0;
    for (const double level : {0.0, 1.0}) {
        const auto count = static_cast<double>(std::ranges::count(y, level));
        deviance += count > 0 ? 2 * count * std::log(static_cast<double>(y.size()) / count) : 0;
    }
    return deviance;
}

LogisticModel LogisticProblem::fit(const Penalty& penalty, double lambda, const std::stop_token& stop) const {
    return fitEach(penalty, {&lambda, 1}, stop).front();
}

std::vector<LogisticModel> LogisticProblem::fitEach(const Penalty& penalty, std::span<const double> lambdas,
                                                    const std::stop_token& stop, const Tick& tick) const {
    std::vector<LogisticModel> models;
    for (detail::LogisticFit& each :
         detail::logisticPath(state_->rows(), penalty, lambdas, {.stop = stop, .tick = tick})) {
        models.push_back({state_->design.coding, std::move(each)});
    }
    return models;
}

std::vector<LogisticModel> LogisticProblem::newtonSteps(const Penalty& penalty, double lambda,
                                                        const std::stop_token& stop) const {
    std::vector<LogisticModel> models;
    for (detail::LogisticFit& each :
         detail::logisticPath(state_->rows(), penalty, {&lambda, 1}, {.keepsSteps = true, .stop = stop})) {
        models.push_back({state_->design.coding, std::move(each)});
    }
    return models;
}

std::vector<double> LogisticProblem::lambdaGrid(const Penalty& penalty, int count) const {
    return state_->leastSquares.lambdaGrid(penalty, count);
}

LogisticCv LogisticProblem::crossValidate(const Penalty& penalty, std::span<const double> lambdas,
                                          const Folds& folds, const std::stop_token& stop,
                                          const Tick& tick) const {
    const auto designOf = [&](const RowSplit&) {
        return std::shared_ptr<const detail::Design>(state_, &state_->design);
    };
    return detail::crossValidateLogistic(state_->allRows.size(), designOf, penalty, lambdas, folds, stop,
                                         tick);
}

WaldTable LogisticProblem::waldTable(const LogisticModel& model, const std::stop_token& stop) const {
    return detail::waldTests(state_->rows(), model, stop);
}

LogisticCv crossValidateLogisticFilling(const Sample& sample, const LinearOptions& options,
                                        const Penalty& penalty, std::span<const double> lambdas,
                                        const Folds& folds, const std::stop_token& stop,
                                        const LogisticProblem::Tick& tick) {
    const auto designOf = [&](const RowSplit& rows) {
        const GapFilling filling(takeRows(sample.features, rows.train));
        return std::make_shared<const detail::Design>(withTargetAsZeroOrOne(filling.filled(sample)),
                                                      options.degree, options.standardize,
                                                      detail::Aim::Exact);
    };
    return detail::crossValidateLogistic(sample.rowCount(), designOf, penalty, lambdas, folds, stop, tick);
}

} // namespace sentei
