#include "app/export/scripts/logistic_script.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/cv_rule.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/term_style.h"
#include "app/labs/logistic/two_classes.h"
#include "app/tables/logistic_notices.h"
#include "core/data/prediction_scores.h"
#include "core/linear/logistic_problem.h"
#include "core/linear/path_ranking.h"

#include <algorithm>
#include <functional>

namespace sentei::labs::logistic_lab {
namespace {

constexpr Key<CvRule> lambdaRuleKey{"lambda_rule", cvRuleOptions};
constexpr int mostPathRows = 3000;

/// Of the ten generated features, only these first few differ between the classes.
constexpr int usefulFeatures = 3;

struct LogisticPaths {
    LogisticProblem problem;
    Penalty penalty;
    std::vector<double> grid;
    std::vector<LogisticModel> models;
    /// The weights in standardised units, for each λ.
    std::vector<std::vector<double>> effects;
    std::vector<int> ranking;

    std::vector<double> effectsOf(const LogisticModel& model) const {
        std::vector<double> scaled = model.coefficients();
        std::ranges::transform(scaled, problem.leastSquares().deviations(), scaled.begin(),
                               std::multiplies());
        return scaled;
    }
};

LogisticPaths followPaths(const SplitSample& rows, const Penalty& penalty, const std::stop_token& stop) {
    LogisticPaths paths{LogisticProblem(rows.train, {}, stop), penalty};
    paths.grid = paths.problem.lambdaGrid(penalty);
    paths.models = paths.problem.fitEach(penalty, paths.grid, stop);
    for (const LogisticModel& model : paths.models) {
        paths.effects.push_back(paths.effectsOf(model));
    }
    paths.ranking = rankAlongPath(paths.effects);
    return paths;
}

/// `given` holds `rows` as they were before their gaps were filled, which each fold does for itself.
LogisticCv validatePaths(const LogisticPaths& paths, const SplitSample& given, const SplitSample& rows,
                         int foldCount, int seed, const std::stop_token& stop) {
    return crossValidateLogisticFilling(trainingRowsBeforeFilling(given, rows), {}, paths.penalty, paths.grid,
                                        rows.folds(foldCount, seed), stop);
}

LogisticModel fitAtLambda(const LogisticPaths& paths, double lambda, const std::stop_token& stop) {
    const auto place = std::ranges::find(paths.grid, lambda);
    return place == paths.grid.end() ? paths.problem.fit(paths.penalty, lambda, stop)
                                     : paths.models[place - paths.grid.begin()];
}

/// The paths, with the fit at the scene's λ.
struct PathChoice {
    PathChoice(const Scene& scene, Context& context)
        : given(classRows(scene, context, {0.8, -0.48, 0.36, 0, 0, 0, 0, 0, 0, 0}, 150)),
          rows(context.stage<rowsForLogistic>(given, mostPathRows, scene[seedKey])),
          paths(context.stage<followPaths>(rows, penaltyOf(scene))), lambda(scene[lambdaKey]) {}

    void crossValidate(const Scene& scene, Context& context) {
        cv = context.stage<validatePaths>(paths, given, rows, scene[foldsKey], scene[seedKey]);
        if (const std::optional<int> chosen = chosenBy(scene[lambdaRuleKey], cv->deviance)) {
            lambda = paths->grid[*chosen];
        }
    }

