#include "core/linear/descent.h"
#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"

#include <cmath>

namespace sentei::drills::descent {

SENTEI_TRANSLATION_CONTEXT(DescentDrills)

/// The lab's valley has its bottom here.
constexpr Valley::Weights centre{1.6, 0.7};

Givens<Symmetric2, DescentOptions> drawStep(Random& random) {
    const double scale = oneOf(random, {1, 2});
    const double rho = oneOf(random, {-0.5, 0.2, 0.5});
    const Valley::Weights start{centre[0] + oneOf(random, {-3, -2, 1, 2}),
                                centre[1] + oneOf(random, {-2, -1, 1, 2})};
    return {{1 / scale, rho, scale}, {.start = start, .steps = 1, .eta = oneOf(random, {0.1, 0.2, 0.4})}};
}

ShowMe showStep(const Symmetric2& curvature, const DescentOptions& options) {
    return {.values = {{"view", QString(options.lambda > 0 ? "decay" : "gradient")},
                       {"scale", curvature.c},
                       {"rho", curvature.b},
                       {"start_1", options.start[0]},
                       {"start_2", options.start[1]},
                       {"eta", options.eta},
                       {"lambda", options.lambda},
                       {"step", 1.0}},
            .readout = "weights[0]"};
}

Question askStep(const Symmetric2& curvature, const DescentOptions& options) {
    const Valley valley{centre, curvature};
    const auto [w1, w2] = options.start;
    const double gradient = valley.gradient(options.start)[0];
    const double answer = gradientDescent(valley, options).back()[0];
    // A step onto 0 would leave only rounding as the answer.
    if (std::abs(answer) < 1e-9) {
        return {};
    }
    const auto [a, b, c] = curvature;
    return {
        .prompt = filled(
            tr("$L(w) = ½(w − c)ᵀA(w − c)$, with $c = [[%1], [%2]]$ and $A = [[%3, %4], [%4, %5]]$. Gradient descent takes one step from $w = [[%6], [%7]]$ with $η = %8$. What is $w₁$ then?"),
            centre[0], centre[1], a, b, c, w1, w2, options.eta),
        .answer = answer,
        .slips = {{w1 + options.eta * gradient, "step-uphill"}, {w1 - gradient, "learning-rate-dropped"}},
        .solution = filled(
            tr("$∇L = A(w − c)$, whose first entry is $%1 × %2 + %3 × %4 = %5$. So $w₁ ← %6 − %7 × %5 = %8$."),
            a, w1 - centre[0], b, w2 - centre[1], gradient, w1, options.eta, answer),
        .showMe = showStep(curvature, options)};
}

Givens<Symmetric2, DescentOptions> drawDecayStep(Random& random) {
    auto [curvature, options] = drawStep(random);
    options.lambda = oneOf(random, {0.2, 0.5, 1.0, 2.0});
    return {curvature, options};
}

Question askDecayStep(const Symmetric2& curvature, const DescentOptions& options) {
    const Valley valley{centre, curvature};
    const double weight = options.start[0];
    const double gradient = valley.gradient(options.start)[0];
    const auto stepWith = [&](double lambda) {
        return gradientDescent(valley, {options.start, 1, options.eta, lambda}).back()[0];
    };
    const double answer = stepWith(options.lambda);
    return {
        .prompt = filled(
            tr("Gradient descent minimises $L(w) + (λ/2)‖w‖²$, with $λ = %1$ and $η = %2$. Now $w₁ = %3$, and $∂L/∂w₁ = %4$. What is $w₁$ after one step?"),
            options.lambda, options.eta, weight, gradient),
        .answer = answer,
        .slips = {{stepWith(0), "decay-dropped"},
                  {stepWith(options.lambda / options.eta), "learning-rate-dropped"},
                  {stepWith(2 * options.lambda), "factor-of-two"},
                  {answer + 2 * options.eta * gradient, "step-uphill"},
                  {stepWith(-options.lambda), "descent-direction-mistaken"},
                  {weight - gradient - options.lambda * weight, "learning-rate-dropped"},
                  {answer + options.eta * gradient, "loss-gradient-dropped"}},
        .solution = filled(
            tr("The penalty adds $λw$ to the gradient, so $w₁ ← (1 − ηλ)w₁ − η(∂L/∂w₁) = %1 × %2 − %3 × %4 = %5$."),
            1 - options.eta * options.lambda, weight, options.eta, gradient, answer),
        .showMe = showStep(curvature, options)};
}

/// Diagonal, or with equal diagonal entries, so that the eigenvalues can be read off.
Givens<double, double> drawPlainValley(Random& random) {
    if (random.below(2) == 0) {
        return {oneOf(random, {2.0, 2.5, 4.0, 5.0, 8.0, 10.0}), 0};
    }
    return {1, oneOf(random, {-0.6, -0.5, -0.25, 0.2, 0.25, 0.5, 0.6, 0.8})};
}

Question askRateLimit(double scale, double rho) {
    const Valley valley{centre, {1 / scale, rho, scale}};
    const auto [largest, least] = valley.eigenvalues();
    const double answer = valley.rateLimit();
    return {
        .prompt = filled(
            tr("Gradient descent minimises $½‖y − Xw‖²$, where $XᵀX = [[%1, %2], [%2, %3]]$. Above which learning rate $η$ does it diverge?"),
            1 / scale, rho, scale),
        .answer = answer,
        .slips = {{2 / least, "flattest-direction-used"}, {1 / largest, "overshoot-as-divergence"}},
        .solution = filled(
            tr("The eigenvalues are $%1$ and $%2$. Along the steeper direction each step multiplies the error by $1 − %1η$, which passes $−1$ at $η = 2 / %1 = %3$."),
            largest, least, answer),
        .showMe = {.values = {{"scale", scale}, {"rho", rho}, {"eta", answer}}, .readout = "eta_limit"}};
}

// The lasso, on columns of unit length.

Givens<double, DescentOptions> drawLassoStep(Random& random) {
    const double rho = oneOf(random, {-0.5, 0.2, 0.5, 0.8});
    const Valley::Weights start{centre[0] + oneOf(random, {-3, -2, 1, 2}),
                                centre[1] + oneOf(random, {-2, -1, 1, 2})};
    return {rho,
            {.start = start,
             .steps = 1,
             .eta = oneOf(random, {0.1, 0.2, 0.5}),
             .lambda = oneOf(random, {0.2, 0.5, 1.0, 1.5})}};
}

ShowMe showLassoStep(double rho, const DescentOptions& options, const QString& readout) {
    return {.values = {{"view", QString("lasso")},
                       {"rho", rho},
                       {"start_1", options.start[0]},
                       {"start_2", options.start[1]},
                       {"eta", options.eta},
                       {"lasso_lambda", options.lambda},
                       {"step", 1.0}},
            .readout = readout};
}

Question askCoordinateStep(double rho, const DescentOptions& options) {
    const Valley valley{centre, {1, rho, 1}};
    const auto [w1, w2] = options.start;
    const auto stepFrom = [&](double second) {
        return coordinateDescent(valley, {.start = {w1, second}, .steps = 1, .lambda = options.lambda})
            .back()[0];
    };
    const double product = centre[0] + rho * centre[1];
    const double alone = product - rho * w2;
    const double answer = stepFrom(w2);
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("Coordinate descent minimises $½‖y − Xw‖² + λ‖w‖₁$, with $XᵀX = [[1, %1], [%1, 1]]$, $Xᵀy = [[%2], [%3]]$ and $λ = %4$. Now $w₁ = %5$ and $w₂ = %6$. What is $w₁$ after it is next updated?"),
             rho, product, centre[1] + rho * centre[0], options.lambda, w1, w2),
         .answer = answer,
         .slips = {{stepFrom(0), "off-diagonal-ignored"},
                   {alone, "penalty-left-out"},
                   {alone / (1 + options.lambda), "l1-l2-swapped"}},
         .solution = filled(
             tr("With $w₂$ held still and no penalty, the best $w₁$ is $%1 − %2 × %3 = %4$. The soft threshold moves that towards 0 by $λ = %5$, and stops at 0, so $w₁ = %6$. Its old value plays no part."),
             product, rho, w2, alone, options.lambda, answer),
         .showMe = showLassoStep(rho, options, "weights[0]")});
}

