#include "core/linear/linear_problem.h"

#include "core/linear/detail/held_out_error.h"
#include "core/linear/detail/homotopy.h"
#include "core/linear/detail/inference.h"
#include "core/linear/detail/leverage.h"
#include "core/linear/detail/penalised_fits.h"
#include "core/linear/detail/row_blocks.h"

#include <stdexcept>

namespace sentei {

struct LinearProblem::State {
    detail::Design design;
    detail::Reduction reduction;
};

LinearProblem::LinearProblem(Sample sample, const LinearOptions& options, const std::stop_token& stop) {
    if (sample.target.isCategory()) {
        throw std::invalid_argument("a linear model needs a target of numbers");
    }
    detail::Design design(std::move(sample), options.degree, options.standardize, detail::Aim::Exact);
    detail::Reduction reduction = detail::reduceAllRows(design, stop);
    state_ = std::make_shared<const State>(State{std::move(design), std::move(reduction)});
}

const std::vector<std::string>& LinearProblem::columnNames() const {
    return state_->design.coding->names();
}

std::vector<double> LinearProblem::deviations() const {
    std::vector<double> values = state_->reduction.deviation;
    for (int column = 0; column < std::ssize(values); ++column) {
        values[column] = std::ldexp(values[column], state_->design.coding->exponent(column));
    }
    return values;
}

std::vector<int> LinearProblem::constantColumns() const {
    std::vector<int> constant;
    for (int column = 0; column < std::ssize(columnNames()); ++column) {
        if (state_->reduction.deviation[column] == 0) {
            constant.push_back(column);
        }
    }
    return constant;
}

std::vector<int> LinearProblem::dependentColumns(const std::stop_token& stop) const {
    return detail::dependentColumns(state_->reduction, stop);
}

LinearModel LinearProblem::fit(const Penalty& penalty, double lambda, const std::stop_token& stop) const {
    return fitEach(penalty, {&lambda, 1}, stop).front();
}

std::vector<LinearModel> LinearProblem::fitEach(const Penalty& penalty, std::span<const double> lambdas,
                                                const std::stop_token& stop) const {
    std::vector<LinearModel> models;
    for (detail::Fit& fit : detail::fitEachLambda(state_->reduction, penalty, lambdas, 1, stop)) {
        models.push_back({state_->design.coding, std::move(fit.weights), fit.converged});
    }
    return models;
}

LassoPath LinearProblem::lassoPath(const std::stop_token& stop) const {
    const detail::Reduction& reduction = state_->reduction;
    const auto homotopy = std::make_shared<const detail::Homotopy>(reduction.loss, 0, stop);
    LassoPath path{.knots = homotopy->knots(), .converged = homotopy->reaches(0)};
    for (LassoKnot& knot : path.knots) {
        knot.lambda = reduction.l1OnData(knot.lambda);
        knot.column = reduction.varying[knot.column];
    }
    path.at = [state = state_, homotopy](double lambda) {
        const double l1 = state->reduction.l1OnLoss(lambda);
        return LinearModel(state->design.coding, state->reduction.inDesignUnits(homotopy->weights(l1)),
                           homotopy->reaches(l1));
    };
    return path;
}

std::vector<double> LinearProblem::lambdaGrid(const Penalty& penalty, int count) const {
    return detail::lambdaGrid(state_->reduction, penalty, count);
}

LinearCv LinearProblem::crossValidate(const Penalty& penalty, std::span<const double> lambdas,
                                      const Folds& folds, const std::stop_token& stop) const {
    const auto fitFold = [&](const auto& training, double share) {
        return detail::fitEachLambda(training, penalty, lambdas, share, stop);
    };
    return detail::heldOutError(state_->design, folds, fitFold, stop,
                                state_->reduction.equations ? detail::FitQuickly(fitFold) : nullptr);
}

RegressionTable LinearProblem::regressionTable(const std::stop_token& stop) const {
    return detail::regressionTable(*state_->design.coding, state_->reduction, stop);
}

RowDiagnostics LinearProblem::diagnostics(const std::stop_token& stop) const {
    return detail::diagnoseRows(state_->design, state_->reduction, regressionTable(stop), stop);
}

std::vector<Forecast> LinearProblem::forecast(const Table& features, double level,
                                              const std::stop_token& stop) const {
    return detail::forecastRows(*state_->design.coding, state_->reduction, regressionTable(stop), features,
                                level, stop);
}

} // namespace sentei
