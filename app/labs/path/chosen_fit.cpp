#include "app/labs/path/chosen_fit.h"

#include "app/export/scripts/linear_script.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/other_libraries.h"
#include "app/labs/common/settings.h"
#include "app/tables/linear_notices.h"
#include "core/data/prediction_scores.h"

namespace sentei::labs::path_lab {
namespace {

double rmseOn(const Sample& rows, const std::vector<double>& predictions) {
    return scorePredictions(rows.target, predictions).rmse;
}

double chosenLambda(const Scene& scene, const CoefficientPaths& paths, const CvCurve& cv) {
    const std::optional<int> chosen = chosenBy(scene[lambdaRuleKey], cv);
    return chosen ? paths.grid[*chosen] : scene[lambdaKey];
}

QStringList noticesOfColumns(const CoefficientPaths& paths, const std::stop_token& stop) {
    return app::columnNotices(paths.data->problem, paths.penalty, paths.grid.back(), stop);
}

std::vector<Readout> readouts(const ChosenFit& fit, double trainRmse) {
    const Sample& test = fit.sample().test;
    const auto gridAt = [&](int index) { return fit.cv().error.empty() ? gap : fit.paths->grid[index]; };
    const QString needsRows = tr("Cross-validation needs two rows.");
    return {{"train_rmse", trainRmse, tr("Train RMSE"), Role::Train,
             tr("The root mean squared error on the rows that were fitted.")},
            {"test_rmse", test.rowCount() > 0 ? rmseOn(test, fit.model.predict(test.features)) : gap,
             test.rowCount() > 0 ? tr("Test RMSE") : QString(), Role::Test,
             tr("The same on the rows held out, except any with a level that the fit never saw.")},
            nonzeroReadout(fit.effects),
            {"cv_lambda", gridAt(fit.cv().minimum), tr("λ, CV minimum"), Role::CrossValidation, needsRows},
            {"cv_1se_lambda", gridAt(fit.cv().oneStandardError), tr("λ, 1 SE rule"), Role::CrossValidation,
             needsRows},
            {"lambda", fit.lambda},
            {"intercept", fit.model.intercept()},
            {"coefficients", fit.model.coefficients()},
            {"columns", fit.data->names.join(u", ")}};
}

QString script(const Scene& scene, Context& context, app::ScriptLanguage language) {
    const ChosenFit fit(scene, context);
    return app::linearScript(language, scriptDataOf(scene.table, fit.sample()), fit.paths->penalty,
                             fit.lambda, {.standardize = scene[standardizeKey]});
}

} // namespace

ChosenFit::ChosenFit(const Scene& scene, Context& context)
    : data(context.stage<linearData>(TableChoice::ofFeatures(scene), scene[linearGapsKey],
                                     scene[standardizeKey])),
      search(context.stage<crossValidatedGrid>(data, penaltyOf(scene), scene[foldsKey], scene[seedKey])),
      paths(context.stage<coefficientPaths>(data, penaltyOf(scene), search->lambdas)),
      lambda(chosenLambda(scene, paths, cv())), model(paths->at(lambda, context.stop)),
      effects(data->effectsOf(model)), fitted(model.predict(sample().train.features)) {}

Frame frameOf(const ChosenFit& fit, const Scene& scene, Context& context) {
    const Sample& train = fit.sample().train;
    const double trainRmse = rmseOn(train, fit.fitted);
    const double loss = trainRmse * trainRmse * static_cast<double>(fit.fitted.size()) / 2;
    Frame frame{.readouts = readouts(fit, trainRmse)};
    frame.formulas = {penalisedObjective("linear", scene, loss, fit.lambda,
                                         scene[standardizeKey] ? fit.effects : fit.model.coefficients())};

    std::vector<double> stops{0};
    stops.insert(stops.end(), fit.paths->grid.rbegin(), fit.paths->grid.rend());
    frame.controls[lambdaKey.id] = {.value = fit.lambda,
                                    .stops = stops,
                                    .note = lambdaInOtherLibraries(fit.paths->penalty, fit.lambda, train)};
    fit.sample().describeIn(frame);
    frame.notices << *context.stage<noticesOfColumns>(fit.paths);
    noteDrawnSample(frame, fit.fitted.size());
    noteLeaveOneOut(frame, scene,
                    static_cast<int>(std::min<std::size_t>(fit.fitted.size(), scene[foldsKey])));
    if (!fit.paths->converged || !fit.search->cv.converged || !fit.model.converged()) {
        frame.notices.prepend(app::notConvergedNotice());
    }
    return frame;
}

View viewOfFit(const QString& id, const QString& label, decltype(View::compute) compute,
               std::vector<Setting> settings) {
    settings.insert(settings.end(), {mixKey, lambdaRuleKey, pathAxisKey, linearGapsKey, foldsKey, holdoutKey,
                                     seedKey, leftOutKey});
    return {.id = id,
            .label = label,
            .tables = Tables::NumericTarget,
            .settings = std::move(settings),
            .compute = compute,
            .script = script};
}

} // namespace sentei::labs::path_lab