Question askSubgradientStep(double rho, const DescentOptions& options) {
    const Valley valley{centre, {1, rho, 1}};
    const double weight = options.start[0];
    const double gradient = valley.gradient(options.start)[0];
    const double slope = std::copysign(options.lambda, weight);
    const double answer = subgradientDescent(valley, options).back()[0];
    return {
        .prompt = filled(
            tr("Subgradient descent minimises $L(w) + λ‖w‖₁$, with $λ = %1$. Now $w₁ = %2$, and $∂L/∂w₁ = %3$. What is $w₁$ after one step with $η = %4$?"),
            options.lambda, weight, gradient, options.eta),
        .answer = answer,
        .slips = {{gradientDescent(valley, options).back()[0], "l1-l2-swapped"},
                  {answer + 2 * options.eta * slope, "subgradient-misread"},
                  {2 * weight - answer, "step-uphill"}},
        .solution = filled(
            tr("Away from 0, the slope of $λ|w₁|$ is $λ sign(w₁) = %1$. So $w₁ ← %2 − %3 × (%4 + %1) = %5$."),
            slope, weight, options.eta, gradient, answer),
        .showMe = showLassoStep(rho, options, "subgradient_weights[0]")};
}

Givens<Symmetric2, DescentOptions, int> drawDecayLine(Random& random) {
    const auto [curvature, options] = drawDecayStep(random);
    return {curvature, options, drawSoundPart(random)};
}

