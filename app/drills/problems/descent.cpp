#include "core/linear/descent.h"
#include "app/drills/problem_toolkit.h"

#include <cmath>

namespace sentei::drills::descent_problems {

SENTEI_TRANSLATION_CONTEXT(DescentProblems)

/// The lab's valley, whose bottom is fixed, for two columns of unit length.
Valley valleyOf(double rho) {
    return {{1.6, 0.7}, {1, rho, 1}};
}

/// Xᵀy.
Valley::Weights productsOf(const Valley& valley) {
    const auto [first, second] = valley.gradient({0, 0});
    return {-first, -second};
}

ShowMe showDescent(const QString& view, double rho, const DescentOptions& options) {
    return {{{"view", view},
             {"scale", 1.0},
             {"rho", rho},
             {"start_1", options.start[0]},
             {"start_2", options.start[1]},
             {"eta", options.eta},
             {"lambda", options.lambda},
             {"step", 1.0 * options.steps}}};
}

/// ρ, the start, η, and λ for the last part.
Givens<double, Numbers, double, double> drawSteps(Random& random) {
    return {oneOf(random, {-0.5, 0.2, 0.5, 0.6}),
            Numbers{oneOf(random, {-1.0, 1.0, 3.0}), oneOf(random, {-1.0, 2.0})},
            oneOf(random, {0.1, 0.2, 0.5}), oneOf(random, {0.4, 0.5, 1.0})};
}

Problem askSteps(double rho, const Numbers& start, double eta, double lambda) {
    const Valley valley = valleyOf(rho);
    const Valley::Weights products = productsOf(valley);
    const DescentOptions options{.start = {start[0], start[1]}, .steps = 2, .eta = eta};
    const DescentPath path = gradientDescent(valley, options);
    const auto slope = [&](int index, const Worked& own, const Worked& other) {
        return own + rho * other - products[index];
    };
    Problem problem{
        .prompt = filled(
            tr("Gradient descent minimises $L(w) = ½‖y − Xw‖²$, where $XᵀX = [[1, %1], [%1, 1]]$ and $Xᵀy = [[%2], [%3]]$. It starts at $w = (%4)$, with the learning rate $η = %5$."),
            rho, products[0], products[1], start, eta),
        .showMe = showDescent("gradient", rho, options)};
    const Worked gradient =
        addPart(problem, {.prompt = tr("What is $∂L/∂w₁$ at the start?"),
                          .marks = 2,
                          .hints = {tr("Expand the square, and differentiate with respect to $w$."),
                                    tr("Take the first entry of $∇L = XᵀXw − Xᵀy$.")},
                          .formula = "∂L/∂w₁",
                          .working = slope(0, start[0], start[1]),
                          .answer = valley.gradient(options.start)[0],
                          .slips = {{start[0] - products[0], "off-diagonal-ignored"},
                                    {2 * slope(0, start[0], start[1]), "factor-of-two"}},
                          .explanation = tr("The gradient is $∇L = XᵀXw − Xᵀy$.")});
    const Worked w1 = addPart(problem, {.prompt = tr("What is $w₁$ after one step?"),
                                        .hints = {tr("A step subtracts $η$ times the gradient.")},
                                        .formula = "w₁",
                                        .working = start[0] - eta * gradient,
                                        .answer = path[1][0],
                                        .slips = {{start[0] + eta * gradient, "step-uphill"},
                                                  {start[0] - gradient, "learning-rate-dropped"}}});
    const Worked w2 = addPart(
        problem, {.prompt = tr("What is $w₂$ after that same step?"),
                  .hints = {tr("Both weights move at once, so the gradient is still that at the start.")},
                  .formula = "w₂",
                  .working = start[1] - eta * slope(1, start[1], start[0]),
                  .answer = path[1][1],
                  .slips = {{start[1] + eta * slope(1, start[1], start[0]), "step-uphill"},
                            {start[1] - eta * slope(1, start[1], w1), "step-misjudged"}}});
    addPart(problem, {.prompt = tr("What is $w₁$ after the second step?"),
                      .marks = 2,
                      .hints = {tr("Work out the gradient again, at the new weights.")},
                      .formula = "w₁",
                      .working = w1 - eta * slope(0, w1, w2),
                      .answer = path[2][0],
                      .slips = {{w1 - eta * gradient, "step-misjudged"}},
                      .readout = "weights[0]"});
    addPart(
        problem,
        {.prompt = tr("Descent converges from every start exactly when $0 < η < c$. What is $c$?"),
         .marks = 2,
         .hints =
             {tr("Along an eigenvector of $XᵀX$ with eigenvalue $μ$, a step multiplies the error by $1 − ημ$."),
              tr("The eigenvalues of $[[1, ρ], [ρ, 1]]$ are $1 ± ρ$.")},
         .formula = "c = 2/μ_max",
         .working = 2 / (1 + Worked(std::abs(rho))),
         .answer = valley.rateLimit(),
         .slips = {{2 / valley.eigenvalues()[1], "flattest-direction-used"},
                   {valley.rateLimit() / 2, "overshoot-as-divergence"}},
         .readout = "eta_limit"});
    addPart(
        problem,
        {.prompt = filled(
             tr("Now $(λ/2)‖w‖²$ is added to $L$, with $λ = %1$. From the same start, what is $w₁$ after one step?"),
             lambda),
         .hints = {tr("The penalty adds $λw$ to the gradient.")},
         .formula = "w₁",
         .working = (1 - Worked(eta) * lambda) * start[0] - eta * gradient,
         .answer = gradientDescent(valley,
                                   {.start = options.start, .steps = 1, .eta = eta, .lambda = lambda})[1][0],
         .slips = {{w1, "decay-dropped"},
                   {w1 - 2 * eta * lambda * start[0], "factor-of-two"},
                   {w1 - lambda * start[0], "learning-rate-dropped"}},
         .explanation = tr("This is weight decay: $w ← (1 − ηλ)w − η∇L$.")});
    return std::abs(gradient.value()) < 0.055 ? Problem() : problem;
}

Givens<double, double> drawCoordinates(Random& random) {
    return {oneOf(random, {0.2, 0.4, 0.5, 0.6}), drawTenths(random, 1, 8)};
}

Problem askCoordinates(double rho, double lambda) {
    const Valley valley = valleyOf(rho);
    const auto [u, v] = productsOf(valley);
    const DescentOptions options{.steps = 3, .lambda = lambda};
    const DescentPath path = coordinateDescent(valley, options);
    const TwoWeightProblem lasso{valley.centre, rho, {PenaltyKind::Lasso}};
    const auto thresholded = [lambda](const Worked& z) { return largerOf(z - lambda, 0); };
    Problem problem{
        .prompt = filled(
            tr("Coordinate descent minimises $½‖y − Xw‖² + λ‖w‖₁$ with $λ = %4$, where $XᵀX = [[1, %1], [%1, 1]]$ and $Xᵀy = [[%2], [%3]]$. It starts at $w = (0, 0)$, and updates $w₁$, then $w₂$, then $w₁$ again."),
            rho, u, v, lambda),
        .showMe = showDescent("lasso", rho, options)};
    const QString softly = tr("The soft threshold moves that towards 0 by $λ$, and stops at 0.");
    const Worked first = addPart(
        problem, {.prompt = tr("What is $w₁$ after its first update?"),
                  .hints = {tr("With $w₂$ held at 0 and no penalty, the best $w₁$ would be $x₁ᵀy$."), softly},
                  .formula = "w₁",
                  .working = thresholded(u),
                  .answer = path[1][0],
                  .slips = {{u, "penalty-left-out"},
                            {u / (1 + lambda), "l1-l2-swapped"},
                            {u + lambda, "soft-threshold-misapplied"}}});
    const Worked second = addPart(
        problem,
        {.prompt = tr("What is $w₂$ after its first update?"),
         .marks = 2,
         .hints = {tr("Find $x₂ᵀ(y − x₁w₁)$, with the new $w₁$."), softly},
         .formula = "w₂",
         .working = thresholded(v - rho * first),
         .answer = path[2][1],
         .slips = {{thresholded(v), "off-diagonal-ignored"}, {v - rho * first, "penalty-left-out"}},
         .explanation = tr(
             "Each update fits the residual that the other weight leaves, and then applies the soft threshold.")});
    addPart(problem, {.prompt = tr("What is $w₁$ after its second update?"),
                      .marks = 2,
                      .hints = {tr("Find $x₁ᵀ(y − x₂w₂)$, with the new $w₂$."), softly},
                      .formula = "w₁",
                      .working = thresholded(u - rho * second),
                      .answer = path[3][0],
                      .slips = {{first, "off-diagonal-ignored"},
                                {thresholded(first - rho * second), "coordinate-step-misread"}}});
    addPart(problem,
            {.prompt = tr("At the minimum both weights are positive. To what does $w₁$ converge?"),
             .marks = 2,
             .hints = {tr("Where a weight is positive, the derivative of its $λ|w|$ is $λ$."),
                       tr("Solve $XᵀXw = Xᵀy − λ[[1], [1]]$.")},
             .formula = "ŵ₁",
             .working = (Worked(u) - lambda - rho * (Worked(v) - lambda)) / (1 - squareOf(rho)),
             .answer = lasso.solution(lambda)[0],
             .slips = {{valley.centre[0], "penalty-left-out"},
                       {valley.centre[0] - lambda, "off-diagonal-ignored"}},
             .explanation = tr("The minimum satisfies $XᵀXw = Xᵀy − λ[[1], [1]]$. Eliminate $w₂$.")});
    addPart(
        problem,
        {.prompt = tr("What is the least $λ$ at which the minimum is $w = (0, 0)$?"),
         .hints = {tr(
             "At 0, the subgradient of $λ|w|$ is anything from $−λ$ to $λ$. It must cancel the gradient of the loss.")},
         .formula = "λ",
         .working = largerOf(u, v),
         .slips = {{v, "largest-weight-dropped-first"}, {u + v, "lambda-as-budget"}},
         .explanation = tr("Both weights stay at 0 when $|xⱼᵀy| ≤ λ$ for each $j$.")});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("two-gradient-steps", drawSteps, askSteps),
            makeProblemKind("lasso-by-coordinates", drawCoordinates, askCoordinates)};
}

} // namespace sentei::drills::descent_problems
