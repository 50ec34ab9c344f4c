#include "core/linear/bias_variance.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::bias_variance {

SENTEI_TRANSLATION_CONTEXT(BiasVarianceDrills)

/// The lab's errors are stated to two decimals, to be worked by hand.
double inHundredths(double error) {
    return std::round(100 * error) / 100;
}

Givens<ErrorParts, GeneratorOptions, int> drawParts(Random& random) {
    const int degree = between(random, 1, 3);
    const GeneratorOptions options = drawCurveOptions(random, 10);
    RefitStudy study(TrueCurve::Sine, options, {degree, {0}});
    while (study.refitCount() < refitsPerStudy) {
        study.addRefit();
    }
    const ErrorParts parts = study.errors().front();
    return {{inHundredths(parts.biasSquared), inHundredths(parts.variance), parts.noise}, options, degree};
}

Question askExpectedError(const ErrorParts& parts, const GeneratorOptions& options, int degree) {
    const double withoutNoise = parts.biasSquared + parts.variance;

    return {
        .prompt = filled(
            tr("Over many samples, a model has squared bias $%1$ and variance $%2$. The noise has standard deviation $σ = %3$. What is its generalisation error, the expected squared error on a new point?"),
            parts.biasSquared, parts.variance, options.noise),
        .answer = parts.expected(),
        .slips = {{withoutNoise, "noise-left-out"}, {withoutNoise + options.noise, "variance-for-deviation"}},
        .solution = filled(
            tr("Add the squared bias, the variance and the noise’s variance $σ²$: $%1 + %2 + %3 = %4$."),
            parts.biasSquared, parts.variance, parts.noise, parts.expected()),
        .showMe = onCurve(options, degree, {}, "expected_error")};
}

Givens<Numbers, GeneratorOptions, int> drawFoldErrors(Random& random) {
    const int degree = between(random, 1, 3);
    const int count = between(random, 4, 5);
    const GeneratorOptions options = drawCurveOptions(random, 6 * count);
    const Sample sample = curveSample(TrueCurve::Sine, options);
    Numbers errors;
    std::ranges::transform(fitEachFold(sample, randomFolds(sample.target, count, options.seed), degree, 0),
                           std::back_inserter(errors),
                           [](const FoldFit& fold) { return inHundredths(fold.error); });
    return {errors, options, degree};
}

Question askFoldMean(const Numbers& errors, const GeneratorOptions& options, int degree) {
    const auto count = static_cast<double>(errors.size());
    const double answer = total(errors) / count;

    return {
        .prompt = filled(
            tr("In %1-fold cross-validation with folds of equal size, the mean squared errors on the held-out folds are $%2$. What is the cross-validated mean squared error?"),
            count, errors),
        .answer = answer,
        .slips = {{std::ranges::min(errors), "best-fold-reported"}, {answer * count, "sum-mean-swapped"}},
        .solution = filled(
            tr("Every row is held out once, and the folds are equal, so take their mean: $%1 / %2 = %3$."),
            total(errors), count, answer),
        .showMe = onCurve(options, degree, {{"view", QString("folds")}, {"folds", count}}, "cv_error")};
}

std::vector<Kind> kinds() {
    return {makeKind("expected-error-from-parts", Form::Number, drawParts, askExpectedError, 2),
            makeKind("cross-validated-error", Form::Number, drawFoldErrors, askFoldMean, 2)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"bias-variance", tr("Squared bias, variance and noise")},
            {"bias-variance-folds", tr("Cross-validation error, from each fold’s")}};
}

} // namespace sentei::drills::bias_variance
