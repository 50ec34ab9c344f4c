#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace sentei::drills::inference {

SENTEI_TRANSLATION_CONTEXT(InferenceDrills)

constexpr double usualLevel = 0.95;

/// Sixteen rows whose fit has exactly this slope, and this standard error for it.
Sample lineWith(double slope, double standardError) {
    return exactSample({contrast(1)}, {slope}, 10, 4 * standardError);
}

Givens<double, double> drawSlope(Random& random) {
    const int sign = drawSign(random);
    const double slope = sign * drawTenths(random, 15, 60);
    return {slope, drawTenths(random, 2, 6)};
}

Question askSlopeInterval(double slope, double standardError) {
    const Sample sample = lineWith(slope, standardError);
    const RegressionTable table = LinearProblem(sample).regressionTable();
    const double critical = criticalT(usualLevel, table.residualFreedom);
    const double answer = confidenceInterval(table.coefficients[0], usualLevel, table.residualFreedom).high;
    const int digits =
        digitsFor({critical}, [&](const Numbers& each) { return slope + each[0] * standardError; });
    return {
        .prompt = filled(
            tr("A line fitted to 16 points has slope $%1$, with standard error $%2$. On 14 degrees of freedom, $t^* = %3$. What is the upper end of the slope’s 95% confidence interval?"),
            slope, standardError, shown(critical, digits)),
        .answer = answer,
        .slips = {{slope + standardError, "critical-value-dropped"},
                  {slope + critical * standardError / 4, "standard-error-divided-again"}},
        .solution = filled(tr("The interval reaches $t^*$ standard errors each way: $%1 + %2 × %3 = %4$."), slope,
                           shown(critical, digits), standardError, answer),
        .showMe = {{{"view", QString("test")}}, app::joinedTable(sample), "upper_limits[0]"}};
}

Givens<double, double, double> drawNewRow(Random& random) {
    const double slope = between(random, 1, 4);
    const double noise = between(random, 1, 3);
    return {slope, noise, between(random, 2, 4)};
}

Question askPredictionInterval(double slope, double noise, double x) {
    const Sample sample = exactSample({contrast(1)}, {slope}, 10, noise);
    const Forecast forecast = LinearProblem(sample).forecast({{{"x1", {x}}}}, usualLevel).front();
    const double critical = criticalT(usualLevel, 14);
    const double h = forecast.leverage;
    const int digits = digitsFor({critical, h}, [&](const Numbers& each) {
        return forecast.value + each[0] * noise * std::sqrt(1 + each[1]);
    });
    return {
        .prompt = filled(
            tr("At a new $x$, a line predicts $ŷ = %1$, and the leverage is $h = %2$. The residual standard error is $s = %3$, and $t^* = %4$. What is the upper end of the prediction interval for one new row?"),
            forecast.value, shown(h, digits), noise, shown(critical, digits)),
        .answer = forecast.prediction.high,
        .slips = {{forecast.confidence.high, "confidence-for-prediction"},
                  {forecast.value + critical * noise, "line-taken-as-known"},
                  {forecast.value + noise * std::sqrt(1 + h), "critical-value-dropped"}},
        .solution = filled(
            tr("A new row has its own noise, as well as the line’s error: $ŷ + t^*·s√(1 + h) = %1 + %2 × %3 × √(1 + %4) = %5$."),
            forecast.value, shown(critical, digits), noise, shown(h, digits), forecast.prediction.high),
        .showMe = {{{"case", QStringList{"x1=" + QString::number(x)}}},
                   app::joinedTable(sample),
                   "prediction_interval[1]"}};
}

Givens<Numbers, double> drawWeights(Random& random) {
    Numbers weights(between(random, 2, 4));
    std::ranges::generate(weights, [&] { return between(random, 1, 3); });
    return {weights, between(random, 2, 5)};
}

Question askF(const Numbers& weights, double noise) {
    std::vector<Numbers> columns;
    for (int index = 1; index <= std::ssize(weights); ++index) {
        columns.push_back(contrast(index));
    }
    const Sample sample = exactSample(columns, weights, 10, noise);
    const RegressionTable table = LinearProblem(sample).regressionTable();
    const double explained = table.explainedSquares;
    const double residual = table.residualSquares;
    return {
        .prompt = filled(
            tr("A multiple regression on 16 rows and %1 features, with an intercept, has $TSS = %2$ and $RSS = %3$. What is the $F$ statistic?"),
            table.modelFreedom, table.totalSquares, residual),
        .answer = table.f,
        .slips = {{explained / residual, "freedom-ignored"},
                  {table.f * table.totalSquares / explained, "total-for-explained"}},
        .solution = filled(
            tr("$ESS = %1 − %2 = %3$, on %4 degrees of freedom, and RSS has the other $%5$ of the 15. So $F = (%3 / %4) / (%2 / %5) = %6$."),
            table.totalSquares, residual, explained, table.modelFreedom, table.residualFreedom, table.f),
        .showMe = {{{"view", QString("multiple")}}, app::joinedTable(sample), "f"}};
}

Givens<Numbers, double> drawProduct(Random& random) {
    const Numbers weights{drawTenths(random, 11, 40), drawTenths(random, 11, 40), drawTenths(random, 2, 9)};
    return {weights, between(random, 2, 6)};
}

Question askSlopeUnderInteraction(const Numbers& weights, double second) {
    std::vector<Numbers> columns{contrast(1), contrast(2, second), contrast(1)};
    std::ranges::transform(columns[0], columns[1], columns[2].begin(), std::multiplies());
    Sample sample = exactSample(columns, weights, 10, 1);
    const std::vector<double> fitted = LinearProblem(sample).fit().coefficients();
    const double answer = fitted[0] + fitted[2] * second;
    sample.features.columns.pop_back();
    return {
        .prompt = filled(
            tr("A fit is $ŷ = 10 + %1x₁ + %2x₂ + %3x₁x₂$. While $x₂$ stays at $%4$, by how much does $ŷ$ rise for each unit of $x₁$?"),
            weights[0], weights[1], weights[2], second),
        .answer = answer,
        .slips = {{weights[0], "interaction-ignored"}, {weights[0] + weights[2], "product-not-scaled"}},
        .solution = filled(tr("Gather the terms in $x₁$. Its slope is $w₁ + w₃x₂ = %1 + %2 × %3 = %4$."),
                           weights[0], weights[2], second, answer),
        .showMe = {{{"view", QString("lines")}, {"along", QString("x1")}, {"interaction", true}},
                   app::joinedTable(sample),
                   "slopes[1]"}};
}

std::vector<Kind> kinds() {
    return {makeKind("slope-interval", Form::Number, drawSlope, askSlopeInterval),
            makeKind("prediction-interval", Form::Choice, drawNewRow, askPredictionInterval),
            makeKind("f-from-sums", Form::Number, drawWeights, askF),
            makeKind("slope-under-interaction", Form::Number, drawProduct, askSlopeUnderInteraction)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"inference-margin", tr("Confidence interval of an estimate")},
            {"inference-prediction", tr("Prediction interval")},
            {"inference-f", tr("F statistic, for k weights with the intercept")}};
}

} // namespace sentei::drills::inference
