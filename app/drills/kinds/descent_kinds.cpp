#include "app/drills/kinds/linear_drawing.h"
#include "core/linear/descent.h"

namespace sentei::drills::linear {
namespace {

class DescentKinds {
    Q_DECLARE_TR_FUNCTIONS(DescentKinds)

public:
    static Question gradientStep(Random& random) {
        const Valley valley = drawValley(random);
        const DescentOptions options = drawStep(random);
        const auto [w1, w2] = options.start;
        const double gradient = valley.gradient(options.start)[0];
        const double answer = gradientDescent(valley, options).back()[0];
        // A step onto 0 would leave only rounding as the answer.
        if (std::abs(answer) < 1e-9) {
            return {};
        }
        const auto [a, b, c] = valley.curvature;
        return typed(
            filled(tr("L(w) = ½(w − c)ᵀA(w − c), with c = (%1, %2) and A = [[%3, %4], [%4, %5]]. Gradient "
                      "descent takes one step from w = (%6, %7) with η = %8. What is w₁ then?"),
                   {centre[0], centre[1], a, b, c, w1, w2, options.eta}),
            answer, {{w1 + options.eta * gradient, "step-uphill"}, {w1 - gradient, "learning-rate-dropped"}},
            filled(
                tr("∇L = A(w − c), whose first entry is %1 × %2 + %3 × %4 = %5. So w₁ ← %6 − %7 × %5 = %8."),
                {a, w1 - centre[0], b, w2 - centre[1], gradient, w1, options.eta, answer}),
            showStep(valley, options));
    }

    static Question decayStep(Random& random) {
        const Valley valley = drawValley(random);
        DescentOptions options = drawStep(random);
        options.lambda = oneOf(random, {0.2, 0.5, 1.0, 2.0});
        const double weight = options.start[0];
        const double gradient = valley.gradient(options.start)[0];
        const auto stepWith = [&](double lambda) {
            return gradientDescent(valley, {options.start, 1, options.eta, lambda}).back()[0];
        };
        const double answer = stepWith(options.lambda);
        return amongSlips(filled(tr("Gradient descent minimises L(w) + λ/2·‖w‖², with λ = %1 and η = %2. Now "
                                    "w₁ = %3, and ∂L/∂w₁ = %4. What is w₁ after one step?"),
                                 {options.lambda, options.eta, weight, gradient}),
                          answer,
                          {{{stepWith(0), "decay-dropped"},
                            {stepWith(options.lambda / options.eta), "learning-rate-dropped"},
                            {stepWith(2 * options.lambda), "factor-of-two"}}},
                          filled(tr("The penalty adds λw to the gradient, so w₁ ← (1 − ηλ)w₁ − η·∂L/∂w₁ = %1 "
                                    "× %2 − %3 × %4 = %5."),
                                 {1 - options.eta * options.lambda, weight, options.eta, gradient, answer}),
                          showStep(valley, options));
    }

    static Question rateLimit(Random& random) {
        // Diagonal, or with equal diagonal entries, so that the eigenvalues can be read off.
        const bool isDiagonal = random.below(2) == 0;
        const double scale = isDiagonal ? oneOf(random, {2.0, 2.5, 4.0, 5.0, 8.0, 10.0}) : 1;
        const double rho = isDiagonal ? 0 : oneOf(random, {-0.6, -0.5, -0.25, 0.2, 0.25, 0.5, 0.6, 0.8});
        const Valley valley{centre, {1 / scale, rho, scale}};
        const auto [largest, least] = valley.eigenvalues();
        return typed(filled(tr("Gradient descent minimises ½‖y − Xw‖², where XᵀX = [[%1, %2], [%2, %3]]. "
                               "Above which learning rate η does it diverge?"),
                            {1 / scale, rho, scale}),
                     valley.rateLimit(),
                     {{2 / least, "flattest-direction-used"}, {1 / largest, "overshoot-as-divergence"}},
                     filled(tr("The eigenvalues are %1 and %2. Along the steeper direction each step "
                               "multiplies the error by 1 − η × %1, which passes −1 at η = 2 / %1 = %3."),
                            {largest, least, valley.rateLimit()}),
                     {.values = {{"scale", scale}, {"rho", rho}, {"eta", valley.rateLimit()}},
                      .readout = "eta_limit"});
    }

private:
    /// The lab's valley has its bottom here.
    static constexpr Valley::Weights centre{1.6, 0.7};

    static Valley drawValley(Random& random) {
        const double scale = oneOf(random, {1, 2});
        const double rho = oneOf(random, {-0.5, 0.2, 0.5});
        return {centre, {1 / scale, rho, scale}};
    }

    static DescentOptions drawStep(Random& random) {
        DescentOptions options{.steps = 1};
        options.start[0] = centre[0] + oneOf(random, {-3, -2, 1, 2});
        options.start[1] = centre[1] + oneOf(random, {-2, -1, 1, 2});
        options.eta = oneOf(random, {0.1, 0.2, 0.4});
        return options;
    }

    static ShowMe showStep(const Valley& valley, const DescentOptions& options) {
        return {.values = {{"view", QString(options.lambda > 0 ? "decay" : "gradient")},
                           {"scale", valley.curvature.c},
                           {"rho", valley.curvature.b},
                           {"start_1", options.start[0]},
                           {"start_2", options.start[1]},
                           {"eta", options.eta},
                           {"lambda", options.lambda},
                           {"step", 1.0}},
                .readout = "weights[0]"};
    }
};

} // namespace

std::vector<Kind> descentKinds() {
    return {{"gradient-step", "descent", Form::Number, DescentKinds::gradientStep},
            {"weight-decay-step", "descent", Form::Choice, DescentKinds::decayStep},
            {"largest-stable-rate", "descent", Form::Number, DescentKinds::rateLimit}};
}

} // namespace sentei::drills::linear