    Staged<SplitSample> given;
    Staged<SplitSample> rows;
    Staged<LogisticPaths> paths;
    double lambda;
    Staged<LogisticCv> cv;
};

Plot plotAlongLambda(const LogisticPaths& paths, const Axis& y, double lambda) {
    Plot plot{
        .x = {tr("λ, falling (log scale)"), 1.25 * paths.grid.front(), paths.grid.back(), Axis::Scale::Log},
        .y = y,
        .picker = {lambdaKey.id, zipped(paths.grid, paths.grid)}};
    plot.guides = {presentValue(std::clamp(lambda, plot.x.to, plot.x.from))};
    return plot;
}

Figure effectPathsFigure(const LogisticPaths& paths, double lambda) {
    Extent reach = Extent().add(0);
    for (const std::vector<double>& effects : paths.effects) {
        reach.add(effects);
    }
    Plot plot = plotAlongLambda(paths, reach.axis(tr("log-odds for one SD")), lambda);
    plot.guides.push_back({.at = 0, .vertical = false});
    for (int rank = 0; rank < std::ssize(paths.ranking); ++rank) {
        const int column = paths.ranking[rank];
        Curve curve{.style = termStyle(column, rank, paths.ranking.size()),
                    .link = {.term = "column " + QString::number(column)},
                    .tip = QString::fromStdString(paths.problem.leastSquares().columnNames()[column])};
        for (std::size_t step = 0; step < paths.grid.size(); ++step) {
            curve.points.push_back({paths.grid[step], paths.effects[step][column]});
        }
        plot.marginLabels.push_back({curve.style, curve.points.back(), curve.tip, curve.link});
        plot.curves.insert(plot.curves.begin(), std::move(curve));
    }
    return {"paths", tr("Paths of the weights"), plot};
}

Figure heldOutDevianceFigure(const LogisticPaths& paths, const CvCurve& cv, double lambda) {
    // Up to the simplest model's deviance: past that, an overfitted end would flatten the minimum.
    const Extent shown = Extent()
                             .add(cv.error[cv.minimum] - cv.standardError[cv.minimum])
                             .add(cv.error.front() + cv.standardError.front());
    Plot plot = plotAlongLambda(paths, shown.axis(tr("deviance of a row"), 0.12), lambda);
    addCrossValidation(plot, paths.grid, cv);
    return {"cv", tr("Cross-validated deviance"), plot};
}

QString keptWeightsSentence(const Scene& scene, const std::vector<double>& effects) {
    if (penaltyOf(scene).l1Share() == 0) {
        return tr("Ridge shrinks the weights, but sets none to 0.");
    }
    const auto isKept = [](double effect) { return effect != 0; };
    const auto kept = std::ranges::count_if(effects, isKept);
    if (scene.table) {
        return tr("At this λ the L1 penalty keeps %1 of the %2 weights.").arg(kept).arg(effects.size());
    }
    const auto useful = std::count_if(effects.begin(), effects.begin() + usefulFeatures, isKept);
    return tr("At this λ the L1 penalty keeps %1 of the weights of x1 to x3, and %2 of the seven that are only noise.")
        .arg(useful)
        .arg(kept - useful);
}

QString devianceVerdict(const std::vector<double>& grid, const CvCurve& cv, double lambda) {
    if (lambda < grid.back()) {
        return tr("Cross-validation did not try so small a λ.");
    }
    const auto nearest = std::ranges::lower_bound(grid, lambda, std::greater()) - grid.begin();
    if (cv.error[nearest] <= cv.error[cv.minimum] + cv.standardError[cv.minimum]) {
        return tr("The cross-validated deviance is within one standard error of its least.");
    }
    return nearest < cv.minimum
               ? tr("The penalty is too strong: cross-validation finds less deviance at a smaller λ.")
               : tr("The penalty is too weak: cross-validation finds less deviance at a larger λ.");
}

Frame frameOfPaths(const Scene& scene, const PathChoice& choice, const LogisticModel& model) {
    const LogisticPaths& paths = choice.paths;
    const SplitSample& rows = choice.rows;
    const CvCurve& cv = choice.cv->deviance;
    const std::vector<double> effects = paths.effectsOf(model);
    const auto errorOn = [&](const Sample& sample) {
        return scorePredictions(sample.target, model.predict(sample.features)).errorRate;
    };
    Frame frame{
        .sentence =
            keptWeightsSentence(scene, effects) + u' ' + devianceVerdict(paths.grid, cv, choice.lambda),
        .figures = {effectPathsFigure(paths, choice.lambda), heldOutDevianceFigure(paths, cv, choice.lambda)},
        .readouts = {nonzeroReadout(effects),
                     {"train_error", errorOn(rows.train), tr("Train error"), Role::Train,
                      tr("The share of the training rows misclassified."), true},
                     {"test_error", errorOn(rows.test), tr("Test error"), Role::Test,
                      rows.testRows.empty() ? tr("No rows are held out to test on.")
                                            : tr("The share of the held-out rows misclassified."),
                      true},
                     {"lambda", choice.lambda},
                     {"effects", effects}},
        .formulas = {penalisedObjective("logistic", scene, model.deviance() / 2, choice.lambda, effects)},
        .notices = app::logisticNotices(model)};
    arrangeInRows(frame.figures, {{0.62}, {0.38}});
    if (!choice.cv->converged) {
        frame.notices << app::unconvergedFoldsNotice();
    }
    frame.controls[lambdaKey.id] = {.value = choice.lambda,
                                    .stops = {paths.grid.rbegin(), paths.grid.rend()}};
    rows.describeIn(frame);
    noteLeaveOneOut(frame, scene, std::min(scene[foldsKey], static_cast<int>(rows.trainRows.size())));
    return frame;
}

Frame computePaths(const Scene& scene, Context& context) {
    PathChoice choice(scene, context);
    return context.finish(
        {.sketch = [&] { return std::vector{effectPathsFigure(choice.paths, choice.lambda)}; },
         .draw =
             [&](int) {
                 choice.crossValidate(scene, context);
                 return frameOfPaths(scene, choice, context.stage<fitAtLambda>(choice.paths, choice.lambda));
             }});
}

QString scriptOfPaths(const Scene& scene, Context& context, app::ScriptLanguage language) {
    PathChoice choice(scene, context);
    choice.crossValidate(scene, context);
    return app::logisticScript(language, app::ScriptData(choice.rows->train, choice.rows->test),
                               penaltyOf(scene), choice.lambda);
}

} // namespace

View pathsView() {
    return {.id = "paths",
            .label = tr("L1 and L2 paths"),
            .tables = Tables::AnyTarget,
            .settings = {targetKey, featuresKey, positiveKey,
                         penaltySetting(PenaltyKind::Lasso, {PenaltyKind::None}), mixSetting().underMore(),
                         cvRuleSetting(lambdaRuleKey, tr("λ is chosen by"))
                             .resetBy({tableKey, targetKey, featuresKey}),
                         lambdaSetting(1).logRange(1e-9, 1e9).alsoSets(lambdaRuleKey.to(CvRule::ByHand)),
                         distanceKey, seedKey, holdoutKey, foldsKey, leftOutKey},
            .compute = computePaths,
            .script = scriptOfPaths};
}

} // namespace sentei::labs::logistic_lab
