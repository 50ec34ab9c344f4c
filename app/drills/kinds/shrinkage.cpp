#include "core/linear/shrinkage.h"
#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::shrinkage {

SENTEI_TRANSLATION_CONTEXT(ShrinkageDrills)

double drawWeight(Random& random) {
    const int sign = drawSign(random);
    return sign * between(random, 2, 8) / 2.0;
}

ShowMe showWeight(const QString& penalty, double weight, double lambda,
                  std::map<QString, ui::Value> values = {}) {
    values.insert({{"penalty", penalty}, {"w0", weight}, {"lambda", lambda}});
    return {.values = std::move(values), .readout = "weight"};
}

Givens<double, double> drawRidge(Random& random) {
    return {drawWeight(random), oneOf(random, {0.25, 0.5, 1.0, 1.5, 3.0})};
}

Question askRidge(double weight, double lambda) {
    const double answer = Shrinker{.l2 = lambda}.shrink(weight);
    return {
        .prompt = filled(
            tr("The columns of $X$ are orthonormal, and a least-squares weight is $%1$. What does it become under ridge, $½‖y − Xw‖² + (λ/2)‖w‖²$, at $λ = %2$?"),
            weight, lambda),
        .answer = answer,
        .slips = {{Shrinker{.l1 = lambda}.shrink(weight), "l1-l2-swapped"},
                  {Shrinker{.l2 = 2 * lambda}.shrink(weight), "factor-of-two"},
                  {weight - answer, "share-lost-for-kept"},
                  {weight, "penalty-left-out"},
                  {Shrinker{.l2 = lambda / 2}.shrink(weight), "factor-of-two"},
                  {weight / lambda, "shrink-factor-misbuilt"},
                  {weight * (1 - lambda), "shrink-factor-misbuilt"}},
        .solution = filled(tr("With $XᵀX = I$, ridge divides each weight by $1 + λ$: $%1 / %2 = %3$."),
                           weight, 1 + lambda, answer),
        .showMe = showWeight("ridge", weight, lambda)};
}

Givens<double, double> drawLasso(Random& random) {
    return {drawWeight(random), between(random, 1, 6) / 2.0};
}

Question askLasso(double weight, double lambda) {
    const double answer = Shrinker{.l1 = lambda}.shrink(weight);
    // Past 0 for a small weight, and away from 0 for a large one.
    const double unstopped = weight + std::copysign(lambda, answer == 0 ? -weight : weight);
    return {
        .prompt =
            filled(tr("Which $w$ minimises $½(w − a)² + λ|w|$, for $a = %1$ and $λ = %2$?"), weight, lambda),
        .answer = answer,
        .slips = {{unstopped, "soft-threshold-misapplied"},
                  {Shrinker{.l2 = lambda}.shrink(weight), "l1-l2-swapped"}},
        .solution = filled(
            tr("The soft threshold keeps the sign of $a$, and has the size $max(|a| − λ, 0) = max(%1 − %2, 0)$. So $w = %3$."),
            std::abs(weight), lambda, answer),
        .showMe = showWeight("lasso", weight, lambda)};
}

Givens<double, double, double> drawNet(Random& random) {
    return {drawTenths(random, 20, 40), oneOf(random, {0.5, 1.0, 2.0}), oneOf(random, {0.25, 0.5, 0.75})};
}

Question askNet(double weight, double lambda, double mix) {
    const Shrinker net{.l1 = lambda * mix, .l2 = lambda * (1 - mix)};
    const double answer = net.shrink(weight);
    return {
        .prompt = filled(
            tr("Which $w$ minimises the elastic net’s $½(w − a)² + λ(α|w| + ((1 − α)/2)w²)$, for $a = %1$, $λ = %2$ and $α = %3$?"),
            weight, lambda, mix),
        .answer = answer,
        .slips = {{weight - net.l1, "elastic-net-half-done"},
                  {weight / (1 + net.l2), "elastic-net-half-done"},
                  {weight / (1 + net.l2) - net.l1, "elastic-net-order"}},
        .solution = filled(
            tr("Subtract $λα$ as the lasso does, then divide by $1 + λ(1 − α)$ as ridge does: $(%1 − %2) / %3 = %4$."),
            weight, net.l1, 1 + net.l2, answer),
        .showMe = showWeight("elastic-net", weight, lambda, {{"mix", mix}})};
}

Givens<double, double> drawWithoutHalf(Random& random) {
    return {drawWeight(random), oneOf(random, {0.5, 1.5, 2.0, 4.5})};
}

Question askWithoutHalf(double weight, double lambda) {
    const double answer = Shrinker{.l2 = 2 * lambda}.shrink(weight);
    return {
        .prompt =
            filled(tr("Which $w$ minimises $½(w − a)² + λw²$, for $a = %1$ and $λ = %2$?"), weight, lambda),
        .answer = answer,
        .slips = {{Shrinker{.l2 = lambda}.shrink(weight), "factor-of-two"},
                  {Shrinker{.l1 = lambda}.shrink(weight), "l1-l2-swapped"}},
        .solution = filled(
            tr("This penalty has no $½$, so the derivative is $w − a + 2λw$. It is 0 at $w = a / (1 + 2λ) = %1 / %2 = %3$."),
            weight, 1 + 2 * lambda, answer),
        .showMe = showWeight("ridge", weight, lambda, {{"convention", QString("whole")}})};
}

/// Two columns which, scaled to unit length, have d² = 1 ± ρ.
Sample twinSample(double rho) {
    return exactSample({contrast(1), correlatedContrast(rho)}, {1, 1}, 0, 1);
}

ShowMe showDirections(const Sample& sample, double lambda, const QString& readout) {
    return {{{"view", QString("directions")}, {"lambda", lambda}}, app::joinedTable(sample), readout};
}

