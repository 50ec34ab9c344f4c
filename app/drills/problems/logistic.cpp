#include "app/drills/problem_toolkit.h"
#include "core/data/class_scores.h"
#include "core/linear/logistic_problem.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::logistic_problems {

SENTEI_TRANSLATION_CONTEXT(LogisticProblems)

/// The negative and the positive rows at x = 0, and at x = 1. No count has a prime factor above 5.
Givens<Numbers, Numbers> drawGroups(Random& random) {
    const auto drawGroup = [&] {
        return shuffled(random, oneOf<Numbers>(random, {{2, 8}, {4, 6}, {5, 15}, {4, 16}, {8, 12}}));
    };
    return {drawGroup(), drawGroup()};
}

Problem askOdds(const Numbers& without, const Numbers& with) {
    const Worked baseOdds = Worked(without[1]) / without[0];
    const Worked odds = Worked(with[1]) / with[0];
    if (std::abs(std::log(odds.value() / baseOdds.value())) < 1) {
        return {};
    }
    Sample sample = groupedClasses({without, with});
    sample.features.columns[0].values = rescaled(sample.features.columns[0].values, 1, -1);
    const LogisticProblem fits(sample);
    const LogisticModel model = fits.fit();
    const double nullDeviance = std::round(100 * fits.nullDeviance()) / 100;
    Problem problem{
        .prompt = tr(
            "The logistic regression $ln(p/(1 − p)) = w₀ + w₁x$ is fitted to these rows by maximum likelihood, where $p$ is the probability of the positive class. Take $ln(2) = 0.69315$, $ln(3) = 1.09861$ and $ln(5) = 1.60944$."),
        .figures = {gridFigure(
            tr("Rows by class"),
            {{{}, tr("negative"), tr("positive")}, gridLine("x = 0", without), gridLine("x = 1", with)})},
        .showMe = onSample(sample, {}, {})};
    const Worked ratio = addPart(
        problem, {.prompt = tr("What is the odds ratio of the positive class, for $x = 1$ against $x = 0$?"),
                  .hints = {tr("A group’s odds are its positive rows over its negative rows.")},
                  .working = Worked(with[1]) * without[0] / (Worked(with[0]) * without[1]),
                  .slips = {{with[1] / total(with) / (without[1] / total(without)), "probability-for-odds"}},
                  .explanation = filled(tr("The odds are $%1$ at $x = 1$, and $%2$ at $x = 0$."), odds.text(),
                                        baseOdds.text()),
                  .readout = "odds_ratio"});
    const QString saturated =
        tr("With two coefficients for two groups, the fitted probabilities equal the groups’ own shares.");
    addPart(problem, {.prompt = tr("What is $ŵ₀$?"),
                      .marks = 2,
                      .hints = {saturated, tr("Put $x = 0$ into the model.")},
                      .formula = "ŵ₀",
                      .working = lnOf(baseOdds),
                      .answer = model.intercept(),
                      .slips = {{lnOf(without[1] / total(without)), "probability-for-odds"},
                                {baseOdds, "logistic-scale-misread"}},
                      .explanation = tr("The intercept is the log-odds at $x = 0$.")});
    addPart(problem, {.prompt = tr("What is $ŵ₁$?"),
                      .hints = {tr("Subtract the log-odds at $x = 0$ from those at $x = 1$.")},
                      .formula = "ŵ₁",
                      .working = lnOf(ratio),
                      .answer = model.coefficients()[0],
                      .slips = {{ratio, "log-odds-for-odds"}, {lnOf(odds), "logistic-fit-misread"}},
                      .explanation = tr("The coefficient is the logarithm of the odds ratio.")});
    const Worked logLikelihood = sumOver(4, [&](std::size_t cell) {
        const Numbers& group = cell < 2 ? without : with;
        return group[cell % 2] * lnOf(group[cell % 2] / total(group));
    });
    const Worked deviance = addPart(
        problem,
        {.prompt = tr("What is the fit’s deviance, −2 times its log-likelihood over the single rows?"),
         .marks = 3,
         .hints = {saturated, tr("Each row adds the logarithm of the probability of its own class.")},
         .formula = "D",
         .working = -2 * logLikelihood,
         .answer = model.deviance(),
         .slips = {{-1 * logLikelihood, "deviance-factor-dropped"},
                   {logLikelihood, "deviance-factor-dropped"}},
         .explanation = saturated});
    addPart(
        problem,
        {.prompt = filled(
             tr("With the intercept alone, the deviance is %1. What is the likelihood-ratio statistic for the hypothesis $w₁ = 0$?"),
             nullDeviance),
         .hints = {tr("It is twice the gain in log-likelihood, and a deviance already holds that factor.")},
         .working = nullDeviance - deviance,
         .slips = {{2 * (nullDeviance - deviance), "deviance-factor-dropped"}},
         .explanation = tr(
             "The statistic is the fall in deviance. It is compared with $χ²$ on 1 degree of freedom, whose upper 5% point is 3.841.")});
    return problem;
}

