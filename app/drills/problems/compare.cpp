#include "app/drills/problem_toolkit.h"
#include "core/compare/comparison.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::compare_problems {

SENTEI_TRANSLATION_CONTEXT(CompareProblems)

/// Two models' errors on five folds, which vary far more than their differences do.
Givens<Numbers, Numbers> drawErrors(Random& random) {
    const Numbers steps{-3, -1, 0, 1, 3};
    const Numbers hardness = shuffled(random, steps);
    const Numbers luck = shuffled(random, steps);
    const int spread = between(random, 3, 6);
    const Numbers first = rescaled(hardness, spread, between(random, 30, 50));
    const double unit = oneOf(random, {0.5, 1.0, 2.0});
    const int sign = drawSign(random);
    return {first, plusMultiple(first, unit, rescaled(luck, 1, sign * oneOf(random, {1.0, 1.5, 3.0, 4.0})))};
}

Problem askPaired(const Numbers& first, const Numbers& second) {
    const Numbers gaps = plusMultiple(second, -1, first);
    const FoldMean paired = pairedGap(equalFolds(second), equalFolds(first));
    const double own = meanOverFolds(equalFolds(first)).standardError;
    const auto varianceOfMean = [](const Numbers& numbers) {
        return sumOfSquares(centredOnMean(numbers)) / (Worked(5) * 4);
    };
    const QString ofMean =
        tr("The standard error of a mean of $K$ numbers is their standard deviation over $√K$.");
    Problem problem{
        .prompt = tr(
            "Models A and B are scored on the same $K = 5$ folds, which are of equal size. The table gives their mean squared errors. Take variances between folds over $K − 1$."),
        .figures = {gridFigure(tr("Error by fold"), {gridLine(tr("Fold"), {1, 2, 3, 4, 5}),
                                                     gridLine("A", first), gridLine("B", second)})}};
    addPart(problem, {.prompt = tr("What is the standard error of A’s cross-validated error?"),
                      .marks = 2,
                      .hints = {ofMean},
                      .formula = "SE = √(Σ(eₖ − ē)² / (K(K − 1)))",
                      .working = rootOf(varianceOfMean(first)),
                      .answer = own,
                      .slips = {{own * std::sqrt(5), "deviation-for-standard-error"},
                                {own * own, "variance-for-deviation"}},
                      .explanation = filled(tr("A’s mean error is $ē = %1$."), total(first) / 5)});
    const Worked difference = addPart(problem, {.prompt = tr("What is the mean of B’s error less A’s?"),
                                                .hints = {tr("Subtract fold by fold, and keep the signs.")},
                                                .formula = "d",
                                                .working = sumOf(gaps) / 5,
                                                .answer = paired.mean,
                                                .slips = {{total(gaps), "sum-mean-swapped"}}});
    const Worked error = addPart(
        problem,
        {.prompt = tr("What is the standard error of that mean difference?"),
         .marks = 2,
         .hints = {tr("The folds are the same for both models, so work with the five differences."), ofMean},
         .formula = "SE",
         .working = rootOf(varianceOfMean(gaps)),
         .answer = paired.standardError,
         .slips = {{rootOf(varianceOfMean(first) + varianceOfMean(second)), "pairing-ignored"},
                   {paired.standardError * std::sqrt(5), "deviation-for-standard-error"}},
         .explanation = tr("What makes a fold hard for both models cancels in the differences.")});
    const Worked distance = addPart(
        problem, {.prompt = tr("How many of its standard errors is the mean difference away from 0?"),
                  .hints = {tr("Use the standard error of the difference, not that of either model.")},
                  .formula = "|d|/SE",
                  .working = sizeOf(difference) / error,
                  .slips = {{sizeOf(difference) / own, "pairing-ignored"}}});
    addChoicePart(
        problem,
        {.prompt =
             tr("A lead counts as clear when it is over two standard errors. What do these folds show?"),
         .hints = {tr("The sign of the difference tells which model leads. A lower error is better.")},
         .choices = {tr("A leads, but not clearly"), tr("B leads, but not clearly"), tr("A leads clearly"),
                     tr("B leads clearly")},
         .right = (paired.mean < 0 ? 1 : 0) + (distance.value() > 2 ? 2 : 0),
         .mistake = "paired-gap-misread",
         .solution = filled(
             tr("Model %1 has the lower mean error. Its lead over its standard error is %2, to be compared with 2."),
             QString(paired.mean < 0 ? "B" : "A"), distance.value())});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("two-models-on-folds", drawErrors, askPaired)};
}

} // namespace sentei::drills::compare_problems
