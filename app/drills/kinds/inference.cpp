#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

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
        .solution = filled(tr("The interval reaches $t^*$ standard errors each way: $%1 + %2 × %3 = %4$."),
                           slope, shown(critical, digits), standardError, answer),
        .showMe = {{{"view", QString("test")}}, app::joinedTable(sample), "upper_limits[0]"}};
}

/// The line's rise from the mean to the new row, the noise, and a leverage for which 1 + h is a square.
Givens<double, double, double> drawNewRow(Random& random) {
    return {between(random, 1, 4), between(random, 2, 5), oneOf(random, {0.21, 0.44, 0.69})};
}

Question askPredictionInterval(double rise, double noise, double h) {
    const double x = std::sqrt(16 * h - 1);
    const double slope = rise / x;
    const Sample sample = exactSample({contrast(1)}, {slope}, 10, noise);
    const Forecast forecast = LinearProblem(sample).forecast({{{"x1", {x}}}}, usualLevel).front();
    const double critical = criticalT(usualLevel, 14);

    const int digits = digitsFor(
        {critical}, [&](const Numbers& each) { return forecast.value + each[0] * noise * std::sqrt(1 + h); });
    return {
        .prompt = filled(
            tr("At a new $x$, a line predicts $ŷ = %1$, and the leverage is $h = %2$. The residual standard error is $s = %3$, and $t^* = %4$. What is the upper end of the prediction interval for one new row?"),
            forecast.value, h, noise, shown(critical, digits)),
        .answer = forecast.prediction.high,
        .slips = {{forecast.confidence.high, "confidence-for-prediction"},
                  {forecast.value + critical * noise, "line-taken-as-known"},
                  {forecast.value + noise * std::sqrt(1 + h), "critical-value-dropped"},
                  {forecast.value + critical * noise * (1 + h), "variance-for-deviation"},
                  {forecast.confidence.high + critical * noise, "deviations-added"},
                  {forecast.value + critical * noise * noise * std::sqrt(1 + h), "variance-for-deviation"}},
        .solution = filled(
            tr("A new row has its own noise, as well as the line’s error: $ŷ + t^*·s√(1 + h) = %1 + %2 × %3 × √(1 + %4) = %5$."),
            forecast.value, shown(critical, digits), noise, h, forecast.prediction.high),
        .showMe = {{{"case", QStringList{"x1=" + QString::number(x, 'g', 17)}}},
                   app::joinedTable(sample),
                   "prediction_interval[1]"}};
}

Givens<Numbers, double> drawWeights(Random& random) {
    Numbers weights(between(random, 2, 4));
    std::ranges::generate(weights, [&] { return between(random, 1, 3); });
    return {weights, between(random, 2, 5)};
}

Sample sampleOnContrasts(const Numbers& weights, double intercept, double noise) {
    std::vector<Numbers> columns(weights.size());
    std::ranges::generate(columns, [index = 0]() mutable { return contrast(++index); });
    return exactSample(columns, weights, intercept, noise);
}

Question askF(const Numbers& weights, double noise) {
    const Sample sample = sampleOnContrasts(weights, 10, noise);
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

// Reading programs' output.

Numbers drawSignedWeights(Random& random, int count) {
    Numbers weights(count);
    for (double& weight : weights) {
        const int sign = drawSign(random);
        weight = sign * drawTenths(random, 2, 25);
    }
    return weights;
}

/// The weights and R². With three or five features, 15 over the residual freedom is round.
Givens<Numbers, double> drawLmFit(Random& random) {
    const int features = oneOf(random, {3, 5});
    return {drawSignedWeights(random, features), between(random, 30, 46) / 50.0};
}

Question askAdjustedRSquared(const Numbers& weights, double rSquared) {
    const auto features = static_cast<double>(weights.size());
    const double explained = 16 * std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    const Sample sample =
        sampleOnContrasts(weights, 3, std::sqrt(explained * (1 / rSquared - 1) / (15 - features)));
    const RegressionTable table = LinearProblem(sample).regressionTable();
    return {
        .prompt = filled(
            tr("This is part of R’s `summary(lm(…))` for a multiple regression. What is the missing adjusted $R²$?\n%1"),
            lmSummaryButAdjusted(table)),
        .answer = table.adjustedRSquared,
        .slips = {{1 - table.adjustedRSquared, "unexplained-share"},
                  {1 - (1 - rSquared) * 16 / table.residualFreedom, "residual-freedom-miscounted"},
                  {1 - (1 - rSquared) * table.residualFreedom / 15, "adjustment-inverted"}},
        .solution = filled(
            tr("The last line’s degrees of freedom add up to $N − 1 = %1 + %2 = 15$. Adjusting scales the unexplained share by that over the residual freedom: $1 − (1 − %3) × 15/%2 = %4$."),
            features, table.residualFreedom, rSquared, table.adjustedRSquared),
        .showMe = {{{"view", QString("multiple")}}, app::joinedTable(sample), "adjusted_r_squared"}};
}

/// The weights, their standard error, and which of them is asked about.
Givens<Numbers, double, int> drawOlsFit(Random& random) {
    return {drawSignedWeights(random, 3), drawTenths(random, 2, 8), random.below(3)};
}

Question askUpperLimit(const Numbers& weights, double standardError, int hidden) {
    const Sample sample = sampleOnContrasts(weights, 10, 4 * standardError);
    const RegressionTable table = LinearProblem(sample).regressionTable();
    const double weight = weights[hidden];
    const auto [low, high] =
        confidenceInterval(table.coefficients[hidden], usualLevel, table.residualFreedom);
    const QString verdict = low * high > 0 ? tr("The interval excludes 0, just as `P>|t|` is below 0.05.")
                                           : tr("The interval includes 0, just as `P>|t|` is above 0.05.");
    const auto asPrinted = [](double limit) { return shown(std::round(1e4 * limit) / 1e4, 6); };
    // The four decimals of the table would not settle a smaller answer.
    if (std::abs(high) < 0.1) {
        return {};
    }
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("This is the table of coefficients from statsmodels’ `OLS(y, X).fit().summary2()`. What is the missing number?\n%1"),
             olsTableButUpperLimit(table, hidden)),
         .answer = high,
         .slips = {{weight + standardError, "critical-value-dropped"},
                   {weight + table.coefficients[hidden].t * standardError, "t-value-for-critical"},
                   {-low, "interval-centred-on-zero"}},
         .solution =
             filled(
                 tr("The last two columns are the ends of the 95% confidence interval, which is symmetric about the estimate: $%1 + (%1 − %2) = %3$."),
                 weight, asPrinted(low), asPrinted(high)) +
             u'\n' + verdict,
         .showMe = {
             {{"view", QString("multiple")}}, app::joinedTable(sample), filled("upper_limits[%1]", hidden)}});
}

std::vector<Kind> kinds() {
    return {makeKind("slope-interval", Form::Number, drawSlope, askSlopeInterval),
            makeKind("prediction-interval", Form::Choice, drawNewRow, askPredictionInterval, 2),
            makeKind("f-from-sums", Form::Number, drawWeights, askF),
            makeKind("slope-under-interaction", Form::Number, drawProduct, askSlopeUnderInteraction),
            makeKind("r-lm-output", Form::Number, drawLmFit, askAdjustedRSquared),
            makeKind("statsmodels-output", Form::Number, drawOlsFit, askUpperLimit)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"inference-margin", tr("Confidence interval of an estimate")},
            {"inference-prediction", tr("Prediction interval")},
            {"inference-f", tr("F statistic, for k weights with the intercept")}};
}

} // namespace sentei::drills::inference
