#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/posterior.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::drills::priors {

SENTEI_TRANSLATION_CONTEXT(PriorsDrills)

using enum Prior::Shape;

constexpr int rowCount = 30;

WeightPosterior posteriorOf(const Prior& prior, double slope, const GeneratorOptions& options) {
    const Sample sample = centredLineSample(slope, options);
    return {sample.features.columns[0].values, sample.target.values, options.noise, prior};
}

/// The prior's scale, and the line's true slope and points.
Givens<double, double, GeneratorOptions> drawBelief(Random& random) {
    const double scale = oneOf(random, {0.2, 0.25, 0.4, 0.5, 2.0});
    const GeneratorOptions options{rowCount, oneOf(random, {0.5, 1.0, 2.0, 3.0}),
                                   static_cast<std::uint64_t>(drawSeed(random))};
    // The slope that makes Σxy a whole number.
    const WeightPosterior noiseAlone = posteriorOf({Gaussian, scale}, 0, options);
    const double products = std::round(drawTenths(random, 5, 15) * noiseAlone.xDotX());
    return {scale, std::min((products - noiseAlone.xDotY()) / noiseAlone.xDotX(), 3.0), options};
}

ShowMe showBelief(const Prior& prior, double slope, const GeneratorOptions& options, const QString& readout) {
    return {.values = {{"prior", QString(prior.shape == Gaussian ? "gaussian" : "laplace")},
                       {"scale", prior.scale},
                       {"sigma", options.noise},
                       {"points", static_cast<double>(options.rows)},
                       {"slope", slope},
                       {"seed", static_cast<double>(options.seed)}},
            .readout = readout};
}

Question askGaussianLambda(double scale, double slope, const GeneratorOptions& options) {
    const double answer = posteriorOf({Gaussian, scale}, slope, options).lambda();
    return {
        .prompt = filled(
            tr("The noise is Gaussian with standard deviation $σ = %1$, and $w$ has a Gaussian prior with mean 0 and standard deviation $τ = %2$. The MAP estimate minimises $½Σ(y − wx)² + (λ/2)w²$. What is $λ$?"),
            options.noise, scale),
        .answer = answer,
        .slips = {{posteriorOf({Laplace, scale}, slope, options).lambda(), "priors-swapped"},
                  {1 / answer, "prior-ratio-inverted"},
                  {answer / 2, "factor-of-two"}},
        .solution = filled(
            tr("The negative log posterior is $Σ(y − wx)²/(2σ²) + w²/(2τ²)$ plus a constant. Multiplying by $σ²$ gives $λ = σ²/τ² = %1² / %2² = %3$."),
            options.noise, scale, answer),
        .showMe = showBelief({Gaussian, scale}, slope, options, "lambda")};
}

Question askLaplaceLambda(double scale, double slope, const GeneratorOptions& options) {
    const double answer = posteriorOf({Laplace, scale}, slope, options).lambda();
    return {
        .prompt = filled(
            tr("The noise is Gaussian with standard deviation $σ = %1$, and $w$ has the prior $p(w) ∝ exp(−|w|/b)$ with $b = %2$. The MAP estimate minimises $½Σ(y − wx)² + λ|w|$. What is $λ$?"),
            options.noise, scale),
        .answer = answer,
        .slips = {{posteriorOf({Gaussian, scale}, slope, options).lambda(), "priors-swapped"},
                  {1 / answer, "prior-ratio-inverted"},
                  {2 * answer, "factor-of-two"},
                  {answer / 2, "factor-of-two"},
                  {options.noise / scale, "variance-for-deviation"},
                  {answer * scale * scale, "prior-ratio-inverted"}},
        .solution = filled(
            tr("The negative log posterior is $Σ(y − wx)²/(2σ²) + |w|/b$ plus a constant. Multiplying by $σ²$ gives $λ = σ²/b = %1² / %2 = %3$."),
            options.noise, scale, answer),
        .showMe = showBelief({Laplace, scale}, slope, options, "lambda")};
}

