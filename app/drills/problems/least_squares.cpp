#include "app/drills/problem_toolkit.h"
#include "core/data/moments.h"
#include "core/linear/line_fit.h"
#include "core/linear/linear_problem.h"

#include <cmath>

namespace sentei::drills::least_squares_problems {

SENTEI_TRANSLATION_CONTEXT(LeastSquaresProblems)

/// Five whole points, one step of x apart, with whole means.
Givens<Numbers, Numbers> drawFivePoints(Random& random) {
    const Numbers x = rescaled({-2, -1, 0, 1, 2}, 1, between(random, 1, 5));
    const int slope = oneOf(random, {-2, 1, 2, 3});
    Numbers y = plusMultiple(drawWholes(random, 5, 0, 4), slope, x);
    y = rescaled(y, 1, slope < 0 ? 15 : 2);
    y[2] -= std::remainder(total(y), 5);
    return {x, y};
}

Problem askLine(const Numbers& x, const Numbers& y) {
    const LineFit fit(x, y);
    if (fit.leastSquares < 0.95 || fit.rSquared() < 0.333) {
        return {};
    }
    const RegressionTable table = LinearProblem({{{{"x", x}}}, {"y", y}}).regressionTable();
    const auto [sumY, sumXY] = fit.targetProducts();
    const double sumX = total(x);
    const double sxy = 5 * fit.covariance;
    const double syy = fit.totalSquares();
    const double critical = criticalT(0.95, 3);
    Problem problem{
        .prompt = tr(
            "The line $y = w₀ + w₁x + ε$ is fitted to these five points by least squares. The errors $ε$ are independent and normal, with one variance. $X$ has a column of ones, and then the column $x$."),
        .figures = {rowsFigure({{"x", x}, {"y", y}})},
        .showMe = {{{"view", QString("equations")}}, pointsTable(x, y)}};
    const Worked squares = addPart(
        problem, {.prompt = tr("Write down $XᵀX$. What is its bottom right entry?"),
                  .hints = {tr("Entry $(i, j)$ of $XᵀX$ is column $i$ of $X$ times column $j$.")},
                  .formula = "Σx²",
                  .working = sumOfSquares(x),
                  .answer = fit.gram().c,
                  .slips = {{sumX * sumX, "sum-then-squared"}, {sumX, "gram-entry-misplaced"}},
                  .explanation = tr("$XᵀX = [[N, Σx], [Σx, Σx²]]$, so the entry is a sum of squares."),
                  .readout = "xtx[3]"});
    const Worked slope = addPart(
        problem,
        {.prompt = tr("Solve the normal equations $XᵀXŵ = Xᵀy$. What is the slope $ŵ₁$?"),
         .marks = 2,
         .hints = {tr("First find $Xᵀy = [[Σy], [Σxy]]$."), tr("Eliminate $ŵ₀$ from the two equations.")},
         .formula = "ŵ₁ = (NΣxy − ΣxΣy)/(NΣx² − (Σx)²)",
         .working = (Worked(5) * sumXY - Worked(sumX) * sumY) / (5 * squares - squareOf(sumX)),
         .answer = fit.best.slope,
         .slips = {{sumXY / squares, "off-diagonal-ignored"},
                   {fit.best.intercept, "intercept-slope-swapped"}},
         .explanation = filled(tr("Here $Σx = %1$, $Σy = %2$ and $Σxy = %3$."), sumX, sumY, sumXY),
         .readout = "weights[1]"});
    addPart(
        problem,
        {.prompt = tr("What is the intercept $ŵ₀$?"),
         .hints = {tr("The least-squares line passes through the point of means.")},
         .formula = "ŵ₀ = ȳ − ŵ₁x̄",
         .working = fit.meanY - slope * fit.meanX,
         .answer = fit.best.intercept,
         .slips = {{fit.meanY + slope * fit.meanX, "line-misses-means"}, {fit.meanY, "intercept-as-mean"}},
         .explanation = tr("The first normal equation says that the line passes through $(x̄, ȳ)$."),
         .readout = "weights[0]"});
    addPart(
        problem,
        {.prompt = tr("What is the coefficient of determination $R²$?"),
         .marks = 2,
         .hints = {tr("Find $S_yy = Σ(y − ȳ)²$ and $S_xy = Σ(x − x̄)(y − ȳ)$.")},
         .formula = "R² = ŵ₁S_xy / S_yy",
         .working = slope * sxy / syy,
         .answer = table.rSquared,
         .slips = {{1 - table.rSquared, "unexplained-share"}, {std::sqrt(table.rSquared), "r-for-r-squared"}},
         .explanation =
             filled(tr("About the means, $S_xy = %1$ and $S_yy = %2$. The line explains $ŵ₁S_xy$ of $S_yy$."),
                    sxy, syy)});
    const Worked spread = resultOf(squares - squareOf(sumX) / 5);
    const Worked residual = syy - slope * sxy;
    const Worked error = addPart(
        problem, {.prompt = tr("What is the standard error of $ŵ₁$?"),
                  .marks = 2,
                  .hints = {tr("The residual sum of squares is $RSS = S_yy − ŵ₁S_xy$."),
                            tr("Estimate the errors’ variance on $N − 2$ degrees of freedom.")},
                  .formula = "SE = √(RSS/((N − 2)S_xx))",
                  .working = rootOf(residual / (3 * spread)),
                  .answer = table.coefficients[0].standardError,
                  .slips = {{rootOf(residual / (5 * spread)), "residual-freedom-miscounted"},
                            {rootOf(residual / (4 * spread)), "residual-freedom-miscounted"},
                            {residual / (3 * spread), "variance-for-deviation"}},
                  .explanation = filled(
                      tr("$RSS = S_yy − ŵ₁S_xy$ has 3 degrees of freedom, and $S_xx = Σ(x − x̄)² = %1$."),
                      spread.value())});
    addPart(
        problem,
        {.prompt = filled(
             tr("What is the upper end of the 95% confidence interval for $w₁$? The upper 2.5% points of $t$ on 3, 4 and 5 degrees of freedom are %1."),
             Numbers{critical, criticalT(0.95, 4), criticalT(0.95, 5)}),
         .hints = {tr("Use the degrees of freedom of the residuals.")},
         .working = slope + critical * error,
         .answer = confidenceInterval(table.coefficients[0], 0.95, 3).high,
         .slips = {{slope + error, "critical-value-dropped"},
                   {slope + criticalT(0.95, 4) * error, "residual-freedom-miscounted"},
                   {slope + criticalT(0.95, 5) * error, "residual-freedom-miscounted"}},
         .explanation = tr("The interval is $ŵ₁ ± t × SE$, on 3 degrees of freedom.")});
    // Near 0, the table's four digits would not fix the limit's first three.
    return std::abs(problem.parts.back().question.answer) < 1 ? Problem() : problem;
}

/// Two centred, correlated columns, and a target whose least-squares weights are whole.
Givens<Numbers, Numbers, Numbers, Numbers> drawTwoFeatures(Random& random) {
    const Numbers first{-2, -1, 0, 1, 2};
    // These are orthogonal to the first column, to the ones and to each other.
    std::array<Numbers, 2> bends{Numbers{2, -1, -2, -1, 2}, Numbers{-1, 2, 0, -2, 1}};
    std::swap(bends[0], bends[random.below(2)]);
    const Numbers second = plusMultiple(bends[0], oneOf(random, {-2, -1, 1, 2}), first);
    const int centre = between(random, 25, 35);
    Numbers y = rescaled(first, between(random, 1, 4), centre);
    y = plusMultiple(y, oneOf(random, {-2, -1, 2, 3}), second);
    y = plusMultiple(y, drawSign(random), bends[1]);
    return {first, second, y, drawWholes(random, 2, 1, 3)};
}

Problem askTwoFeatures(const Numbers& first, const Numbers& second, const Numbers& y, const Numbers& at) {
    const Numbers weights = LinearProblem({{{{"x1", first}, {"x2", second}}}, {"y", y}}).fit().coefficients();
    const Numbers centred = centredOnMean(y);
    const Worked a = resultOf(sumOfSquares(first));
    const Worked c = resultOf(sumOfSquares(second));
    const Worked u = resultOf(sumOfProducts(first, centred));
    const Worked v = resultOf(sumOfProducts(second, centred));
    Problem problem{
        .prompt = tr(
            "The plane $ŷ = w₀ + w₁x₁ + w₂x₂$ is fitted to these five rows by least squares. Both features have mean 0."),
        .figures = {rowsFigure({{"x₁", first}, {"x₂", second}, {"y", y}})},
        .showMe = {{{"view", QString("equations")}}, pointsTable(first, y)}};
    const Worked b =
        addPart(problem, {.prompt = tr("What is $x₁ᵀx₂$, the entry of $XᵀX$ that joins the two features?"),
                          .hints = {tr("Multiply the two features row by row, and add.")},
                          .formula = "x₁ᵀx₂",
                          .working = sumOfProducts(first, second),
                          .slips = {{c, "gram-entry-misplaced"}}});
    const Worked w1 = addPart(
        problem,
        {.prompt = tr("Solve the normal equations. What is $ŵ₁$?"),
         .marks = 3,
         .hints = {tr("With centred features, $ŵ₀ = ȳ$, and two equations are left."),
                   tr("Solve $[[x₁ᵀx₁, x₁ᵀx₂], [x₁ᵀx₂, x₂ᵀx₂]][[ŵ₁], [ŵ₂]] = [[x₁ᵀy], [x₂ᵀy]]$.")},
         .formula = "ŵ₁",
         .working = (c * u - b * v) / (a * c - squareOf(b)),
         .answer = weights[0],
         .slips = {{u / a, "off-diagonal-ignored"}},
         .explanation = filled(
             tr("The equations are $[[%1, %2], [%2, %3]][[ŵ₁], [ŵ₂]] = [[%4], [%5]]$. Eliminate $ŵ₂$."),
             a.value(), b.value(), c.value(), u.value(), v.value())});
    const Worked w2 = addPart(problem, {.prompt = tr("What is $ŵ₂$?"),
                                        .hints = {tr("Put your $ŵ₁$ into the equation for $x₂$.")},
                                        .formula = "ŵ₂ = (x₂ᵀy − (x₁ᵀx₂)ŵ₁)/(x₂ᵀx₂)",
                                        .working = (v - b * w1) / c,
                                        .answer = weights[1],
                                        .slips = {{v / c, "off-diagonal-ignored"}}});
    addPart(problem,
            {.prompt = filled(tr("What does the fit predict at $x₁ = %1$ and $x₂ = %2$?"), at[0], at[1]),
             .hints = {tr("With centred features, the intercept is $ȳ$.")},
             .formula = "ŷ = ȳ + ŵ₁x₁ + ŵ₂x₂",
             .working = mean(y) + w1 * at[0] + w2 * at[1]});
    addPart(
        problem,
        {.prompt = tr("Now $x₂$ is left out, and a line is fitted to $x₁$ alone. What is its slope?"),
         .marks = 2,
         .hints = {tr("The features are correlated, so the slope does not stay at $ŵ₁$."),
                   tr("Use $x₁ᵀy / x₁ᵀx₁$, or add to $ŵ₁$ what $x₁$ takes over from $x₂$.")},
         .working = w1 + w2 * (b / a),
         .answer = LineFit(first, y).best.slope,
         .slips = {{w1, "coefficient-misread"}},
         .explanation = tr(
             "$x₁$ takes over $ŵ₂$ times the slope of $x₂$ on $x₁$. This is the bias from an omitted variable."),
         .readout = "weights[1]"});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("line-from-five-points", drawFivePoints, askLine),
            makeProblemKind("plane-from-five-rows", drawTwoFeatures, askTwoFeatures)};
}

} // namespace sentei::drills::least_squares_problems
