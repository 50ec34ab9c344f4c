#include "app/drills/problem_toolkit.h"
#include "core/data/moments.h"
#include "core/linear/linear_problem.h"

#include <cmath>

namespace sentei::drills::path_problems {

SENTEI_TRANSLATION_CONTEXT(PathProblems)

/// Five points whose x has a whole deviation and whose y has a whole mean, and λ.
Givens<Numbers, Numbers, double> drawUnscaled(Random& random) {
    const Numbers steps{-3, -1, 0, 1, 3};
    const int scale = oneOf(random, {1, 2, 5});
    const Numbers x = rescaled(steps, scale, scale * between(random, 4, 8));
    Numbers y = rescaled(drawWholes(random, 5, -2, 2), 1, 20);
    y = plusMultiple(y, between(random, 1, 3), steps);
    y[2] -= std::remainder(total(y), 5);
    return {x, y, oneOf(random, {3, 5})};
}

Problem askStandardised(const Numbers& x, const Numbers& y, double lambda) {
    const Sample sample{{{{"x", x}}}, {"y", y}};
    const LinearProblem fits(sample);
    const LinearModel ridge = fits.fit({PenaltyKind::Ridge}, lambda);
    const double lassoSlope = fits.fit({PenaltyKind::Lasso}, lambda).coefficients()[0];
    if (lassoSlope < 1e-3) {
        return {};
    }
    const Numbers centred = centredOnMean(x);
    Problem problem{
        .prompt = filled(
            tr("The feature is standardised to $z = (x − x̄)/s$, where $s$ is its standard deviation over $N$. Ridge then minimises $½Σ(y − b − wz)² + (λ/2)w²$ with $λ = %1$. The intercept $b$ is not penalised."),
            lambda),
        .figures = {rowsFigure({{"x", x}, {"y", y}})},
        .showMe = {{{"penalty", QString("ridge")}, {"lambda", lambda}}, app::joinedTable(sample)}};
    const Worked s = addPart(problem, {.prompt = tr("What is $s$?"),
                                       .hints = {tr("Subtract the mean of $x$ first.")},
                                       .formula = "s = √(Σ(x − x̄)² / N)",
                                       .working = rootOf(sumOfSquares(centred) / 5),
                                       .answer = deviation(x),
                                       .slips = {{sumOfSquares(centred) / 5, "variance-for-deviation"}}});
    const Worked products =
        addPart(problem, {.prompt = tr("What is $Σz(y − ȳ)$?"),
                          .hints = {tr("Add up the products $(x − x̄)(y − ȳ)$, and divide by $s$ last.")},
                          .formula = "Σz(y − ȳ)",
                          .working = sumOfProducts(centred, centredOnMean(y)) / s,
                          .slips = {{sumOfProducts(centred, y), "units-overlooked"}}});
    const Worked weight = products / (5 + Worked(lambda));
    const Worked slope = addPart(
        problem,
        {.prompt = tr("What is ridge’s slope in the original units, for each unit of $x$?"),
         .marks = 3,
         .hints = {tr("A standardised column has $Σz² = N$."),
                   tr("$ŵ = Σz(y − ȳ) / (N + λ)$ is the slope for each standard deviation of $x$.")},
         .formula = "ŵ/s",
         .working = products / ((5 + Worked(lambda)) * s),
         .answer = ridge.coefficients()[0],
         .slips = {{weight, "standardising-undone-wrongly"},
                   {weight * s, "standardising-undone-wrongly"},
                   {products / (5 * s), "penalty-left-out"}},
         .explanation = tr("$ŵ = Σz(y − ȳ) / (N + λ)$ is the slope for each standard deviation of $x$."),
         .readout = "coefficients[0]"});
    addPart(problem,
            {.prompt = tr("What does ridge predict at $x = 0$?"),
             .hints = {tr("With no penalty on the intercept, the line still passes through $(x̄, ȳ)$.")},
             .formula = "ŷ",
             .working = mean(y) - slope * mean(x),
             .answer = ridge.intercept(),
             .slips = {{mean(y), "intercept-as-mean"}, {mean(y) + slope * mean(x), "line-misses-means"}},
             .readout = "intercept"});
    addPart(
        problem,
        {.prompt = tr(
             "The lasso has the penalty $λ|w|$ instead, with the same $λ$. What is its slope in the original units?"),
         .marks = 2,
         .hints = {tr("Where a weight is positive, the derivative of its $λ|w|$ is $λ$.")},
         .formula = "ŵ/s = (Σz(y − ȳ) − λ)/(Ns)",
         .working = (products - lambda) / (5 * s),
         .answer = lassoSlope,
         .slips = {{(products - lambda) / 5, "standardising-undone-wrongly"}, {slope, "l1-l2-swapped"}}});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("standardise-then-penalise", drawUnscaled, askStandardised)};
}

} // namespace sentei::drills::path_problems
