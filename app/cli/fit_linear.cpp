#include "app/cli/code_option.h"
#include "app/cli/fit_job.h"
#include "app/cli/fit_linear_report.h"
#include "app/cli/penalty_request.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/scripts/linear_script.h"
#include "app/tables/linear_notices.h"
#include "app/tables/table_limits.h"
#include "core/linear/lambda_search.h"

#include <algorithm>

namespace sentei::app {
namespace {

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
LambdaChoice chooseLambda(const LinearProblem& problem, const PenaltyRequest& request, FitJob& job) {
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

struct InferenceRequest {
    double level = 0.95;
    bool wantsDiagnostics = false;
};

InferenceRequest inferenceRequestOf(const Invocation& call, const PenaltyRequest& fit) {
    InferenceRequest request{.wantsDiagnostics = call.has("diagnostics")};
    request.level = call.number("level", 0, 1).value_or(request.level);
    if (request.level == 0 || request.level == 1) {
        throw UserError(App::tr("--level must lie strictly between 0 and 1, such as 0.95."));
    }
    if (fit.lambda != 0 && request.wantsDiagnostics) {
        throw UserError(App::tr("--diagnostics needs least squares, with no penalty."));
    }
    if (fit.lambda != 0 && call.has("level")) {
        call.notice(App::tr("--level has no effect with a penalty: only least squares has intervals."));
    }
    return request;
}

void addDiagnostics(const Invocation& call, const LinearProblem& problem, const FitJob& job,
                    LinearReport& report) {
    report.diagnostics = problem.diagnostics();
    report.rows = job.selection().rows;
    if (const auto forced = std::ranges::count(report.diagnostics->leverage, 1); forced > 0) {
        call.notice(
            App::tr(
                "Rows of leverage 1, which the fit must pass through, have no standardised residual or Cook’s distance: %1.")
                .arg(forced));
    }
}

void addTestIntervals(const Invocation& call, const LinearProblem& problem, double level, FitJob& job) {
    const std::vector<Forecast> forecasts = problem.forecast(*job.testFeatures(), level);
    const auto isUnsettled = [](const Forecast& row) { return !isGap(row.value) && isGap(row.leverage); };
    if (const auto unsettled = std::ranges::count_if(forecasts, isUnsettled); unsettled > 0) {
        call.notice(
            App::tr(
                "Test rows with no interval, since they break a dependence among the training columns: %1.")
                .arg(unsettled));
    }
    job.setTestIntervals(forecasts);
}

void runFitLinear(const Invocation& call) {
    PenaltyRequest request = penaltyRequestOf(call);
    request.options.degree = call.integer("degree", 1, maxColumns).value_or(1);
    const InferenceRequest inference = inferenceRequestOf(call, request);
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
                        .converged = choice.converged && model.converged(),
                        .level = inference.level};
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
    if (inference.wantsDiagnostics) {
        addDiagnostics(call, problem, job, report);
    }
    if (report.isLeastSquares() && job.testFeatures() != nullptr) {
        addTestIntervals(call, problem, inference.level, job);
    }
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
        penaltyRequestOptions() +
            QList<QCommandLineOption>{
                {"degree", App::tr("Fit the powers 1 to D of a single feature."), "D"},
                {"path", App::tr("Also give the coefficients at 100 values of λ, and the lasso's knots.")},
                {"level", App::tr("The level of least squares' intervals, between 0 and 1 (default: 0.95)."),
                 "X"},
                {"diagnostics",
                 App::tr(
                     "Also give each row's leverage, standardised residual and Cook's distance under least squares.")},
                linearGapsOption(),
                CodeOption::declaration()},
        runFitLinear);
}

} // namespace sentei::app