/// Which of ten rows are positive, by falling score, and the costs of a false positive and a false negative.
Givens<Numbers, Numbers> drawRanking(Random& random) {
    const auto halves =
        oneOf<std::array<Numbers, 2>>(random, {{Numbers{1, 1, 1, 0, 0}, Numbers{1, 0, 0, 0, 0}},
                                               {Numbers{1, 1, 1, 1, 0}, Numbers{1, 1, 0, 0, 0}},
                                               {Numbers{1, 1, 1, 0, 0}, Numbers{1, 1, 0, 0, 0}}});
    Numbers classes = shuffled(random, halves[0]);
    std::ranges::copy(shuffled(random, halves[1]), std::back_inserter(classes));
    return {classes, oneOf<Numbers>(random, {{1, 4}, {2, 3}, {2, 8}, {3, 7}, {1, 9}})};
}

Problem askRanking(const Numbers& classes, const Numbers& costs) {
    const Numbers scores = rescaled({9, 8, 7, 6, 5, 4, 3, 2, 1, 0}, 0.1, 0.05);
    const Column target{"y", classes, {"0", "1"}};
    const Outcomes usual = outcomesAt(target, scores, 0.5);
    const Worked positives = usual.positives();
    const Worked negatives = usual.negatives();
    Numbers beaten;
    for (auto row = classes.begin(); row != classes.end(); ++row) {
        if (*row == 1) {
            beaten.push_back(static_cast<double>(std::count(row, classes.end(), 0.0)));
        }
    }
    const double area = areaUnder(rocCurve(target, scores));
    if (area < 0.59) {
        return {};
    }
    Problem problem{
        .prompt = filled(
            tr("A classifier gives ten rows these probabilities $p$ of being positive, which is $y = 1$. A row is called positive when $p$ is above a threshold. A false positive costs %1, and a false negative %2."),
            costs[0], costs[1]),
        .figures = {gridFigure(tr("Probabilities and classes"),
                               {gridLine("p", scores), gridLine("y", classes)})},
        .showMe =
            onSample({{{{"p", scores}}}, {"y", classes, {"A", "B"}}}, {{"view", QString("threshold")}}, {})};
    const Worked recall =
        addPart(problem, {.prompt = tr("At the threshold 0.5, what is the true positive rate?"),
                          .hints = {tr("Look only at the rows that are truly positive.")},
                          .formula = "TPR = TP/(TP + FN)",
                          .working = usual.truePositives / positives,
                          .answer = usual.recall(),
                          .slips = {{usual.precision(), "confusion-margin-swapped"},
                                    {usual.accuracy(), "accuracy-for-rate"}}});
    const Worked alarms =
        addPart(problem, {.prompt = tr("At the same threshold, what is the false positive rate?"),
                          .hints = {tr("Look only at the rows that are truly negative.")},
                          .formula = "FPR = FP/(FP + TN)",
                          .working = usual.falsePositives / negatives,
                          .answer = 1 - usual.specificity(),
                          .slips = {{1 - usual.precision(), "confusion-margin-swapped"}}});
    addPart(
        problem,
        {.prompt = tr("What is the area under the ROC curve?"),
         .marks = 2,
         .hints = {tr(
             "It is the share of the pairs of a positive and a negative row in which the positive has the higher $p$.")},
         .formula = "AUC",
         .working = sumOf(beaten) / (positives * negatives),
         .answer = area,
         .slips = {{usual.accuracy(), "accuracy-for-rate"}},
         .explanation =
             tr("For each positive row, count the negative rows with a lower $p$. Divide by all the pairs."),
         .readout = "auc"});
    const Worked missed = resultOf(positives * (1 - recall));
    const Worked raised = resultOf(negatives * alarms);
    const QString count =
        tr("Count the false positives and the false negatives, and multiply each by its cost.");
    addPart(problem, {.prompt = tr("What is the total cost of the errors at the threshold 0.5?"),
                      .hints = {count},
                      .working = costs[0] * raised + costs[1] * missed,
                      .slips = {{costs[1] * raised + costs[0] * missed, "error-costs-swapped"}},
                      .explanation = filled(tr("Here $FP = %1$ and $FN = %2$."), usual.falsePositives,
                                            usual.falseNegatives)});
    const Worked threshold = addPart(
        problem,
        {.prompt = tr("If each $p$ is the true probability, which threshold gives the least expected cost?"),
         .marks = 2,
         .hints =
             {tr("Calling a row positive is wrong with probability $1 − p$, and calling it negative with probability $p$."),
              tr("Find the $p$ at which the two expected costs are equal.")},
         .formula = "t = c_FP / (c_FP + c_FN)",
         .working = costs[0] / sumOf(costs),
         .slips = {{costs[1] / total(costs), "error-costs-swapped"},
                   {costs[0] / costs[1], "probability-for-odds"}}});
    const auto errorsAt = [&](int Outcomes::* kind) {
        return Worked({threshold},
                      [=](const Numbers& cut) { return outcomesAt(target, scores, cut[0]).*kind; });
    };
    const Worked falsePositives = errorsAt(&Outcomes::falsePositives);
    const Worked falseNegatives = errorsAt(&Outcomes::falseNegatives);
    addPart(problem,
            {.prompt = tr("What is the total cost of the errors on these ten rows at that threshold?"),
             .hints = {count},
             .working = costs[0] * falsePositives + costs[1] * falseNegatives,
             .slips = {{costs[1] * falsePositives + costs[0] * falseNegatives, "error-costs-swapped"}},
             .explanation = filled(tr("Here $FP = %1$ and $FN = %2$."), falsePositives.value(),
                                   falseNegatives.value())});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("odds-and-deviance", drawGroups, askOdds),
            makeProblemKind("roc-and-costs", drawRanking, askRanking)};
}

} // namespace sentei::drills::logistic_problems