Question askDecayLine(const Symmetric2& curvature, const DescentOptions& options, int soundPart) {
    const auto [a, b, c] = curvature;
    const Valley::Weights after = gradientDescent({centre, curvature}, options).back();
    const QString program =
        listing({"A = " + numpyMatrix({a, b}, {b, c}), "c = " + numpyArray(centre),
                 "w = " + numpyArray(options.start),
                 "eta, lam = " + pythonNumbers(Numbers{options.eta, options.lambda}), "w = ____"});
    return {
        .prompt = filled(
            tr("Which NumPy expression fills the blank with one step of gradient descent on $½(w − c)ᵀA(w − c) + (λ/2)‖w‖²$?\n%1"),
            program),
        .choices = codeChoices("w %1 eta * (%2 + %3)",
                               {{{"-", "+", "step-uphill"},
                                 {"A @ (w - c)", "A * (w - c)", "elementwise-for-matrix-product"},
                                 {"lam * w", "lam * np.sign(w)", "l1-l2-swapped"}}},
                               soundPart),
        .answer = after[0],
        .solution = filled(
            tr("The gradient is $A(w − c) + λw$, and a step subtracts $η$ times it. In NumPy, `@` is the matrix product, and `*` multiplies entry by entry. The step gives $w = (%1)$."),
            after),
        .showMe = showStep(curvature, options)};
}

std::vector<Kind> kinds() {
    return {makeKind("gradient-step", Form::Number, drawStep, askStep),
            makeKind("weight-decay-step", Form::Choice, drawDecayStep, askDecayStep, 2),
            makeKind("largest-stable-rate", Form::Number, drawPlainValley, askRateLimit),
            makeKind("coordinate-step", Form::Number, drawLassoStep, askCoordinateStep),
            makeKind("subgradient-step", Form::Number, drawLassoStep, askSubgradientStep),
            makeKind("numpy-gradient-step", Form::Choice, drawDecayLine, askDecayLine)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"step-loss"},
            {"step-gradient", tr("Gradient of the squared loss")},
            {"descent-step", tr("A step of gradient descent")},
            {"descent-decay", tr("A step with weight decay")}};
}

} // namespace sentei::drills::descent
