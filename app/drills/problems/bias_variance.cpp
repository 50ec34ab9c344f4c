#include "app/drills/problem_toolkit.h"
#include "core/data/moments.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::bias_variance_problems {

SENTEI_TRANSLATION_CONTEXT(BiasVarianceProblems)

/// Five predictions with a whole mean above the truth, the truth, σ, and a factor to shrink by.
Givens<Numbers, double, double, double> drawPredictions(Random& random) {
    const int truth = between(random, 5, 12);
    const auto offsets =
        oneOf<Numbers>(random, {{-3, -1, 0, 1, 3}, {-4, -2, 1, 2, 3}, {-3, -2, -1, 2, 4}, {-4, -3, 0, 3, 4}});
    const int bias = oneOf(random, {-2, 2, 3});
    return {shuffled(random, rescaled(offsets, 1, truth + bias)), truth, between(random, 2, 3),
            oneOf(random, {0.5, 0.8})};
}

Problem askDecomposition(const Numbers& predictions, double truth, double sigma, double factor) {
    const Worked noise = squareOf(sigma);
    Problem problem{
        .prompt = filled(
            tr("At a point $x₀$, $y = f(x₀) + ε$, where $f(x₀) = %1$ and the noise has mean 0 and standard deviation $σ = %2$. Depending on its training set, a model’s prediction $ŷ$ there takes one of five values, each with probability $1/5$: %3."),
            truth, sigma, predictions)};
    const Worked bias = addPart(problem, {.prompt = tr("What is the bias of $ŷ$, with its sign?"),
                                          .hints = {tr("Compare the mean prediction with the truth.")},
                                          .formula = "Bias = E(ŷ) − f(x₀)",
                                          .working = sumOf(predictions) / 5 - truth,
                                          .answer = mean(predictions) - truth,
                                          .slips = {{truth - mean(predictions), "error-parts-misread"}}});
    const Worked variance = addPart(
        problem, {.prompt = tr("What is the variance of $ŷ$?"),
                  .marks = 2,
                  .hints = {tr("Measure the predictions from their own mean, not from the truth.")},
                  .formula = "Var",
                  .working = sumOfSquares(centredOnMean(predictions)) / 5,
                  .answer = covariance(predictions, predictions),
                  .slips = {{sumOfSquares(rescaled(predictions, 1, -truth)) / 5, "error-parts-misread"},
                            {deviation(predictions), "variance-for-deviation"}},
                  .explanation = filled(tr("The variance is the mean squared distance from $E(ŷ) = %1$."),
                                        mean(predictions))});
    addPart(problem, {.prompt = tr("What is the expected squared error $E((y − ŷ)²)$ for a new $y$ at $x₀$?"),
                      .hints = {tr("The error has three parts, and no model can remove one of them.")},
                      .formula = "Err = Bias² + Var + σ²",
                      .working = squareOf(bias) + variance + noise,
                      .slips = {{squareOf(bias) + variance, "noise-left-out"},
                                {squareOf(bias) + variance + sigma, "variance-for-deviation"},
                                {bias + variance + noise, "error-parts-misread"}}});
    addPart(
        problem,
        {.prompt = tr(
             "Four such models are trained on independent training sets, and their predictions are averaged. What is the expected squared error now?"),
         .marks = 2,
         .hints = {tr("Decide which of the three parts averaging changes.")},
         .formula = "Err = Bias² + Var/4 + σ²",
         .working = squareOf(bias) + variance / 4 + noise,
         .slips = {{(squareOf(bias) + variance) / 4 + noise, "averaging-misjudged"},
                   {squareOf(bias) + variance / 4, "noise-left-out"}},
         .explanation = tr("Averaging leaves the bias and the noise as they were.")});
    const Worked shrunkBias = squareOf(factor * (truth + bias) - truth);
    addPart(
        problem,
        {.prompt = filled(
             tr("Instead, one model’s prediction is shrunk to $%1ŷ$. What is the expected squared error of that?"),
             factor),
         .marks = 2,
         .hints = {tr("Find the new mean prediction, and from it the new bias."),
                   tr("For a constant $c$, $Var(cŷ) = c²Var(ŷ)$.")},
         .formula = "Err",
         .working = shrunkBias + squareOf(factor) * variance + noise,
         .slips = {{shrunkBias + factor * variance + noise, "variance-for-deviation"},
                   {squareOf(factor) * (squareOf(bias) + variance) + noise, "error-parts-misread"}},
         .explanation =
             tr("Shrinking multiplies the mean prediction by the factor, and the variance by its square.")});
    return problem;
}

