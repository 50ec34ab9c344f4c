#include "core/compare/detail/tuned_fits.h"
#include "core/data/gap_filling.h"
#include "core/linear/lambda_search.h"
#include "core/linear/logistic_problem.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace sentei::detail {
namespace {

/// Makes any row one that a linear model can predict.
class WholeRows {
public:
    explicit WholeRows(const Table& training) : filling_(training) {
        for (const Column& column : filling_.filled(training).columns) {
            std::vector<char>& seen = isSeen_.emplace_back(column.levels.size() + 1);
            for (std::size_t row = 0; column.isCategory() && row < column.values.size(); ++row) {
                seen[static_cast<std::size_t>(column.values[row])] = 1;
            }
        }
    }

    Table of(const Table& features) const {
        Table rows = filling_.filled(features);
        for (std::size_t index = 0; index < rows.columns.size(); ++index) {
            if (Column& column = rows.columns[index]; column.isCategory()) {
                const std::vector<char>& seen = isSeen_[index];
                const auto reference = static_cast<double>(std::ranges::find(seen, 1) - seen.begin());
                std::ranges::replace_if(
                    column.values,
                    [&](double level) { return seen.at(static_cast<std::size_t>(level)) == 0; }, reference);
            }
        }
        return rows;
    }

private:
    GapFilling filling_;
    /// By feature and level, with room for the level of gaps.
    std::vector<std::vector<char>> isSeen_;
};

class TunedLinear : public TunedModel {
public:
    /// Only least squares keeps its problem, for the intervals.
    TunedLinear(WholeRows rows, LinearModel model, double lambda, std::optional<LinearProblem> problem)
        : rows_(std::move(rows)), model_(std::move(model)), lambda_(lambda), problem_(std::move(problem)) {}

    std::vector<double> predict(const Table& features, const std::stop_token& /*stop*/) const override {
        return model_.predict(rows_.of(features));
    }
    ByClass probabilities(const Table& /*features*/, const std::stop_token& /*stop*/) const override {
        return {};
    }
    double tuning() const override { return lambda_; }
    bool converged() const override { return model_.converged(); }
    std::vector<Forecast> forecast(const Table& features, double level,
                                   const std::stop_token& stop) const override {
        return problem_ ? problem_->forecast(rows_.of(features), level, stop) : std::vector<Forecast>();
    }

private:
    WholeRows rows_;
    LinearModel model_;
    double lambda_;
    std::optional<LinearProblem> problem_;
};

class TunedLogistic : public TunedModel {
public:
    TunedLogistic(WholeRows rows, LogisticModel model, double lambda)
        : rows_(std::move(rows)), model_(std::move(model)), lambda_(lambda) {}

    std::vector<double> predict(const Table& features, const std::stop_token& /*stop*/) const override {
        return model_.predict(rows_.of(features));
    }
    ByClass probabilities(const Table& features, const std::stop_token& /*stop*/) const override {
        ByClass byClass(2);
        for (const double logOdds : model_.logOdds(rows_.of(features))) {
            byClass[0].push_back(sigmoid(-logOdds));
            byClass[1].push_back(sigmoid(logOdds));
        }
        return byClass;
    }
    double tuning() const override { return lambda_; }
    bool converged() const override { return model_.converged(); }

private:
    WholeRows rows_;
    LogisticModel model_;
    double lambda_;
};

bool hasAnyGap(const Table& features) {
    return std::ranges::any_of(
        features.columns, [](const Column& column) { return std::ranges::any_of(column.values, isGap); });
}

} // namespace

TunedPtr tunedLinear(const Sample& sample, const Penalty& penalty, const Folds& inner,
                     const std::stop_token& stop) {
    const WholeRows rows(sample.features);
    const LinearProblem problem({rows.of(sample.features), sample.target}, {}, stop);
    if (penalty.kind == PenaltyKind::None) {
        return std::make_shared<TunedLinear>(rows, problem.fit({}, 0, stop), gap, problem);
    }
    const LambdaSearch search =
        searchLambdas(problem.lambdaGrid(penalty), [&](std::span<const double> lambdas) {
            return hasAnyGap(sample.features)
                       ? crossValidateFilling(sample, {}, penalty, lambdas, inner, stop)
                       : problem.crossValidate(penalty, lambdas, inner, stop);
        });
    const double lambda = search.lambdas[search.cv.curve.minimum];
    return std::make_shared<TunedLinear>(rows, problem.fit(penalty, lambda, stop), lambda, std::nullopt);
}

TunedPtr tunedLogistic(const Sample& sample, const Penalty& penalty, const Folds& inner,
                       const std::stop_token& stop) {
    const WholeRows rows(sample.features);
    const LogisticProblem problem({rows.of(sample.features), sample.target}, {}, stop);
    if (penalty.kind == PenaltyKind::None) {
        return std::make_shared<TunedLogistic>(rows, problem.fit({}, 0, stop), gap);
    }
    const std::vector<double> grid = problem.lambdaGrid(penalty);
    const LogisticCv cv = hasAnyGap(sample.features)
                              ? crossValidateLogisticFilling(sample, {}, penalty, grid, inner, stop)
                              : problem.crossValidate(penalty, grid, inner, stop);
    const double lambda = grid[cv.deviance.minimum];
    return std::make_shared<TunedLogistic>(rows, problem.fit(penalty, lambda, stop), lambda);
}

} // namespace sentei::detail
