#include "app/labs/polynomial/lab.h"

#include "app/export/scripts/linear_script.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/canvas.h"
#include "app/labs/common/curve_figures.h"
#include "app/labs/common/dated_axis.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/other_libraries.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "app/labs/polynomial/verdict.h"
#include "app/tables/linear_notices.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei::labs::polynomial_lab {
namespace {

constexpr Key<bool> residualsKey{"residuals"};
constexpr Key<bool> testPointsKey{"test_points"};

CurveData tableCurve(const TableChoice& choice, const std::vector<PlacedPoint>& placed) {
    CurveData data{.sample = chooseFromTable(choice, Task::Regression, RowsWithGaps::Drop)};
    const auto& [train, test] = std::tie(data.sample.train, data.sample.test);
    const Extent x = Extent().add(train.features.columns[0].values).add(test.features.columns[0].values);
    const QString xName = QString::fromStdString(train.features.columns[0].name);
    data.xAxis = datedLike(train.features.columns[0], x.axis(xName, 0.03));
    data.yAxis = datedLike(train.target, Extent()
                                             .add(train.target.values)
                                             .add(test.target.values)
                                             .axis(QString::fromStdString(train.target.name), 0.15));
    data.xAtZero = x.low < x.high ? x.low : data.xAxis.from;
    data.xAtOne = x.low < x.high ? x.high : data.xAxis.to;
    if (x.low == x.high) {
        data.sample.notices << tr("“%1” is constant, so no curve can beat the mean.").arg(xName);
    }
    data.place(placed, choice.table->rowCount());
    return data;
}

Staged<CurveData> curveData(const Scene& scene, Context& context) {
    return hasTable(scene) ? context.stage<tableCurve>(TableChoice::ofOneFeature(scene), scene[placedKey])
                           : generatedCurveData(scene, context);
}

Folds foldsOf(const CurveData& data, int count, int seed) {
    return data.sample.folds(count, seed);
}

RmseCurves rmseByDegree(const CurveData& data, const Folds& folds, const Penalty& penalty, double lambda,
                        const std::stop_token& stop) {
    return rmseOf(evenlySpaced(0, highestDegree, highestDegree + 1),
                  sweepDegrees(data.train(), highestDegree, penalty, lambda, folds, stop), data);
}

/// Only the verdict reads it, and that needs cross-validation only where there are no test points.
RmseCurves unpenalisedRmse(const CurveData& data, const Folds& folds, const std::stop_token& stop) {
    return rmseByDegree(data, data.testUnitX.empty() ? folds : Folds(), {}, 0, stop);
}

Plot rmseByDegreePlot(const CurveData& data, const RmseCurves& curves, int degree) {
    Plot plot = rmsePlot(data, curves, {tr("degree"), -0.4, highestDegree + 0.4, Axis::Scale::Whole});
    plot.guides.push_back(presentValue(degree));
    plot.picker.parameter = degreeKey.id;
    return plot;
}

/// Bars of w₁ … w_degree on a scale that holds every size, with exact zeros marked.
Plot weightsPlot(const CurveData& data, const Polynomial& fit) {
    const double unit = std::pow(10, std::round(std::log10(spreadOf(data))));
    const Extent sizes = Extent().add(std::span(fit.weights).subspan(1)).add(1000 * unit);
    const double reach = 1.5 * std::pow(10, std::ceil(std::log10(std::max(-sizes.low, sizes.high)) - 1e-9));
    Plot plot{.x = {tr("j, the power of 2x − 1"), 0.3, highestDegree + 0.7, Axis::Scale::Whole},
              .y = {tr("wⱼ (log scale)"), -reach, reach, Axis::Scale::SignedLog, 0.02 * unit}};
    plot.guides.push_back({.at = 0, .vertical = false});

    Dots zeros{.style = {Role::Price}, .name = tr("exactly 0"), .form = Dots::Form::Hollow};
    for (int power = 1; power < std::ssize(fit.weights); ++power) {
        const double weight = fit.weights[power];
        if (weight == 0) {
            zeros.points.push_back({static_cast<double>(power), 0});
            continue;
        }
        // A bar too short to see would pass for a zero.
        const double height = std::copysign(std::max(std::abs(weight), 0.005 * unit), weight);
        plot.regions.push_back({.style = {Role::Fit, Emphasis::Strong},
                                .outline = rectangle({power - 0.33, 0}, {power + 0.33, height}),
                                .link = {.term = "penalty"},
                                .tip = u'w' + subscript(power) + " = " + numberText(weight, 4)});
    }
    plot.dots.push_back(zeros);
    return plot;
}

std::vector<Readout> readouts(const CurveData& data, const Polynomial& fit, const RmseCurves& byDegree) {
    const std::span weights = std::span(fit.weights).subspan(1);
    std::vector<Readout> all = rmseReadouts(data, fit);
    all.insert(
        all.end(),
        {{"weight_norm_sq", std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0), "‖w‖²",
          Role::Fit, tr("The sum of the squared weights, leaving out the intercept.")},
         nonzeroReadout(weights),
         {"cv_degree", byDegree.xAt(byDegree.bestByCrossValidation), tr("CV degree"), Role::CrossValidation,
          tr("The degree that cross-validation chooses at this λ, from the training points alone. It needs two of them.")},
         {"best_degree", byDegree.xAt(byDegree.bestByTest), tr("In hindsight"), Role::Test,
          tr("The degree of least test error at this λ. It needs test points, and choosing by them is peeking.")},
         {"weights", fit.weights}});
    return all;
}

