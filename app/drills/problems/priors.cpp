#include "app/drills/problem_toolkit.h"
#include "core/linear/posterior.h"

namespace sentei::drills::priors_problems {

SENTEI_TRANSLATION_CONTEXT(PriorsProblems)

/// Four points, σ, the Gaussian's τ, and the Laplace prior's scale.
Givens<Numbers, Numbers, double, double, double> drawBeliefs(Random& random) {
    const auto x = oneOf<Numbers>(random, {{-2, -1, 1, 2}, {-3, -1, 1, 3}});
    const Numbers noise = drawWholes(random, 4, -2, 2);
    return {x, plusMultiple(noise, between(random, 2, 3), x), oneOf(random, {2, 3}),
            oneOf(random, {0.5, 2.0}), oneOf(random, {0.5, 2.0})};
}

Problem askBeliefs(const Numbers& x, const Numbers& y, double sigma, double tau, double scale) {
    const WeightPosterior gaussian(x, y, sigma, {Prior::Shape::Gaussian, tau});
    const WeightPosterior laplace(x, y, sigma, {Prior::Shape::Laplace, scale});
    if (laplace.mode() < 1e-3) {
        return {};
    }
    const Worked squares = gaussian.xDotX();
    const Worked noise = squareOf(sigma);
    Problem problem{
        .prompt = filled(
            tr("The model is $y = wx + ε$, with no intercept. The errors are independent and normal, with mean 0 and the known standard deviation $σ = %1$. The prior for $w$ is normal, with mean 0 and standard deviation $τ = %2$."),
            sigma, tau),
        .figures = {rowsFigure({{"x", x}, {"y", y}})},
        .showMe = {{{"prior", QString("gaussian")}, {"scale", tau}, {"sigma", sigma}, {"points", 4.0}}}};
    const Worked likeliest =
        addPart(problem,
                {.prompt = tr("What is the maximum-likelihood estimate of $w$?"),
                 .marks = 2,
                 .hints = {tr("With normal errors, the likelihood is greatest where $Σ(y − wx)²$ is least.")},
                 .formula = "ŵ_ML = Σxy / Σx²",
                 .working = sumOfProducts(x, y) / squares,
                 .answer = gaussian.leastSquares(),
                 .slips = {{gaussian.mode(), "posterior-parts-confused"}}});
    const Worked lambda = addPart(
        problem,
        {.prompt = tr("The MAP estimate minimises $½Σ(y − wx)² + (λ/2)w²$. What is $λ$?"),
         .hints = {tr(
             "Write down the negative logarithm of likelihood times prior, and multiply it by $σ²$.")},
         .formula = "λ = σ²/τ²",
         .working = noise / squareOf(tau),
         .answer = gaussian.lambda(),
         .slips = {{squareOf(tau) / noise, "prior-ratio-inverted"},
                   {sigma / tau, "variance-for-deviation"},
                   {noise / tau, "priors-swapped"}},
         .readout = "lambda"});
    addPart(problem, {.prompt = tr("What is the MAP estimate of $w$?"),
                      .marks = 2,
                      .hints = {tr("Set the derivative of that objective to 0.")},
                      .formula = "ŵ_MAP = ŵ_ML × Σx² / (Σx² + λ)",
                      .working = likeliest * (squares / (squares + lambda)),
                      .answer = gaussian.mode(),
                      .slips = {{likeliest / (1 + lambda), "directions-shrunk-alike"},
                                {likeliest, "penalty-left-out"}}});
    addPart(problem, {.prompt = tr("The posterior of $w$ is normal. What is its variance?"),
                      .marks = 2,
                      .hints = {tr("Precisions add: the data give $Σx² / σ²$, and the prior $1/τ²$.")},
                      .formula = "Var = σ²/(Σx² + λ)",
                      .working = noise / (squares + lambda),
                      .slips = {{noise / squares, "penalty-left-out"},
                                {rootOf(noise / (squares + lambda)), "variance-for-deviation"}}});
    addPart(
        problem,
        {.prompt = filled(
             tr("Now the prior is Laplace, with a density proportional to $exp(−|w|/b)$ and $b = %1$. What is the MAP estimate?"),
             scale),
         .marks = 2,
         .hints = {tr("This prior gives the lasso, with $λ = σ²/b$."),
                   tr("The soft threshold moves the estimate towards 0 by $λ / Σx²$.")},
         .formula = "ŵ_MAP",
         .working = largerOf(likeliest - noise / (scale * squares), 0),
         .answer = laplace.mode(),
         .slips = {{likeliest * squares / (squares + noise / scale), "priors-swapped"},
                   {likeliest - scale / (noise * squares), "prior-ratio-inverted"}},
         .explanation =
             tr("This is the lasso with $λ = σ²/b$, which moves the estimate towards 0 by $λ / Σx²$.")});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("likelihood-to-map", drawBeliefs, askBeliefs)};
}

} // namespace sentei::drills::priors_problems
