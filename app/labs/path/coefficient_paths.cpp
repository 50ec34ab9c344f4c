#include "app/labs/path/coefficient_paths.h"

#include "app/tables/linear_notices.h"
#include "core/linear/path_ranking.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::path_lab {
namespace {

LinearData linearDataOf(SplitSample sample, bool standardize, const std::stop_token& stop) {
    app::checkCodedWidth(sample.train.features);
    LinearProblem problem(sample.train, {.standardize = standardize}, stop);
    QStringList names;
    for (const std::string& name : problem.columnNames()) {
        names << QString::fromStdString(name);
    }
    return {std::move(sample), standardize, std::move(problem), names};
}

CoefficientPaths tracePaths(const std::shared_ptr<const LinearData>& data, const Penalty& penalty,
                            const std::vector<double>& grid, const std::stop_token& stop) {
    CoefficientPaths paths{.data = data,
                           .penalty = penalty,
                           .grid = grid,
                           .lambdas = grid,
                           .leastSquaresModel = data->problem.fit({}, 0, stop)};
    std::vector<LinearModel> models;
    if (penalty.l2Share() == 0) {
        paths.exact = data->problem.lassoPath(stop);
        for (const LassoKnot& knot : paths.exact->knots) {
            if (knot.lambda > grid.back() && knot.lambda < grid.front()) {
                paths.lambdas.push_back(knot.lambda);
            }
        }
        std::ranges::sort(paths.lambdas, std::greater());
        std::ranges::transform(paths.lambdas, std::back_inserter(models), paths.exact->at);
    } else {
        models = data->problem.fitEach(penalty, grid, stop);
    }
    for (const LinearModel& model : models) {
        paths.effects.push_back(data->effectsOf(model));
        paths.converged = paths.converged && model.converged();
    }
    paths.leastSquares = data->effectsOf(paths.leastSquaresModel);
    paths.ranking = rankAlongPath(paths.effects);
    return paths;
}

} // namespace

std::vector<double> LinearData::effectsOf(const LinearModel& model) const {
    std::vector<double> effects = model.coefficients();
    std::ranges::transform(effects, problem.deviations(), effects.begin(), std::multiplies());
    return effects;
}

LinearModel CoefficientPaths::at(double lambda, const std::stop_token& stop) const {
    return exact && lambda > 0 ? exact->at(lambda) : data->problem.fit(penalty, lambda, stop);
}

LinearData linearData(const TableChoice& choice, LinearGaps gaps, bool standardize,
                      const std::stop_token& stop) {
    LinearData data = linearDataOf(chooseLinearRows(choice, Task::Regression, gaps), standardize, stop);
    if (gaps == LinearGaps::Fill) {
        data.withGaps = trainingRowsWithGaps(*choice.table, data.sample);
    }
    return data;
}

LambdaSearch crossValidatedGrid(const LinearData& data, const Penalty& penalty, int foldCount, int seed,
                                const std::stop_token& stop) {
    const std::vector<double> grid = data.problem.lambdaGrid(penalty);
    if (!std::isnormal(grid.front()) || !std::isnormal(grid.back())) {
        throw UserError(tr(
            "There is no path to draw: the target or all the features are constant, or too large or small to square."));
    }
    const Folds folds = data.sample.folds(foldCount, seed);
    if (folds.count < 2) {
        return {.lambdas = grid};
    }
    return searchLambdas(grid, [&](std::span<const double> lambdas) {
        return data.withGaps ? crossValidateFilling(*data.withGaps, {.standardize = data.standardize},
                                                    penalty, lambdas, folds, stop)
                             : data.problem.crossValidate(penalty, lambdas, folds, stop);
    });
}

CoefficientPaths coefficientPaths(const Staged<LinearData>& data, const Penalty& penalty,
                                  const std::vector<double>& grid, const std::stop_token& stop) {
    return tracePaths(data, penalty, grid, stop);
}

CoefficientPaths rescaledPaths(const CoefficientPaths& measured, int feature, double factor,
                               const std::stop_token& stop) {
    SplitSample sample{.train = measured.data->sample.train};
    if (feature >= 0) {
        for (double& value : sample.train.features.columns[feature].values) {
            value *= factor;
        }
    }
    return tracePaths(
        std::make_shared<const LinearData>(linearDataOf(std::move(sample), measured.data->standardize, stop)),
        measured.penalty, measured.grid, stop);
}

} // namespace sentei::labs::path_lab