Frame compute(const Scene& scene, Context& context) {
    const auto data = curveData(scene, context);
    const auto folds = context.stage<foldsOf>(data, scene[foldsKey], scene[seedKey]);
    const int degree = scene[degreeKey];
    const auto byDegree = context.stage<rmseByDegree>(data, folds, penaltyOf(scene), scene[lambdaKey]);
    const auto byLambda = context.stage<rmseByLambda>(data, folds, degree, penaltyOf(scene));
    const Polynomial fit = fitCurve(scene, data->train());

    Plot points = fitPlot(*data, fit, scene[residualsKey], scene[testPointsKey]);
    points.canvas = canvasOf(data->sample.train, {0, -1});

    Frame frame;
    frame.sentence =
        verdict(scene, *data, fit, {byDegree, byLambda, context.stage<unpenalisedRmse>(data, folds)});
    frame.figures = {{"fit", tr("The fit"), points},
                     {"weights", tr("Weights"), weightsPlot(*data, fit)},
                     {"by-degree", tr("Error by degree"), rmseByDegreePlot(*data, *byDegree, degree)}};
    if (isPenalised(scene)) {
        frame.figures.push_back({"by-lambda", tr("Error by λ"),
                                 rmseByLambdaPlot(*data, *byLambda, scene[lambdaKey], leastPolynomialLambda,
                                                  mostPolynomialLambda)});
        arrangeInRows(frame.figures, {{0.58, {0.63, 0.37}}, {0.42, {1, 1}}});
    } else {
        arrangeInRows(frame.figures, {{0.58, {0.63, 0.37}}, {0.42}});
    }
    frame.readouts = readouts(*data, fit, *byDegree);
    frame.formulas = {curveObjective(scene, *data, fit)};

    frame.controls[lambdaKey.id].note =
        lambdaInOtherLibraries(penaltyOf(scene), scene[lambdaKey], data->sample.train);
    data->sample.describeIn(frame);
    noteDrawnSample(frame, data->trainUnitX.size());
    noteLeaveOneOut(frame, scene, folds->count);
    if (!fit.converged || !byDegree->converged || !byLambda->converged) {
        frame.notices.prepend(app::notConvergedNotice());
    }
    return frame;
}

QString script(const Scene& scene, Context& context, app::ScriptLanguage language) {
    const auto data = curveData(scene, context);
    // The table's file lacks the points that were placed by hand.
    const DatasetPtr source = scene[placedKey].empty() ? scene.table : nullptr;
    return app::polynomialScript(language, scriptDataOf(source, data->sample), penaltyOf(scene),
                                 scene[lambdaKey], {scene[degreeKey], data->xAtZero, data->xAtOne});
}

View onlyView() {
    return {.tables = Tables::NumericTarget,
            .settings = {truthSetting(), targetSetting(), featureSetting(), degreeSetting(9),
                         penaltySetting(PenaltyKind::Ridge),
                         lambdaSetting(1e-6)
                             .logRange(leastPolynomialLambda, mostPolynomialLambda)
                             .orZero()
                             .when(isPenalised),
                         mixSetting(), curvePointsSetting(), noiseSetting(0.25),
                         seedSetting(openingCurveSeed).underMore(), holdoutSetting().when(hasTable),
                         foldsSetting(),
                         Setting::toggle(residualsKey, tr("Show residuals"), false)
                             .help(tr("Joins each training point to the fit."))
                             .underMore(),
                         Setting::toggle(testPointsKey, tr("Show test points"), true)
                             .help(tr("Draws the points that the test error is measured on."))
                             .underMore(),
                         placedOnCurveSetting(), leftOutOfCurveSetting()},
            .compute = compute,
            .edit = editDataPoints,
            .generatedRows = generatedCurveSample,
            .script = script};
}

} // namespace

Lab lab() {
    return Lab(
        {.id = "polynomial",
         .section = Section::Regression,
         .title = tr("Polynomial fit"),
         .question = tr("When does a model underfit, and when does it overfit?"),
         .tips =
             tr("Drag a point, click to add one, right-click to delete one. Click an error curve to choose its degree or λ.") +
             u' ' + drawingTip(),
         .views = {onlyView()}});
}

} // namespace sentei::labs::polynomial_lab
