#include "app/drills/problem_toolkit.h"
#include "core/linear/line_fit.h"
#include "core/linear/linear_problem.h"

#include <cmath>

namespace sentei::drills::diagnostics_problems {

SENTEI_TRANSLATION_CONTEXT(DiagnosticsProblems)

/// Five points with a round Σ(x − x̄)², of which the last lies far to the right.
Givens<Numbers, Numbers> drawFarPoint(Random& random) {
    const auto offsets = oneOf<Numbers>(random, {{-3, -2, -1, 1, 5}, {-4, -2, -1, 2, 5}, {-3, -2, -1, 0, 6}});
    const Numbers x = rescaled(offsets, 1, between(random, 4, 7));
    Numbers y = plusMultiple(drawWholes(random, 5, 2, 5), 1, x);
    y.back() += oneOf(random, {-5, -4, 4, 5, 6});
    return {x, y};
}

Problem askInfluence(const Numbers& x, const Numbers& y) {
    const LineFit line(x, y);
    if (line.best.slope < 0.09 || std::abs(y.back() - line.best.at(x.back())) < 0.333) {
        return {};
    }
    const RowDiagnostics rows = LinearProblem({{{{"x", x}}}, {"y", y}}).diagnostics();
    const LineFit without({x.data(), 4}, {y.data(), 4});
    const double sxx = sumOfSquares(centredOnMean(x)).value();
    Problem problem{
        .prompt = filled(
            tr("The least-squares line of these five points is $ŷ = %1 + %2x$, with $RSS = %3$. The parts ask about the last point, at $x = %4$."),
            shown(line.best.intercept, 6), line.best.slope, shown(line.leastSquares, 6), x.back()),
        .figures = {rowsFigure({{"x", x}, {"y", y}})},
        .showMe = {{{"without", std::vector{4}}}, pointsTable(x, y)}};
    const Worked e =
        addPart(problem, {.prompt = tr("What is its residual?"),
                          .hints = {tr("A residual is the observed value less the fitted one.")},
                          .formula = "e = y − ŷ",
                          .working = y.back() - (line.best.intercept + Worked(line.best.slope) * x.back()),
                          .answer = rows.residuals.back(),
                          .slips = {{-rows.residuals.back(), "residual-sign-reversed"}}});
    const Worked distance = squareOf(Worked(x.back()) - line.meanX) / sxx;
    const Worked h =
        addPart(problem, {.prompt = tr("What is its leverage?"),
                          .marks = 2,
                          .hints = {tr("Leverage depends on $x$ alone. Find $x̄$ and $S_xx = Σ(x − x̄)²$.")},
                          .formula = "h = 1/N + (x − x̄)²/S_xx",
                          .working = Worked(1) / 5 + distance,
                          .answer = rows.leverage.back(),
                          .slips = {{distance, "leverage-without-intercept"}, {2.0 / 5, "leverage-as-mean"}},
                          .readout = "leverage"});
    const Worked variance = Worked(line.leastSquares) / 3;
    const Worked r = addPart(
        problem, {.prompt = tr("What is its standardised residual, with $σ$ estimated from all five points?"),
                  .marks = 2,
                  .hints = {tr("Estimate the errors’ variance on $N − 2$ degrees of freedom."),
                            tr("A residual has the variance $σ²(1 − h)$.")},
                  .formula = "r = e/√(s²(1 − h))",
                  .working = e / rootOf(variance * (1 - h)),
                  .answer = rows.standardizedResiduals.back(),
                  .slips = {{e / rootOf(variance), "leverage-ignored"},
                            {e / (rootOf(variance) * (1 - h)), "slack-root-misplaced"}},
                  .explanation = tr("$s² = RSS/(N − 2)$ estimates $σ²$."),
                  .readout = "standardized_residual"});
    addPart(
        problem,
        {.prompt = tr("What is its Cook’s distance?"),
         .marks = 2,
         .hints = {tr(
             "It joins the standardised residual and the leverage. $k$ counts the coefficients, with the intercept.")},
         .formula = "D = r²h/(k(1 − h))",
         .working = squareOf(r) * h / (2 * (1 - h)),
         .answer = rows.cooksDistance.back(),
         .slips = {{squareOf(r) * h / (1 - h), "intercept-not-in-rank"},
                   {squareOf(r) / 2, "leverage-ignored"}},
         .readout = "cooks_distance"});
    addPart(problem,
            {.prompt = filled(
                 tr("The line is fitted again without this point. What does it now predict at $x = %1$?"),
                 x.back()),
             .marks = 2,
             .hints = {tr("No new fit is needed: the leave-one-out residual follows from $e$ and $h$.")},
             .formula = "ŷ = y − e/(1 − h)",
             .working = y.back() - e / (1 - h),
             .answer = without.best.at(x.back()),
             .slips = {{y.back() - e, "leverage-ignored"},
                       {y.back() - e / rootOf(1 - h), "slack-root-misplaced"}},
             .explanation = tr("Left out, a point’s residual grows from $e$ to $e/(1 − h)$.")});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("influence-of-a-point", drawFarPoint, askInfluence)};
}

} // namespace sentei::drills::diagnostics_problems
