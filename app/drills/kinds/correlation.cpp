#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "app/labs/common/marks.h"
#include "core/linear/line_fit.h"
#include "core/linear/twin_features.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::correlation {

SENTEI_TRANSLATION_CONTEXT(CorrelationDrills)

constexpr int cloudRows = 25;

LineFit fitOf(const Table& table) {
    return {table.columns[0].values, table.columns[1].values};
}

/// Centred points with exactly this correlation and these deviations.
Table cloudOf(Random& random, double r, double deviationX, double deviationY) {
    const Table unit = TwinResamples(cloudRows, drawSeed(random), 1).sample({cloudRows, r}, 0).features;
    const auto scaled = [](Numbers values, double factor) {
        std::ranges::transform(values, values.begin(), [factor](double value) { return factor * value; });
        return values;
    };
    return pointsTable(scaled(unit.columns[0].values, deviationX),
                       scaled(unit.columns[1].values, deviationY));
}

Givens<Table> drawCloud(Random& random) {
    const int sign = drawSign(random);
    const double r = sign * drawTenths(random, 3, 9);
    const double deviationX = oneOf(random, {2, 4, 5});
    const double deviationY = oneOf(random, {2, 4, 6, 8, 10});
    return cloudOf(random, r, deviationX, deviationY);
}

Question askFromCovariance(const Table& cloud) {
    const LineFit fit = fitOf(cloud);
    const double varianceX = fit.deviationX * fit.deviationX;
    const double varianceY = fit.deviationY * fit.deviationY;
    return {
        .prompt = filled(
            tr("$x$ has variance $%1$, $y$ has variance $%2$, and their covariance is $%3$, all with the divisor $N$. What is the correlation $r$?"),
            varianceX, varianceY, fit.covariance),
        .answer = fit.correlation,
        .slips = {{fit.covariance / (varianceX * varianceY), "variance-for-deviation"},
                  {fit.best.slope, "r-read-as-slope"}},
        .solution = filled(
            tr("The deviations are the roots of the variances, so $r = Cov(x, y) / (σ_x·σ_y) = %1 / (%2 × %3) = %4$."),
            fit.covariance, fit.deviationX, fit.deviationY, fit.correlation),
        .showMe = {{}, cloud, "r"}};
}

Question askSlope(const Table& cloud) {
    const LineFit fit = fitOf(cloud);
    const double r = fit.correlation;
    const double ratio = fit.deviationY / fit.deviationX;
    return {
        .prompt = filled(
            tr("$x$ and $y$ have correlation $r = %1$, and standard deviations $σ_x = %2$ and $σ_y = %3$. What is the least-squares slope of $y$ on $x$?"),
            r, fit.deviationX, fit.deviationY),
        .answer = fit.best.slope,
        .slips = {{r / ratio, "deviations-inverted"},
                  {r, "r-read-as-slope"},
                  {r * ratio * ratio, "variance-for-deviation"},
                  {std::copysign(ratio, r), "slope-without-r"},
                  {fit.best.slope * std::abs(r), "r-for-r-squared"},
                  {fit.covariance, "correlation-scale-misread"}},
        .solution = filled(tr("The slope is $r(σ_y/σ_x) = %1 × %2 / %3 = %4$."), r, fit.deviationY,
                           fit.deviationX, fit.best.slope),
        .showMe = {{}, cloud, "slope"}};
}

Question askRSquared(const Table& cloud) {
    const LineFit fit = fitOf(cloud);
    const double answer = fit.rSquared();
    return {
        .prompt =
            filled(tr("A least-squares line leaves $Σ(y − ŷ)² = %1$, where $Σ(y − ȳ)² = %2$. What is $R²$?"),
                   fit.leastSquares, fit.totalSquares()),
        .answer = answer,
        .slips = {{1 - answer, "unexplained-share"}, {std::sqrt(answer), "r-for-r-squared"}},
        .solution = filled(tr("$R²$ is the share of the squares that the line removes: $1 − %1 / %2 = %3$."),
                           fit.leastSquares, fit.totalSquares(), answer),
        .showMe = {{}, cloud, "r_squared"}};
}

Question askFromRSquared(const Table& cloud) {
    const LineFit fit = fitOf(cloud);
    const double r = fit.correlation;
    return {
        .prompt = filled(
            tr("A least-squares line has slope $%1$ and $R² = %2$. What is the correlation $r$ of $x$ and $y$?"),
            fit.best.slope, fit.rSquared()),
        .answer = r,
        .slips = {{-r, "correlation-sign-lost"},
                  {std::copysign(fit.rSquared(), r), "r-for-r-squared"},
                  {fit.best.slope, "r-read-as-slope"},
                  {std::copysign(1 - r * r, r), "unexplained-share"},
                  {-std::copysign(r * r, r), "r-for-r-squared"},
                  {std::copysign(std::sqrt(1 - r * r), r), "unexplained-share"}},
        .solution =
            filled(tr("With one feature $R² = r²$, so $|r| = √%1 = %2$. It has the slope’s sign: $r = %3$."),
                   fit.rSquared(), std::abs(r), r),
        .showMe = {{}, cloud, "r"}};
}

Givens<Table, Table, Table> drawThreeClouds(Random& random) {
    const int sign = drawSign(random);
    const double r = sign * between(random, 15, 19) / 20.0;
    return {cloudOf(random, r, 1, 1), cloudOf(random, -r, 1, 1), cloudOf(random, sign * 0.2, 0.5, 1.5)};
}

Option scatter(const Table& table, const QString& mistake) {
    const auto points = labs::zipped(table.columns[0].values, table.columns[1].values);
    return pictured(
        {.x = {"x", -4, 4}, .y = {"y", -4.5, 4.5}, .dots = {{.style = {ui::Role::Train}, .points = points}}},
        mistake);
}

Question askWhichScatter(const Table& cloud, const Table& mirrored, const Table& steep) {
    const double r = fitOf(cloud).correlation;
    const Numbers x = labs::evenlySpaced(-2, 2, cloudRows);
    Numbers y(x.size());
    std::ranges::transform(x, y.begin(), [](double at) { return at * at - 2; });
    return {
        .prompt = filled(tr("Which of these has the correlation $r = %1$?"), r),
        .choices = {scatter(cloud, {}), scatter(mirrored, "correlation-sign-lost"),
                    scatter(steep, "r-read-as-slope"),
                    scatter(pointsTable(x, y), "curve-read-as-correlation")},
        .answer = r,
        .solution = filled(
            tr("$r$’s sign is the trend’s direction, and its size is how closely the points keep to a straight line. The opposite trend has $r = %1$, the tall loose cloud $%2$, and the parabola 0."),
            fitOf(mirrored).correlation, fitOf(steep).correlation),
        .showMe = {{}, cloud, "r"}};
}

std::vector<Kind> kinds() {
    return {makeKind("r-from-covariance", Form::Number, drawCloud, askFromCovariance),
            makeKind("slope-from-r", Form::Choice, drawCloud, askSlope, 2),
            makeKind("r-squared-from-sums", Form::Number, drawCloud, askRSquared),
            makeKind("r-from-r-squared", Form::Choice, drawCloud, askFromRSquared, 2),
            makeKind("scatter-with-this-r", Form::Figure, drawThreeClouds, askWhichScatter)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"correlation-r", tr("Correlation coefficient")},
            {"correlation-slope", tr("Slope of the least-squares line")},
            {"correlation-r-squared", tr("Coefficient of determination")}};
}

} // namespace sentei::drills::correlation
