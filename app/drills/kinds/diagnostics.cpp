#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/data/moments.h"
#include "core/linear/linear_problem.h"

#include <cmath>

namespace sentei::drills::diagnostics {

SENTEI_TRANSLATION_CONTEXT(DiagnosticsDrills)

/// Five points with a whole mean of x. Each question is about the last, which lies furthest to the right.
Givens<Numbers, Numbers> drawFivePoints(Random& random) {
    Numbers x{static_cast<double>(between(random, 0, 3))};
    while (x.size() < 5) {
        x.push_back(x.back() + between(random, 1, 3));
    }
    x.back() += std::fmod(100 - total(x), 5);
    Numbers y;
    for (const double at : x) {
        y.push_back(at + between(random, 0, 6));
    }
    return {x, y};
}

/// The last of the points in their least-squares line.
struct LastRow {
    double e = 0;
    double s = 0;
    double h = 0;
    double r = 0;
    double distance = 0;
};

LastRow lastRowOf(const Numbers& x, const Numbers& y) {
    const LinearProblem problem({{{{"x", x}}}, {"y", y}});
    const RowDiagnostics rows = problem.diagnostics();
    return {rows.residuals.back(), problem.regressionTable().residualStandardError, rows.leverage.back(),
            rows.standardizedResiduals.back(), rows.cooksDistance.back()};
}

ShowMe onLastRow(const Numbers& x, const Numbers& y, const QString& readout) {
    return {{{"without", std::vector{static_cast<int>(x.size()) - 1}}}, pointsTable(x, y), readout};
}

Question askLeverage(const Numbers& x, const Numbers& y) {
    const auto count = static_cast<double>(x.size());
    const double centre = mean(x);
    const double squares = count * covariance(x, x);
    const double own = (x.back() - centre) * (x.back() - centre);
    const double answer = lastRowOf(x, y).h;
    return {
        .prompt = filled(
            tr("A least-squares line is fitted to points at $x = %1$. What is the leverage of the point at $x = %2$?"),
            shown(x), x.back()),
        .answer = answer,
        .slips = {{own / squares, "leverage-without-intercept"}, {2 / count, "leverage-as-mean"}},
        .solution = filled(
            tr("$x̄ = %1$, $Σ(x − x̄)² = %2$, and this point’s own $(x − x̄)²$ is $%3$. So $h = 1/%4 + %3/%2 = %5$. Its $y$ plays no part."),
            centre, squares, own, count, answer),
        .showMe = onLastRow(x, y, "leverage")};
}

/// Seventeen points, of which the last has exactly this standardised residual and leverage, in a line with
/// the residual standard error `s`.
std::pair<Numbers, Numbers> pointsWithLastRow(double r, double s, double h) {
    // The last row takes r² of the 15 degrees of freedom, and lies e/(1 − h) from the others' line, y = x.
    Numbers x = contrast(1);
    Numbers y = exactSample({x}, {1}, 0, s * std::sqrt((15 - r * r) / 14)).target.values;
    x.push_back(std::sqrt(16 * h / (1 - h) - 1));
    y.push_back(x.back() + r * s / std::sqrt(1 - h));
    return {x, y};
}

double drawStandardised(Random& random) {
    const int sign = drawSign(random);
    return sign * oneOf(random, {0.5, 1.5, 2.0, 2.5, 3.0});
}

/// r, s, and an h for which 1 − h is a square.
Givens<double, double, double> drawResidual(Random& random) {
    return {drawStandardised(random), between(random, 2, 5), oneOf(random, {0.19, 0.36, 0.51, 0.64, 0.75})};
}

Question askStandardised(double r, double s, double h) {
    const auto [x, y] = pointsWithLastRow(r, s, h);
    const LastRow row = lastRowOf(x, y);
    const double e = row.e;
    return {
        .prompt = filled(
            tr("A row has the residual $e = %1$, in a fit whose residual standard error is $s = %2$. Its leverage is $h = %3$. What is its standardised residual?"),
            e, s, h),
        .answer = row.r,
        .slips = {{row.e / row.s, "leverage-ignored"},
                  {row.e / (row.s * (1 - row.h)), "slack-root-misplaced"}},
        .solution = filled(
            tr("A row pulls the fit towards itself, so its residual has the variance $σ²(1 − h)$. Then $r = %1 / (%2 × √(1 − %3)) = %4$."),
            e, s, h, row.r),
        .showMe = onLastRow(x, y, "standardized_residual")};
}

Givens<double, double> drawInfluence(Random& random) {
    return {drawStandardised(random), oneOf(random, {0.2, 0.5, 0.6, 0.75, 0.8})};
}

Question askCooksDistance(double r, double h) {
    const auto [x, y] = pointsWithLastRow(r, 1, h);
    const LastRow row = lastRowOf(x, y);
    return {
        .prompt = filled(
            tr("In a least-squares line with an intercept, a row has the standardised residual $r = %1$ and the leverage $h = %2$. What is its Cook’s distance?"),
            r, h),
        .answer = row.distance,
        .slips = {{2 * row.distance, "intercept-not-in-rank"},
                  {r * r / 2, "leverage-ignored"},
                  {row.distance * (1 - h), "slack-root-misplaced"},
                  {row.distance / (1 - h), "slack-root-misplaced"},
                  {row.distance / std::abs(r), "residual-not-squared"},
                  {r * r, "leverage-ignored"}},
        .solution = filled(
            tr("The line has $k = 2$ weights, so $D = r²h/(k(1 − h)) = %1² × %2 / (2 × (1 − %2)) = %3$."),
            std::abs(r), h, row.distance),
        .showMe = onLastRow(x, y, "cooks_distance")};
}

std::vector<Kind> kinds() {
    return {makeKind("leverage-of-point", Form::Number, drawFivePoints, askLeverage),
            makeKind("standardised-residual", Form::Number, drawResidual, askStandardised, 2),
            makeKind("cooks-distance", Form::Choice, drawInfluence, askCooksDistance, 2)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"diagnostics-leverage", tr("Leverage in a line")},
            {"diagnostics-standardised", tr("Standardised residual")},
            {"diagnostics-cook", tr("Cook’s distance, for k weights with the intercept")}};
}

} // namespace sentei::drills::diagnostics