Givens<double, double> drawShare(Random& random) {
    return {drawTenths(random, 2, 8), oneOf(random, {0.04, 0.1, 0.16, 0.2, 0.36, 1.0})};
}

Question askShare(double singular, double lambda) {
    const Sample sample = twinSample(1 - singular * singular);
    const auto shareAt = [spectrum = ridgeSpectrum(sample)](double strength) {
        return spectrum.factors(strength).back();
    };
    const double answer = shareAt(lambda);
    return {
        .prompt = filled(
            tr("One singular value of $X$ is $%1$. What share of the least-squares fit along that direction does ridge, $½‖y − Xw‖² + (λ/2)‖w‖²$, keep at $λ = %2$?"),
            singular, lambda),
        .answer = answer,
        .slips = {{singular / (singular + lambda), "eigenvalue-for-singular-value"},
                  {1 - answer, "share-lost-for-kept"},
                  {1 / (1 + lambda), "directions-shrunk-alike"},
                  {shareAt(2 * lambda), "factor-of-two"},
                  {shareAt(lambda / 2), "factor-of-two"},
                  {shareAt(lambda / (singular * singular)), "eigenvalue-for-singular-value"}},
        .solution = filled(tr("Ridge keeps $d² / (d² + λ) = %1 / (%1 + %2) = %3$."), singular * singular,
                           lambda, answer),
        .showMe = showDirections(sample, lambda, "factors[1]")};
}

Givens<double, double> drawFreedom(Random& random) {
    return {oneOf(random, {0.4, 0.5, 0.6, 0.8, 0.9}), oneOf(random, {0.1, 0.2, 0.4, 0.5, 1.0})};
}

Question askFreedom(double rho, double lambda) {
    const Sample sample = twinSample(rho);
    const RidgeSpectrum spectrum = ridgeSpectrum(sample);
    const Numbers factors = spectrum.factors(lambda);
    const double answer = spectrum.degreesOfFreedom(lambda);
    const int digits = digitsFor(factors, total);
    return {
        .prompt = filled(
            tr("$XᵀX$ has the eigenvalues $%1$ and $%2$. Leaving out the intercept, how many effective degrees of freedom has ridge, $½‖y − Xw‖² + (λ/2)‖w‖²$, at $λ = %3$?"),
            1 + rho, 1 - rho, lambda),
        .answer = answer,
        .slips = {{2, "freedom-as-weight-count"},
                  {2 - answer, "share-lost-for-kept"},
                  {2 / (1 + lambda), "directions-shrunk-alike"}},
        .solution = filled(
            tr("The eigenvalues are the $d²$. Add $d² / (d² + λ)$ over them: $%1 / %2 + %3 / %4 = %5 + %6 = %7$."),
            1 + rho, 1 + rho + lambda, 1 - rho, 1 - rho + lambda, shown(factors[0], digits),
            shown(factors[1], digits), answer),
        .showMe = showDirections(sample, lambda, "degrees_of_freedom")};
}

/// Weights of either sign that survive, one that does not, and λ.
Givens<Numbers, double, int> drawThresholdLine(Random& random) {
    return {{-drawTenths(random, 16, 39), drawTenths(random, 1, 4), drawTenths(random, 16, 39)},
            between(random, 1, 3) / 2.0,
            drawSoundPart(random)};
}

Question askThresholdLine(const Numbers& weights, double lambda, int soundPart) {
    Numbers shrunk(weights.size());
    std::ranges::transform(weights, shrunk.begin(),
                           [lambda](double weight) { return Shrinker{.l1 = lambda}.shrink(weight); });
    const QString program =
        listing({"a = " + numpyArray(weights), "lam = " + pythonNumbers(Numbers{lambda}), "w = ____"});
    return {
        .prompt = filled(
            tr("Which NumPy expression fills the blank with the $w$ that minimises $½‖w − a‖² + λ‖w‖₁$?\n%1"),
            program),
        .choices = codeChoices("%1 * np.%2(%3 - lam, 0)",
                               {{{"np.sign(a)", "a", "soft-threshold-misapplied"},
                                 {"maximum", "minimum", "soft-threshold-misapplied"},
                                 {"np.abs(a)", "a", "soft-threshold-misapplied"}}},
                               soundPart),
        .answer = shrunk[0],
        .solution = filled(
            tr("Each entry is soft-thresholded: $wⱼ = sign(aⱼ) max(|aⱼ| − λ, 0)$. That gives $w = (%1)$."),
            shrunk),
        .showMe = showWeight("lasso", weights[0], lambda)};
}

std::vector<Kind> kinds() {
    return {makeKind("ridge-one-weight", Form::Choice, drawRidge, askRidge, 2),
            makeKind("soft-threshold-value", Form::Number, drawLasso, askLasso),
            makeKind("elastic-net-one-weight", Form::Number, drawNet, askNet),
            makeKind("ridge-without-half", Form::Number, drawWithoutHalf, askWithoutHalf),
            makeKind("singular-value-share", Form::Choice, drawShare, askShare, 2),
            makeKind("ridge-degrees-of-freedom", Form::Number, drawFreedom, askFreedom),
            makeKind("numpy-soft-threshold", Form::Choice, drawThresholdLine, askThresholdLine)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"linear-ridge"},
            {"linear-lasso"},
            {"collinearity-net"},
            {"step-ridge-solution"},
            {"shrinkage-ridge-half", tr("Ridge, with orthonormal columns")},
            {"shrinkage-lasso", tr("The lasso, with orthonormal columns")},
            {"shrinkage-freedom-half", tr("Ridge’s degrees of freedom, from singular values")}};
}

} // namespace sentei::drills::shrinkage
