#include "core/linear/shrinkage.h"
#include "app/drills/problem_toolkit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::shrinkage_problems {

SENTEI_TRANSLATION_CONTEXT(ShrinkageProblems)

/// Three least-squares weights, of which the last is positive, and may be below λ; λ; and the RSS.
Givens<Numbers, double, double> drawOrthonormal(Random& random) {
    const double lambda = oneOf(random, {0.5, 0.6, 1.0, 1.5});
    const double unit = (1 + lambda) / 10;
    const int sign = drawSign(random);
    return {Numbers{-sign * unit * 2 * between(random, 6, 8), sign * unit * between(random, 7, 11),
                    unit * oneOf(random, {2, 3, 7, 8})},
            lambda, between(random, 2, 9)};
}

Problem askCompared(const Numbers& weights, double lambda, double rss) {
    const Shrinker ridge{.l2 = lambda};
    const Shrinker lasso{.l1 = lambda};
    const Worked first = weights[0];
    const auto towardsZero = [&](double by) { return weights[0] > 0 ? first - by : first + by; };
    Problem problem{
        .prompt = filled(
            tr("$X$ has three orthonormal columns, so $XᵀX = I$. Least squares gives $w⁰ = (%1)$, with $RSS = %2$. Ridge minimises $½‖y − Xw‖² + (λ/2)‖w‖²$, and the lasso $½‖y − Xw‖² + λ‖w‖₁$. Both use $λ = %3$."),
            weights, rss, lambda),
        .showMe = {{{"penalty", QString("lasso")}, {"w0", weights[0]}, {"lambda", lambda}}}};
    const Worked scaled =
        addPart(problem, {.prompt = tr("What is ridge’s $ŵ₁$?"),
                          .hints = {tr("Ridge solves $(XᵀX + λI)w = Xᵀy$, and here $Xᵀy = w⁰$.")},
                          .formula = "ŵ₁ = w⁰₁/(1 + λ)",
                          .working = first / (1 + Worked(lambda)),
                          .answer = ridge.shrink(weights[0]),
                          .slips = {{lasso.shrink(weights[0]), "l1-l2-swapped"},
                                    {first / (1 + 2 * lambda), "factor-of-two"}}});
    const Worked moved = addPart(
        problem,
        {.prompt = tr("What is the lasso’s $ŵ₁$?"),
         .hints = {tr("With orthonormal columns, the lasso applies the soft threshold to each weight.")},
         .formula = "ŵ₁ = sign(w⁰₁) × max(|w⁰₁| − λ, 0)",
         .working = towardsZero(lambda),
         .answer = lasso.shrink(weights[0]),
         .slips = {{scaled, "l1-l2-swapped"},
                   {towardsZero(-lambda), "soft-threshold-misapplied"},
                   {first, "hard-for-soft-threshold"}},
         .readout = "weight"});
    const Worked last = addPart(
        problem,
        {.prompt = tr("What is the lasso’s $ŵ₃$?"),
         .hints = {tr("Compare $|w⁰₃|$ with $λ$.")},
         .formula = "ŵ₃",
         .working = largerOf(Worked(weights[2]) - lambda, 0),
         .answer = lasso.shrink(weights[2]),
         .slips = {{weights[2] - lambda, "soft-threshold-misapplied"},
                   {ridge.shrink(weights[2]), "l1-l2-swapped"}},
         .explanation = tr(
             "The soft threshold stops at 0, so the lasso drops any feature whose weight is within $λ$ of 0.")});
    const QString excess = tr("With $XᵀX = I$, the RSS of any $w$ exceeds the least by $‖w − w⁰‖²$.");
    const QString pythagoras = tr("The least-squares residual is orthogonal to every column of $X$.");
    addPart(problem,
            {.prompt = tr("What is the RSS of the lasso’s fit?"),
             .marks = 2,
             .hints = {pythagoras, excess},
             .formula = "RSS",
             .working = rss + squareOf(first - moved) +
                        squareOf(Worked(weights[1]) - lasso.shrink(weights[1])) + squareOf(weights[2] - last),
             .slips = {{rss + 3 * lambda * lambda, "soft-threshold-misapplied"}, {rss, "penalty-left-out"}},
             .explanation = excess});
    addPart(problem,
            {.prompt = tr("What is the RSS of ridge’s fit?"),
             .marks = 2,
             .hints = {excess, tr("Ridge removes the same share of every weight.")},
             .formula = "RSS",
             .working = rss + squareOf(1 - scaled / first) * sumOfSquares(weights),
             .slips = {{rss + squareOf(scaled / first) * sumOfSquares(weights), "share-lost-for-kept"},
                       {rss, "penalty-left-out"}},
             .explanation = tr("Ridge removes the same share of every weight.")});
    addPart(
        problem,
        {.prompt = tr(
             "The elastic net uses the penalty $λ(α‖w‖₁ + ((1 − α)/2)‖w‖²)$. What is its $ŵ₁$ at $α = 0.5$?"),
         .marks = 2,
         .hints = {tr("Set the derivative with respect to $w₁$ to 0."),
                   tr("Apply the soft threshold at $λα$, and then divide by $1 + λ(1 − α)$.")},
         .formula = "ŵ₁",
         .working = towardsZero(lambda / 2) / (1 + Worked(lambda / 2)),
         .answer = Shrinker{.l1 = lambda / 2, .l2 = lambda / 2}.shrink(weights[0]),
         .slips = {{towardsZero(lambda / 2), "elastic-net-half-done"},
                   {first / (1 + lambda / 2) - std::copysign(lambda / 2, weights[0]), "elastic-net-order"}},
         .explanation = tr("Apply the soft threshold at $λα$, and then divide by $1 + λ(1 − α)$.")});
    return problem;
}

