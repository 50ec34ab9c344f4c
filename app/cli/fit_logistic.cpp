#include "app/cli/code_option.h"
#include "app/cli/fit_job.h"
#include "app/cli/fit_logistic_report.h"
#include "app/cli/penalty_request.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/scripts/logistic_script.h"
#include "app/tables/linear_notices.h"
#include "app/tables/logistic_notices.h"

#include <algorithm>
#include <atomic>
#include <memory>

namespace sentei::app {
namespace {

void checkTwoClasses(const Column& target) {
    const QString name = QString::fromStdString(target.name);
    if (target.levels.size() == 1) {
        throw UserError(
            App::tr("Logistic regression needs two classes, and “%1” has only one in the rows used.")
                .arg(name));
    }
    if (target.levels.size() > 2) {
        throw UserError(
            App::tr(
                "Logistic regression needs two classes, and “%1” has %2 different values. A tree takes any number, and --derive can make two from a comparison.")
                .arg(name, QString::number(target.levels.size())));
    }
}

LogisticProblem::Tick progressOfFits(const Invocation& call, const QString& label, std::size_t fits) {
    call.progress(label, 0);
    return [&call, label, fits, done = std::make_shared<std::atomic<int>>(0)] {
        call.progress(label, ++*done / static_cast<double>(fits));
    };
}

struct DevianceChoice {
    double lambda = 0;
    std::optional<double> deviance;
    double standardError = gap;
};

/// Cross-validates if that is asked for or needed, and gives `job` the error rate at the chosen λ.
DevianceChoice chooseByDeviance(const Invocation& call, const LogisticProblem& problem,
                                const PenaltyRequest& request, FitJob& job) {
    if (request.lambda && !job.foldsRequested()) {
        return {*request.lambda};
    }
    const Folds folds = job.folds();
    const std::vector<double> lambdas =
        request.lambda ? std::vector{*request.lambda} : problem.lambdaGrid(request.penalty);
    const auto tick = progressOfFits(call, App::tr("Cross-validating"), lambdas.size() * folds.count);
    const LogisticCv cv = job.fillsGaps()
                              ? crossValidateLogisticFilling(job.selection().sample, request.options,
                                                             request.penalty, lambdas, folds, {}, tick)
                              : problem.crossValidate(request.penalty, lambdas, folds, {}, tick);
    if (!cv.converged) {
        call.notice(unconvergedFoldsNotice());
    }
    const int chosen = request.prefersSimplest ? cv.deviance.oneStandardError : cv.deviance.minimum;
    job.setCrossValidation(cv.errorRate.error[chosen], cv.errorRate.standardError[chosen]);
    return {lambdas[chosen], cv.deviance.error[chosen], cv.deviance.standardError[chosen]};
}

void runFitLogistic(const Invocation& call) {
    const PenaltyRequest request = penaltyRequestOf(call);
    const CodeOption code(call);
    FitJob job(call, Task::Classification, linearGapsOf(call));
    checkTwoClasses(job.sample().target);
    checkLogisticSize(job.sample().features);

    const LogisticProblem problem(job.sample(), request.options);
    const DevianceChoice choice = chooseByDeviance(call, problem, request, job);
    LogisticReport report{.problem = problem,
                          .target = job.sample().target,
                          .penalty = request.penalty,
                          .lambda = choice.lambda,
                          .model = problem.fit(request.penalty, choice.lambda),
                          .cvDeviance = choice.deviance,
                          .cvDevianceSe = choice.standardError};
    if (choice.lambda == 0) {
        report.tests = problem.waldTable(report.model);
    }
    call.notices(columnNotices(problem.leastSquares(), request.penalty, choice.lambda));
    call.notices(logisticNotices(report.model));
    if (request.wantsPath) {
        report.pathLambdas = problem.lambdaGrid(request.penalty);
        report.path =
            problem.fitEach(request.penalty, report.pathLambdas, {},
                            progressOfFits(call, App::tr("Following the path"), report.pathLambdas.size()));
        if (report.model.converged() && !std::ranges::all_of(report.path, &LogisticModel::converged)) {
            call.notice(notConvergedNotice());
        }
    }

    job.score([&](const Table& features) { return report.model.predict(features); },
              [&](const Table& features) {
                  const std::vector<double> logOdds = report.model.logOdds(features);
                  std::vector byClass(2, logOdds);
                  std::ranges::transform(logOdds, byClass[0].begin(), [](double z) { return sigmoid(-z); });
                  std::ranges::transform(logOdds, byClass[1].begin(), sigmoid);
                  return byClass;
              });
    code.finish(
        job, [&] { return report.json(); }, [&] { return report.text(); },
        [&](ScriptLanguage language, const ScriptData& data) {
            return logisticScript(language, data, request.penalty, choice.lambda, request.options);
        });
}

} // namespace

Command fitLogisticCommand() {
    return fitCommand(
        App::tr("Fit logistic regression to two classes, with or without a penalty."),
        penaltyRequestOptions() +
            QList<QCommandLineOption>{{"path", App::tr("Also give the coefficients at 100 values of λ.")},
                                      linearGapsOption(),
                                      CodeOption::declaration()},
        runFitLogistic);
}

} // namespace sentei::app
