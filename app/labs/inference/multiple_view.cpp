#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/inference/many_features.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

namespace sentei::labs::inference_lab {
namespace {

constexpr int mostPlottedWeights = 10;

/// The columns of largest |t|, in their own order.
std::vector<int> plottedColumns(const RegressionTable& table) {
    std::vector<int> columns(table.coefficients.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::stable_sort(columns, std::greater(), [&](int column) {
        return std::fmax(0, std::abs(table.coefficients[column].t));
    });
    columns.resize(std::min<std::size_t>(columns.size(), mostPlottedWeights));
    std::ranges::sort(columns);
    return columns;
}

/// Each weight times its column's deviation, so that all are in the target's units.
Figure weightsFigure(const Scene& scene, const FittedRows& fitted) {
    const RegressionTable& table = fitted.table;
    const std::vector<int> columns = plottedColumns(table);
    const std::vector<double> deviations = fitted.problem.deviations();
    Plot plot{.y = {{}, static_cast<double>(columns.size()) - 0.4, -0.6}, .guides = {{.at = 0}}};
    Column reach{.values = {0}};
    for (double place = 0; const int column : columns) {
        const Estimate& estimate = table.coefficients[column];
        const double unit = deviations[column];
        const Interval interval = confidenceInterval(estimate, scene[levelKey], table.residualFreedom);
        const Style style{estimate.p < 1 - scene[levelKey] ? Role::Fit : Role::Neutral};
        plot.y.ticks.push_back({place, QString::fromStdString(fitted.problem.columnNames()[column])});
        plot.segments.push_back({.style = style,
                                 .lines = {{{unit * interval.low, place}, {unit * interval.high, place}}},
                                 .ends = Segments::Ends::Capped,
                                 .link = termLink(column)});
        plot.dots.push_back(
            {.style = style, .points = {{unit * estimate.value, place++}}, .links = {termLink(column)}});
        // Room for the highest level, so that the axis holds still while the level moves.
        const Interval widest = confidenceInterval(estimate, 0.99, table.residualFreedom);
        reach.values.insert(reach.values.end(),
                            {unit * estimate.value, unit * widest.low, unit * widest.high});
    }
    plot.x = steadyAxis(scene, reach, -8, 8);
    return {"weights",
            columns.size() < table.coefficients.size()
                ? tr("Weight × SD, the %1 of largest |t|").arg(columns.size())
                : tr("Weight × the column’s SD"),
            plot};
}

Plot casePlot(const Scene& scene, const ManyFit& fit, const Forecast& forecast) {
    Column reach = fit.data->sample.train.target;
    const double margin = 3 * fit.fitted.table.residualStandardError * std::sqrt(1 + forecast.leverage);
    reach.values.insert(reach.values.end(), {forecast.value - margin, forecast.value + margin});
    Plot plot{.x = steadyAxis(scene, reach, 5, 28),
              .y = {.from = 1.6, .to = -0.6, .ticks = {{0, tr("the mean")}, {1, tr("one new row")}}}};
    const auto addBar = [&](const Interval& interval, double place, Role role, const QString& term) {
        plot.segments.push_back({.style = {role, Emphasis::Strong},
                                 .lines = {{{interval.low, place}, {interval.high, place}}},
                                 .ends = Segments::Ends::Capped,
                                 .link = {.term = term}});
        plot.labels.push_back(
            {{role}, {std::midpoint(interval.low, interval.high), place}, intervalText(interval)});
    };
    if (!isGap(forecast.prediction.low)) {
        addBar(forecast.prediction, 1, predictionRole, "prediction");
        addBar(forecast.confidence, 0, confidenceRole, "confidence");
    }
    plot.dots.push_back({.points = {{forecast.value, 0}, {forecast.value, 1}}});
    return plot;
}

QString caseSentence(const ManyFit& fit, const Forecast& forecast, double level) {
    if (isGap(forecast.value)) {
        return tr("A feature is undefined for the new case, so it has no prediction.");
    }
    if (isGap(forecast.leverage)) {
        return tr(
            "The new case breaks a dependence among the columns, so the data cannot settle its prediction.");
    }
    return tr("For the new case the model predicts %1 = %2, with the %3 prediction interval %4.")
        .arg(QString::fromStdString(fit.data->sample.train.target.name),
             numberText(forecast.value, digitsOf(forecast.confidence)), percentText(level),
             intervalText(forecast.prediction));
}

QString weightsSentence(const RegressionTable& table, double level) {
    const auto clear = std::ranges::count_if(table.coefficients,
                                             [level](const Estimate& each) { return each.p < 1 - level; });
    const auto untested = std::ranges::count_if(table.coefficients, isGap, &Estimate::p);
    if (untested > 0) {
        return tr("Weights with no interval, as their columns are constant or dependent: %1 of %2.")
            .arg(untested)
            .arg(table.coefficients.size());
    }
    return tr("Weights whose interval leaves out 0, given the other columns: %1 of %2.")
        .arg(clear)
        .arg(table.coefficients.size());
}

Forecast caseForecast(const ManyFit& fit, const NewCase& newCase, double level, const std::stop_token& stop) {
    return fit.fitted.problem.forecast(fit.withProducts(newCase.row), level, stop).front();
}

Readout heldOutCoverage(const ManyFit& fit, double level, const std::stop_token& stop) {
    const Sample& test = fit.data->sample.test;
    return testCoverage(fit.fitted.problem.forecast(fit.withProducts(test.features), level, stop),
                        test.target);
}

Frame computeMultiple(const Scene& scene, Context& context) {
    const auto fit = manyFitOf(scene, context, TiedFeatures::Keep);
    const RegressionTable& table = fit->fitted.table;
    const double level = scene[levelKey];
    const NewCase newCase = newCaseOf(scene.table, fit->data->sample, scene[caseKey]);
    const Forecast forecast = caseForecast(fit, newCase, level, context.stop);

    Frame frame = fit->startFrame(scene);
    frame.sentence = whyUntestable(table);
    if (frame.sentence.isEmpty()) {
        frame.sentence = caseSentence(fit, forecast, level) + u' ' + weightsSentence(table, level);
    }
    frame.figures = {{"coefficients", tr("The weights"),
                      coefficientGrid(fit->fitted.problem.columnNames(), table, level, true)},
                     {"anova", tr("Analysis of variance"), anovaGrid(table)},
                     weightsFigure(scene, fit->fitted),
                     {"case", tr("%1 intervals for the new case").arg(percentText(level)),
                      casePlot(scene, fit, forecast)}};
    const double share = std::min(0.68, 0.065 * static_cast<double>(table.coefficients.size() + 3) + 0.04);
    arrangeInColumns(frame.figures, {{0.59, {share, 1 - share}}, {0.41, {0.6, 0.4}}});
    std::ranges::copy(forecastReadouts(forecast), std::back_inserter(frame.readouts));
    labelReadouts(frame, {{"prediction", "ŷ"},
                          {"s", tr("Noise, s")},
                          {"r_squared", "R²"},
                          {"adjusted_r_squared", tr("Adjusted R²")},
                          {"aic", "AIC"}});
    if (fit->data->sample.test.rowCount() > 0) {
        frame.readouts.push_back(*context.stage<heldOutCoverage>(fit, level));
    }
    frame.formulas = {marginFormula(table, forecast, level, true)};
    if (!newCase.outsideRange.isEmpty()) {
        frame.notices.prepend(tr("The new case lies outside the data in %1, where the model is untested.")
                                  .arg(newCase.outsideRange.join(u", ")));
    }
    newCase.describeIn(frame);
    if (fit->interaction && newCase.row.columns.size() > 2) {
        frame.notices.prepend(
            tr("To multiply another pair, choose it in the view “Dummies and interactions”."));
    }
    return frame;
}

} // namespace

View multipleView() {
    return {.id = "multiple",
            .label = tr("Multiple regression"),
            .tables = Tables::NumericTarget,
            .settings = {secondFeatureKey, targetKey, featuresKey, interactionKey, levelKey, pointsKey,
                         noiseKey, caseKey, seedKey, holdoutKey, leftOutKey},
            .compute = computeMultiple,
            .generatedRows = twoFeatureRows};
}

} // namespace sentei::labs::inference_lab
