#include "app/cli/code_option.h"
#include "app/cli/fit_job.h"
#include "app/cli/fit_linear_report.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/scripts/linear_script.h"
#include "app/tables/linear_notices.h"
#include "app/tables/table_limits.h"
#include "core/linear/lambda_search.h"

#include <algorithm>

namespace sentei::app {
namespace {

struct LinearRequest {
    Penalty penalty;
    /// Absent when cross-validation is to choose it.
    std::optional<double> lambda;
    bool prefersSimplest = false;
    LinearOptions options;
    bool wantsPath = false;
};

LinearRequest linearRequestOf(const Invocation& call) {
    LinearRequest request;
    request.penalty.kind = call.choice<PenaltyKind>("penalty", {{"none", PenaltyKind::None},
                                                                {"ridge", PenaltyKind::Ridge},
                                                                {"lasso", PenaltyKind::Lasso},
                                                                {"elastic-net", PenaltyKind::ElasticNet}})
                               .value_or(PenaltyKind::None);
    request.penalty.mix = call.number("mix", 0, 1).value_or(request.penalty.mix);
    const QStringList rules{"cv", "cv-1se"};
    const QString lambda = call.text("lambda").value_or(rules.front());
    if (!rules.contains(lambda)) {
        request.lambda = call.number("lambda", 0, std::numeric_limits<double>::infinity(), rules);
    }
    request.prefersSimplest = lambda == rules.back();
    request.options = {.standardize = !call.has("no-standardize"),
                       .degree = call.integer("degree", 1, maxColumns).value_or(1)};
    request.wantsPath = call.has("path");

    if (request.penalty.kind == PenaltyKind::None) {
        if (request.wantsPath) {
            throw UserError(App::tr("--path needs --penalty ridge, lasso or elastic-net."));
        }
        if (call.has("lambda") && request.lambda != 0) {
            call.notice(App::tr("--lambda has no effect without a --penalty."));
        }
        request.lambda = 0;
    }
    if (call.has("mix") && request.penalty.kind != PenaltyKind::ElasticNet) {
        call.notice(App::tr("--mix has no effect without --penalty elastic-net."));
    }
    return request;
}

void checkPowersExist(const Table& features, int degree) {
    if (degree == 1) {
        return;
    }
    const Column& feature = features.columns.front();
    if (features.columns.size() > 1 || feature.isCategory()) {
        throw UserError(App::tr("--degree needs exactly one feature, of numbers. Name it with --features."));
    }
    const auto [least, most] = std::ranges::minmax(feature.values);
    const double largest = std::max(-least, most);
    if (largest > 0 && !std::isnormal(std::pow(largest, degree))) {
        throw UserError(
            App::tr(
                "“%1” to the power %2 is outside the range of numbers. Use a lower --degree, or rescale the column.")
                .arg(QString::fromStdString(feature.name), QString::number(degree)));
    }
}

struct LambdaChoice {
    double lambda = 0;
    bool converged = true;
    /// The values that it was chosen from, if it was.
    std::vector<double> grid;
};

/// Cross-validates if that is asked for or needed, and gives `job` the error at the chosen λ.
LambdaChoice chooseLambda(const LinearProblem& problem, const LinearRequest& request, FitJob& job) {
    if (request.lambda && !job.foldsRequested()) {
        return {*request.lambda};
    }
    const Folds folds = job.folds();
    const auto errorsAt = [&](std::span<const double> lambdas) {
        return job.fillsGaps() ? crossValidateFilling(job.selection().sample, request.options,
                                                      request.penalty, lambdas, folds)
                               : problem.crossValidate(request.penalty, lambdas, folds);
    };
    const auto [lambdas, cv] = searchLambdas(
        request.lambda ? std::vector{*request.lambda} : problem.lambdaGrid(request.penalty), errorsAt);
    const CvCurve& curve = cv.curve;
    const int chosen = request.prefersSimplest ? curve.oneStandardError : curve.minimum;
    job.setCrossValidation(curve.error[chosen], curve.standardError[chosen]);
    return {lambdas[chosen], cv.converged, request.lambda ? std::vector<double>() : lambdas};
}

void addCoefficientPath(const LinearProblem& problem, const LambdaChoice& choice, LinearReport& report) {
    report.pathLambdas = choice.grid.empty() ? problem.lambdaGrid(report.penalty) : choice.grid;
    report.path = problem.fitEach(report.penalty, report.pathLambdas);
    report.converged = report.converged && std::ranges::all_of(report.path, &LinearModel::converged);
    if (report.penalty.l1Share() == 1) {
        const LassoPath lasso = problem.lassoPath();
        report.knots = lasso.knots;
        report.converged = report.converged && lasso.converged;
    }
}

void runFitLinear(const Invocation& call) {
    const LinearRequest request = linearRequestOf(call);
    const CodeOption code(call);
    FitJob job(call, Task::Regression, linearGapsOf(call));
    checkPowersExist(job.sample().features, request.options.degree);

    const LinearProblem problem(job.sample(), request.options);
    const LambdaChoice choice = chooseLambda(problem, request, job);
    const LinearModel model = problem.fit(request.penalty, choice.lambda);
    LinearReport report{.columnNames = problem.columnNames(),
                        .penalty = request.penalty,
                        .lambda = choice.lambda,
                        .model = model,
                        .table = problem.regressionTable(),
                        .converged = choice.converged && model.converged()};
    if (request.wantsPath) {
        addCoefficientPath(problem, choice, report);
    }

    call.notices(columnNotices(problem, request.penalty, choice.lambda));
    if (report.isLeastSquares()) {
        call.notices(regressionTableNotices(report.table));
    }
    if (!report.converged) {
        call.notice(notConvergedNotice());
    }
    job.score([&](const Table& features) { return model.predict(features); });
    code.finish(
        job, [&] { return report.json(); }, [&] { return report.text({job.sample(), request.options}); },
        [&](ScriptLanguage language, const ScriptData& data) {
            return linearScript(language, data, request.penalty, choice.lambda, request.options);
        });
}

} // namespace

Command fitLinearCommand() {
    return fitCommand(
        App::tr("Fit least squares, ridge, the lasso or the elastic net."),
        {{"penalty", App::tr("none, ridge, lasso or elastic-net (default: none)."), "KIND"},
         {"lambda",
          App::tr(
              "The price of the penalty: a number, cv for the least cross-validated error, or cv-1se for the simplest model within one standard error of that (default: cv)."),
          "X"},
         {"mix", App::tr("The elastic net's share of L1, from 0 to 1 (default: 0.5)."), "A"},
         {"degree", App::tr("Fit the powers 1 to D of a single feature."), "D"},
         {"no-standardize", App::tr("Penalise the coefficients in the columns' own units.")},
         {"path", App::tr("Also give the coefficients at 100 values of λ, and the lasso's knots.")},
         linearGapsOption(),
         CodeOption::declaration()},
        runFitLinear);
}

} // namespace sentei::app