/// Three falling singular values, λ, uⱼᵀy for the last direction, and σ.
Givens<Numbers, double, double, double> drawSpectrum(Random& random) {
    const Numbers singular{oneOf(random, {6.0, 8.0, 10.0}), oneOf(random, {3.0, 4.0}),
                           oneOf(random, {0.5, 2.0})};
    return {singular, oneOf(random, {1, 6, 12, 16}), oneOf(random, {-5, -3, 3, 5, 8}), between(random, 2, 3)};
}

Problem askSpectrum(const Numbers& singular, double lambda, double projection, double sigma) {
    const RidgeSpectrum spectrum{singular};
    const auto kept = [&](std::size_t index) {
        return squareOf(singular[index]) / (squareOf(singular[index]) + lambda);
    };
    const Worked d = singular[2];
    Problem problem{
        .prompt = filled(
            tr("The centred matrix $X = UDVᵀ$ has the singular values $(d₁, d₂, d₃) = (%1)$, and $u₃ᵀy = %2$. The noise has the standard deviation $σ = %3$. Ridge solves $(XᵀX + λI)w = Xᵀy$ with $λ = %4$."),
            singular, projection, sigma, lambda),
        .showMe = {{{"view", QString("directions")}}}};
    const Worked plain = addPart(
        problem, {.prompt = tr("What is the least-squares coefficient along the third direction, $v₃ᵀŵ$?"),
                  .hints = {tr("Least squares gives $ŵ = VD⁻¹Uᵀy$.")},
                  .formula = "v₃ᵀŵ = u₃ᵀy / d₃",
                  .working = projection / d,
                  .slips = {{projection / squareOf(d), "eigenvalue-for-singular-value"},
                            {projection * d, "inverse-misplaced"}}});
    const Worked factor =
        addPart(problem, {.prompt = tr("By what factor does ridge multiply that coefficient?"),
                          .marks = 2,
                          .hints = {tr("$XᵀX$ has the eigenvalues $dⱼ²$, and ridge adds $λ$ to each.")},
                          .formula = "f₃ = d₃²/(d₃² + λ)",
                          .working = kept(2),
                          .answer = spectrum.factors(lambda)[2],
                          .slips = {{d / (d + lambda), "eigenvalue-for-singular-value"},
                                    {1 - kept(2), "share-lost-for-kept"},
                                    {1 / (1 + lambda), "directions-shrunk-alike"}}});
    addPart(problem, {.prompt = tr("What is ridge’s coefficient along that direction?"),
                      .hints = {tr("Ridge shrinks each direction by itself.")},
                      .working = factor * plain,
                      .slips = {{factor * projection, "ridge-misread"}}});
    addPart(
        problem,
        {.prompt = tr("What is the variance of ridge’s coefficient along that direction?"),
         .marks = 2,
         .hints = {tr("$u₃$ has unit length, so $u₃ᵀy$ has the variance $σ²$.")},
         .formula = "Var = (f₃σ/d₃)²",
         .working = squareOf(factor * sigma / d),
         .slips = {{squareOf(sigma / d), "penalty-left-out"},
                   {factor * squareOf(sigma / d), "variance-for-deviation"}},
         .explanation = tr(
             "Least squares has the variance $σ²/d₃²$ there, and ridge multiplies it by the square of the factor.")});
    addPart(problem,
            {.prompt = tr("What are ridge’s effective degrees of freedom, not counting the intercept?"),
             .marks = 2,
             .hints = {tr(
                 "They are the trace of $X(XᵀX + λI)⁻¹Xᵀ$, whose eigenvalues other than 0 are the factors.")},
             .formula = "df = f₁ + f₂ + f₃",
             .working = kept(0) + kept(1) + factor,
             .answer = spectrum.degreesOfFreedom(lambda),
             .slips = {{3, "freedom-as-weight-count"},
                       {3 - spectrum.degreesOfFreedom(lambda), "share-lost-for-kept"}}});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("ridge-and-lasso-compared", drawOrthonormal, askCompared),
            makeProblemKind("ridge-by-singular-values", drawSpectrum, askSpectrum)};
}

} // namespace sentei::drills::shrinkage_problems
