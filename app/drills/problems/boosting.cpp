#include "core/tree/boosting.h"
#include "app/drills/problems/stumps.h"

#include <cmath>

namespace sentei::drills::boosting_problems {

SENTEI_TRANSLATION_CONTEXT(BoostingProblems)

constexpr double rate = 0.5;

/// Four targets with a whole mean, whose two stumps are plain and split in different places.
Givens<Numbers> drawTargets(Random& random) {
    for (;;) {
        Numbers y = rescaled(drawWholes(random, 4, 1, 12), 2);
        if (std::fmod(total(y), 4) != 0 || !splitsPlainly(y)) {
            continue;
        }
        const double threshold = rankedCuts(y).front().threshold;
        Numbers rest = y;
        for (double x = 0; double& target : rest) {
            target -= rate * mean(leafTargets(y, threshold, ++x));
        }
        if (splitsPlainly(rest) && rankedCuts(rest).front().threshold != threshold) {
            return y;
        }
    }
}

/// The sums of squares that the thresholds leave, from left to right.
QString squaresByThreshold(const Numbers& residuals) {
    Numbers squares(3);
    for (const ThresholdGain& cut : rankedCuts(residuals)) {
        squares[static_cast<std::size_t>(cut.threshold) - 1] =
            4 * (covariance(residuals, residuals) - cut.gain);
    }
    return filled(
        tr("The residuals are $(%1)$. The thresholds 1.5, 2.5 and 3.5 leave the sums of squares %2, and the least wins."),
        residuals, squares);
}

Problem askTwoRounds(const Numbers& y) {
    const Sample sample = numberedRows(y);
    Boosting model(sample, {.rate = rate, .minLeaf = 1, .leaves = 2});
    model.growTo(2);
    const double firstCut = model.tree(0).nodes[0].split.threshold;
    Problem problem{
        .prompt = tr(
            "Gradient boosting for squared error is run on these four rows, with the learning rate $ν = 0.5$. It starts from the best constant $f₀$. Each round fits a stump $h$ to the residuals, and adds $νh$. A threshold is midway between two neighbouring values of $x$."),
        .figures = {rowsFigure({sample.features.columns[0], sample.target})},
        .showMe =
            onSample(sample, {{"rounds", 2.0}, {"leaves", 2.0}, {"rate", rate}, {"min_leaf", 1.0}}, {})};
    const Worked start = addPart(problem, {.prompt = tr("What is $f₀$?"),
                                           .hints = {tr("Which constant has the least squared error?")},
                                           .formula = "f₀",
                                           .working = sumOf(y) / 4,
                                           .answer = model.start()[0],
                                           .slips = {{median(y), "leaf-median"}},
                                           .explanation = tr("The mean minimises squared error.")});
    const QString tryAll = tr(
        "Try all three thresholds on the residuals, and keep the one that leaves the least sum of squares.");
    const double rightMean = mean(leafTargets(y, firstCut, 4));
    const Worked leaf = addPart(
        problem,
        {.prompt = tr("What is the first stump’s value at $x = 4$, before the learning rate is applied?"),
         .marks = 2,
         .hints = {tryAll, tr("A leaf’s value is the mean of its residuals.")},
         .formula = "h₁(4)",
         .working = rightMean - start,
         .answer = model.tree(0).nodes[2].value,
         .slips = {{rightMean, "boosting-taken-for-bagging"}},
         .explanation = squaresByThreshold(model.residuals(0)[0]) + u'\n' +
                        tr("The right leaf’s value is the mean of its targets, less $f₀$.")});
    const Worked last =
        addPart(problem, {.prompt = tr("What is the residual at $x = 4$ after the first round?"),
                          .hints = {tr("The model is now $f₁ = f₀ + νh₁$.")},
                          .formula = "y − f₁(4)",
                          .working = y[3] - (start + rate * leaf),
                          .answer = model.residuals(1)[0][3],
                          .slips = {{y[3] - start - leaf, "rate-left-out"}}});
    std::vector<Worked> residuals(4, last);
    for (int x = 1; x < 4; ++x) {
        residuals[x - 1] =
            y[x - 1] - start - rate * (x < firstCut ? mean(leafTargets(y, firstCut, x)) - start : leaf);
    }
    const Worked cut = addPart(
        problem,
        {.prompt = tr("What is the second stump’s threshold?"),
         .marks = 2,
         .hints = {tr("Update all four residuals first."), tryAll},
         .formula = "t",
         .working = Worked(residuals, [](const Numbers& each) { return rankedCuts(each).front().threshold; }),
         .answer = model.tree(1).nodes[0].split.threshold,
         .slips = {{firstCut, "boosting-step-misread"}},
         .explanation = squaresByThreshold(model.residuals(1)[0])});
    addPart(problem, {.prompt = tr("What does the model predict at $x = 4$ after two rounds?"),
                      .hints = {tr("A leaf’s value is the mean of its residuals.")},
                      .formula = "f₂(4) = f₁(4) + νh₂(4)",
                      .working = resultOf(y[3] - last) + rate * leafMean(residuals, cut, 4),
                      .answer = model.predict(sample.features, 2)[3],
                      .slips = {{y[3] - last + leafMean(residuals, cut, 4), "rate-left-out"}}});
    const Worked squares = sumOver(4, [&](std::size_t row) {
        return squareOf(
            resultOf(residuals[row] - rate * leafMean(residuals, cut, static_cast<double>(row + 1))));
    });
    addPart(problem,
            {.prompt = tr("What is the mean squared error on the four rows after two rounds?"),
             .marks = 2,
             .hints = {tr("Each residual falls by $ν$ times the value of its leaf in the second stump.")},
             .formula = "MSE",
             .working = squares / 4,
             .answer = model.errors(sample)[2],
             .slips = {{squares, "leaf-errors-not-averaged"}},
             .explanation = filled(tr("The residuals are now $(%1)$."), model.residuals(2)[0]),
             .readout = "train_error"});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("two-rounds-of-boosting", drawTargets, askTwoRounds)};
}

} // namespace sentei::drills::boosting_problems