Question modeQuestion(const Prior& prior, double slope, const GeneratorOptions& options,
                      const QString& prompt, const QString& solution) {
    const bool isGaussian = prior.shape == Gaussian;
    // The lab's sums are stated as whole numbers, to be worked by hand.
    const WeightPosterior exact = posteriorOf(prior, slope, options);
    const double squares = std::round(exact.xDotX());
    const double products = std::round(exact.xDotY());
    const auto under = [&](const Prior& belief) {
        return WeightPosterior(std::array{std::sqrt(squares)}, std::array{products / std::sqrt(squares)},
                               options.noise, belief);
    };
    const WeightPosterior posterior = under(prior);
    // Under so weak a prior, the choices would differ only in their last digits.
    if (posterior.mode() > 0.9 * posterior.leastSquares()) {
        return {};
    }
    const double lambda = posterior.lambda();
    const auto ridge = [&](double strength) { return products / (squares + strength); };
    const auto lasso = [&](double strength) { return std::max(products - strength, 0.0) / squares; };
    const auto modeAt = [&](double strength) { return isGaussian ? ridge(strength) : lasso(strength); };
    return {.prompt = filled(prompt, options.noise, prior.scale, squares, products),
            .answer = posterior.mode(),
            .slips = {{under({isGaussian ? Laplace : Gaussian, prior.scale}).mode(), "priors-swapped"},
                      {posterior.leastSquares(), "penalty-left-out"},
                      {modeAt(lambda / 2), "factor-of-two"},
                      {modeAt(2 * lambda), "factor-of-two"},
                      {modeAt(1 / lambda), "prior-ratio-inverted"},
                      {isGaussian ? lasso(lambda) : ridge(lambda), "l1-l2-swapped"},
                      {modeAt(lambda * squares), "column-length-ignored"}},
            .solution = filled(solution, shown(lambda, 6), squares, products, posterior.mode()),
            .showMe = showBelief(prior, slope, options, "map")};
}

Question askGaussianMode(double scale, double slope, const GeneratorOptions& options) {
    return modeQuestion(
        {Gaussian, scale}, slope, options,
        tr("In $y = wx + ε$, the noise is Gaussian with standard deviation $σ = %1$. The data have $Σx² = %3$ and $Σxy = %4$. The prior of $w$ is Gaussian, with mean 0 and standard deviation $τ = %2$. What is the MAP estimate of $w$?"),
        tr("This is ridge with $λ = σ²/τ² = %1$, so $w = Σxy / (Σx² + λ) = %3 / (%2 + %1) ≈ %4$."));
}

Question askLaplaceMode(double scale, double slope, const GeneratorOptions& options) {
    return modeQuestion(
        {Laplace, scale}, slope, options,
        tr("In $y = wx + ε$, the noise is Gaussian with standard deviation $σ = %1$. The data have $Σx² = %3$ and $Σxy = %4$. The prior is $p(w) ∝ exp(−|w|/b)$, with $b = %2$. What is the MAP estimate of $w$?"),
        tr("This is the lasso with $λ = σ²/b = %1$, so $w = max(Σxy − λ, 0) / Σx² = max(%3 − %1, 0) / %2 ≈ %4$."));
}

std::vector<Kind> kinds() {
    return {makeKind("lambda-of-gaussian-prior", Form::Number, drawBelief, askGaussianLambda),
            makeKind("lambda-of-laplace-prior", Form::Choice, drawBelief, askLaplaceLambda, 2),
            makeKind("map-with-gaussian-prior", Form::Choice, drawBelief, askGaussianMode, 2),
            makeKind("map-with-laplace-prior", Form::Choice, drawBelief, askLaplaceMode, 2)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"linear-ridge"},
            {"linear-lasso"},
            {"prior-lambda-gaussian", tr("A Gaussian prior gives ridge")},
            {"prior-lambda-laplace", tr("A Laplace prior gives the lasso")}};
}

} // namespace sentei::drills::priors