/// The errors of degrees 1 to 5, the degree at which they are least, and that degree's errors by fold.
Givens<Numbers, int, Numbers> drawFolds(Random& random) {
    const int best = between(random, 3, 5);
    Numbers errors(5, 2.0 * between(random, 10, 20));
    for (int degree = best - 1; degree >= 1; --degree) {
        errors[degree - 1] = errors[degree] + drawTenths(random, 4, 22);
    }
    for (int degree = best + 1; degree <= 5; ++degree) {
        errors[degree - 1] = errors[degree - 2] + drawTenths(random, 4, 22);
    }
    const Numbers offsets = shuffled(random, {-3, -1, 0, 1, 3});
    return {errors, best, rescaled(offsets, oneOf(random, {1.5, 2.0, 3.0}), errors[best - 1])};
}

Problem askFolds(const Numbers& errors, int best, const Numbers& folds) {
    QStringList known = gridLine(tr("CV error"), errors);
    known[best] = "?";
    Problem problem{
        .prompt = filled(
            tr("Polynomials of degrees 1 to 5 are compared by 5-fold cross-validation, with folds of equal size. The table lacks the result for degree %1, whose mean squared errors on the five folds are %2."),
            best, folds),
        .figures = {gridFigure(tr("Cross-validation by degree"),
                               {gridLine(tr("Degree"), {1, 2, 3, 4, 5}), known})},
        .showMe = {{{"view", QString("folds")}, {"folds", 5.0}, {"degree", 1.0 * best}}}};
    const Worked error = addPart(problem, {.prompt = tr("What is the missing cross-validated error?"),
                                           .hints = {tr("Every fold counts equally.")},
                                           .formula = "CV",
                                           .working = sumOf(folds) / 5,
                                           .answer = mean(folds),
                                           .slips = {{std::ranges::min(folds), "best-fold-reported"},
                                                     {total(folds), "sum-mean-swapped"}}});
    const Worked squares = sumOfSquares(centredOnMean(folds));
    const Worked spread =
        addPart(problem, {.prompt = tr("What is its standard error? Take the folds’ variance over $K − 1$."),
                          .marks = 2,
                          .hints = {tr("It is the standard error of a mean of $K$ numbers.")},
                          .formula = "SE = √(Σ(eₖ − CV)² / (K(K − 1)))",
                          .working = rootOf(squares / (Worked(5) * 4)),
                          .slips = {{rootOf(squares / 4), "deviation-for-standard-error"},
                                    {squares / 20, "variance-for-deviation"}}});
    const Worked bar = addPart(
        problem,
        {.prompt = tr("What is the highest cross-validated error that the one-standard-error rule accepts?"),
         .hints = {tr("Start from the model whose error is least.")},
         .working = error + spread,
         .slips = {{error - spread, "one-se-side-mistaken"}},
         .explanation =
             filled(tr("Degree %1 has the least error, and the rule allows one of its standard errors more."),
                    best)});
    const auto simplestUnder = [errors, best](const Numbers& limit) {
        const auto found = std::ranges::find_if(errors, [&](double each) { return each <= limit[0]; });
        return std::min<double>(best, static_cast<double>(found - errors.begin() + 1));
    };
    const Worked chosen = addPart(
        problem, {.prompt = tr("Which degree does the one-standard-error rule choose?"),
                  .marks = 2,
                  .hints = {tr("Of the models within that limit, the rule prefers the simplest.")},
                  .formula = "d",
                  .working = Worked({bar}, simplestUnder),
                  .slips = {{best, "one-se-side-mistaken"}},
                  .explanation = filled(tr("The rule takes the lowest degree whose error is at most %1."),
                                        bar.value())});
    const bool isOnBar =
        std::ranges::any_of(errors, [&](double each) { return std::abs(each - bar.value()) < 0.05; });
    return isOnBar || chosen.value() == best ? Problem() : problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("error-decomposed", drawPredictions, askDecomposition),
            makeProblemKind("folds-to-one-se-rule", drawFolds, askFolds)};
}

} // namespace sentei::drills::bias_variance_problems
