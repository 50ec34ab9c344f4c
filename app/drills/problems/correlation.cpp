#include "app/drills/problem_toolkit.h"
#include "core/linear/line_fit.h"

#include <cmath>

namespace sentei::drills::correlation_problems {

SENTEI_TRANSLATION_CONTEXT(CorrelationProblems)

/// x and y have the same five deviations, scaled and in another order, so that r is round.
Givens<Numbers, Numbers, double, double> drawPairs(Random& random) {
    const Numbers steps{-3, -1, 0, 1, 3};
    const Numbers x = rescaled(steps, 1, between(random, 4, 9));
    const Numbers order = shuffled(random, steps);
    const int scale = oneOf(random, {2, 3, 4, 5});
    const Numbers y = rescaled(order, scale, 5 * between(random, 4, 8));
    return {x, y, x[2] + oneOf(random, {-2, 2}), oneOf(random, {2, 5, 10})};
}

Problem askPairs(const Numbers& x, const Numbers& y, double at, double factor) {
    const LineFit fit(x, y);
    if (std::abs(fit.correlation) < 0.29 || std::abs(fit.correlation) > 0.99) {
        return {};
    }
    const Worked sx = fit.deviationX;
    const Worked sy = fit.deviationY;
    Problem problem{
        .prompt =
            tr("Five pairs $(x, y)$ are observed. Take variances and covariances over $N$, not $N − 1$."),
        .figures = {rowsFigure({{"x", x}, {"y", y}})},
        .showMe = {{}, pointsTable(x, y)}};
    const Worked covariance = addPart(
        problem, {.prompt = tr("What is the covariance of $x$ and $y$?"),
                  .marks = 2,
                  .hints = {tr("Subtract each variable’s mean, and multiply pair by pair.")},
                  .formula = "s_xy = Σ(x − x̄)(y − ȳ) / N",
                  .working = sumOfProducts(centredOnMean(x), centredOnMean(y)) / 5,
                  .answer = fit.covariance,
                  .slips = {{5 * fit.covariance, "sum-mean-swapped"}},
                  .explanation = filled(tr("The means are $x̄ = %1$ and $ȳ = %2$."), fit.meanX, fit.meanY)});
    const Worked r =
        addPart(problem, {.prompt = tr("What is the correlation coefficient $r$?"),
                          .marks = 2,
                          .hints = {tr("Find both standard deviations first.")},
                          .formula = "r = s_xy / (s_x × s_y)",
                          .working = covariance / (sx * sy),
                          .answer = fit.correlation,
                          .slips = {{covariance / squareOf(sx * sy), "variance-for-deviation"},
                                    {fit.best.slope, "r-read-as-slope"}},
                          .explanation = filled(tr("The variances are %1 for $x$ and %2 for $y$."),
                                                squareOf(sx).value(), squareOf(sy).value()),
                          .readout = "r"});
    const Worked slope =
        addPart(problem, {.prompt = tr("What is the least-squares slope of $y$ on $x$?"),
                          .hints = {tr("The slope turns units of $x$ into units of $y$.")},
                          .formula = "ŵ₁ = r × s_y / s_x",
                          .working = r * (sy / sx),
                          .answer = fit.best.slope,
                          .slips = {{r * sx / sy, "deviations-inverted"}, {r, "r-read-as-slope"}},
                          .readout = "slope"});
    addPart(problem, {.prompt = filled(tr("What does that line predict at $x = %1$?"), at),
                      .hints = {tr("The least-squares line passes through the point of means.")},
                      .formula = "ŷ = ȳ + ŵ₁(x − x̄)",
                      .working = fit.meanY + slope * (Worked(at) - fit.meanX),
                      .answer = fit.best.at(at),
                      .slips = {{fit.meanY + slope * at, "intercept-as-mean"}}});
    addPart(problem, {.prompt = tr("What share of the variance of $y$ does the line leave unexplained?"),
                      .hints = {tr("With one feature, $R² = r²$.")},
                      .formula = "1 − R²",
                      .working = 1 - squareOf(r),
                      .answer = 1 - fit.rSquared(),
                      .slips = {{1 - sizeOf(r), "r-for-r-squared"}, {squareOf(r), "squares-misread"}}});
    addPart(
        problem,
        {.prompt = filled(
             tr("The units change, so that $u = %1x + 3$ replaces $x$. What is the slope of $y$ on $u$?"),
             factor),
         .hints = {tr("Decide which of $r$, $s_x$ and $s_y$ change.")},
         .working = slope / factor,
         .answer = LineFit(rescaled(x, factor, 3), y).best.slope,
         .slips = {{slope * factor, "deviations-inverted"}, {slope, "units-overlooked"}},
         .explanation = filled(
             tr("The shift changes nothing, and $r$ stays as it was. But $s_u = %1s_x$, which divides the slope."),
             factor)});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("correlation-from-pairs", drawPairs, askPairs)};
}

} // namespace sentei::drills::correlation_problems
