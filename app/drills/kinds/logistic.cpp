#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/data/class_scores.h"
#include "core/linear/logistic_problem.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::logistic {

SENTEI_TRANSLATION_CONTEXT(LogisticDrills)

enum class Measure { Precision, Recall, Specificity };

/// TP, FN, FP and TN, and which `Measure` to ask for. Most calls of either kind are right, so that a fit to
/// them makes the same calls.
Givens<int, int, int, int, int> drawOutcomes(Random& random) {
    return {between(random, 20, 45), between(random, 3, 18), between(random, 3, 18), between(random, 50, 90),
            random.below(3)};
}

ShowMe showOutcomes(const Outcomes& outcomes, const QString& readout) {
    return onSample(groupedClasses({{1.0 * outcomes.trueNegatives, 1.0 * outcomes.falseNegatives},
                                    {1.0 * outcomes.falsePositives, 1.0 * outcomes.truePositives}}),
                    {{"view", QString("threshold")}}, readout);
}

Question askMeasure(int tp, int fn, int fp, int tn, int which) {
    const Outcomes outcomes{
        .truePositives = tp, .falsePositives = fp, .falseNegatives = fn, .trueNegatives = tn};

    const auto question = [&](const QString& prompt, double answer, double confusedWith,
                              const QString& solution, const QString& readout) {
        return withoutHarmlessSlips(
            {.prompt = prompt,
             .figures = {gridFigure(tr("Confusion matrix"),
                                    {{{}, tr("called positive"), tr("called negative")},
                                     {tr("truly positive"), shown(tp), shown(fn)},
                                     {tr("truly negative"), shown(fp), shown(tn)}})},
             .answer = answer,
             .slips = {{confusedWith, "confusion-margin-swapped"},
                       {outcomes.accuracy(), "accuracy-for-rate"}},
             .solution = solution,
             .showMe = showOutcomes(outcomes, readout)});
    };
    if (static_cast<Measure>(which) == Measure::Precision) {
        return question(
            tr("What is this classifier’s precision, from 0 to 1?"), outcomes.precision(), outcomes.recall(),
            filled(
                tr("Precision is the share of the rows called positive that are: $TP/(TP + FP) = %1/(%1 + %2) = %3$."),
                tp, fp, outcomes.precision()),
            "precision");
    }
    if (static_cast<Measure>(which) == Measure::Recall) {
        return question(
            tr("What is this classifier’s recall (sensitivity), from 0 to 1?"), outcomes.recall(),
            outcomes.precision(),
            filled(
                tr("Recall is the share of the positive rows that are found: $TP/(TP + FN) = %1/(%1 + %2) = %3$."),
                tp, fn, outcomes.recall()),
            "recall");
    }
    return question(
        tr("What is this classifier’s specificity, from 0 to 1?"), outcomes.specificity(),
        1.0 * tn / (tn + fn),
        filled(
            tr("Specificity is the share of the negative rows that are called so: $TN/(TN + FP) = %1/(%1 + %2) = %3$."),
            tn, fp, outcomes.specificity()),
        "specificity");
}

/// The positive and the negative rows at x = 1, and then at x = 2.
Givens<double, double, double, double> drawGroups(Random& random) {
    return {oneOf(random, {2, 4, 5, 10}), oneOf(random, {10, 20}), oneOf(random, {6, 9, 12, 15, 18}),
            oneOf(random, {3, 6, 12})};
}

Question askOddsRatio(double firstYes, double firstNo, double secondYes, double secondNo) {
    const Sample rows = groupedClasses({{firstNo, firstYes}, {secondNo, secondYes}});
    const double slope = LogisticProblem(rows).fit().coefficients().front();
    if (std::abs(slope) < 0.1) {
        return {};
    }
    const double answer = std::exp(slope);
    const double ratioOfShares = secondYes / (secondYes + secondNo) / (firstYes / (firstYes + firstNo));
    return withoutHarmlessSlips(
        {.prompt = tr(
             "Logistic regression, $log(p/(1 − p)) = w₀ + w₁x$, is fitted to these counts. What is $exp(w₁)$, the odds ratio for one unit of $x$?"),
         .figures = {gridFigure(tr("Rows by class"), {{"x", tr("positive"), tr("negative")},
                                                      {"1", shown(firstYes), shown(firstNo)},
                                                      {"2", shown(secondYes), shown(secondNo)}})},
         .answer = answer,
         .slips = {{ratioOfShares, "probability-for-odds"}, {slope, "log-odds-for-odds"}},
         .solution = filled(
             tr("With two values of $x$, the fit matches each one’s odds: $%1/%2 = %3$ at $x = 1$, and $%4/%5 = %6$ at $x = 2$. Their ratio is $%6/%3 = %7$."),
             firstYes, firstNo, firstYes / firstNo, secondYes, secondNo, secondYes / secondNo, answer),
         .showMe = onSample(rows, {}, "odds_ratio")});
}

/// The scores of three positive rows and of four negative ones.
Givens<Numbers, Numbers> drawScores(Random& random) {
    Numbers positive{drawTenths(random, 3, 6), drawTenths(random, 5, 8), drawTenths(random, 7, 9)};
    Numbers negative{drawTenths(random, 1, 3), drawTenths(random, 2, 4), drawTenths(random, 3, 6),
                     drawTenths(random, 5, 8)};
    std::ranges::sort(positive);
    std::ranges::sort(negative);
    return {positive, negative};
}

Question askAuc(const Numbers& positive, const Numbers& negative) {
    Sample rows{.features = {{{"score", negative}}}, .target = {"y", Numbers(negative.size()), {"A", "B"}}};
    Numbers& scores = rows.features.columns[0].values;
    scores.insert(scores.end(), positive.begin(), positive.end());
    rows.target.values.resize(scores.size(), 1);
    double inOrder = 0;
    double tied = 0;
    for (const double score : positive) {
        inOrder +=
            static_cast<double>(std::ranges::count_if(negative, [&](double other) { return other < score; }));
        tied += static_cast<double>(std::ranges::count(negative, score));
    }
    // The lab ranks by a fit to the scores, which keeps their order only if it rises.
    if (total(positive) / 3 < total(negative) / 4 + 0.01) {
        return {};
    }
    const auto pairs = static_cast<double>(positive.size() * negative.size());
    const double answer = areaUnder(rocCurve(rows.target, scores));
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("A classifier gives the positive rows the scores $%1$, and the negative rows $%2$. What is its AUC?"),
             positive, negative),
         .answer = answer,
         .slips = {{outcomesAt(rows.target, scores, 0.5).accuracy(), "accuracy-for-rate"},
                   {inOrder / pairs, "auc-ties-dropped"}},
         .solution = filled(
             tr("Of the %1 pairs of a positive and a negative row, the positive scores higher in $%2$ and ties in $%3$. A tie counts one half, so the AUC is $(%2 + %3/2)/%1 = %4$."),
             pairs, inOrder, tied, answer),
         .showMe = onSample(rows, {{"view", QString("threshold")}}, "auc")});
}

// Reading programs' output.

Question askDeviance(double firstYes, double firstNo, double secondYes, double secondNo) {
    const Sample rows = groupedClasses({{firstNo, firstYes}, {secondNo, secondYes}});
    const LogisticProblem problem(rows);
    const LogisticModel model = problem.fit();
    if (std::abs(model.coefficients().front()) < 0.5 || std::abs(model.intercept()) < 0.1) {
        return {};
    }
    const double deviance = model.deviance();
    const double aic = deviance + 4;
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("This is part of R’s `summary(glm(y ~ x, family = binomial))`, where each `y` is 0 or 1. What is the missing residual deviance?\n%1"),
             glmSummaryButDeviance(problem.waldTable(model), problem.nullDeviance(), aic,
                                   static_cast<int>(rows.target.values.size()))),
         .answer = deviance,
         .slips = {{aic - 2, "parameter-count-in-aic"},
                   {aic + 4, "criterion-misread"},
                   {aic - 6, "parameter-count-in-aic"}},
         .solution = filled(
             tr("For a target of 0 or 1 the deviance is $−2 ln L$, and AIC adds 2 for each coefficient, the intercept too. So the deviance is $%1 − 2 × 2 = %2$."),
             shown(aic, 5), shown(deviance, 5)),
         .showMe = onSample(rows, {}, "deviance")});
}

/// TP, FN, FP and TN, such that both recalls are whole tenths.
Givens<int, int, int, int> drawReport(Random& random) {
    const int positives = 10 * between(random, 2, 5);
    const int negatives = 10 * between(random, 3, 8);
    const int missed = positives / 10 * between(random, 1, 4);
    const int alarms = negatives / 10 * between(random, 1, 3);
    return {positives - missed, missed, alarms, negatives - alarms};
}

Question askReportedPrecision(int tp, int fn, int fp, int tn) {
    // A fit to these rows must make the same calls.
    if (tp <= fp || tn <= fn) {
        return {};
    }
    const Outcomes outcomes{
        .truePositives = tp, .falsePositives = fp, .falseNegatives = fn, .trueNegatives = tn};
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("This is the top of scikit-learn’s `classification_report`, and its recalls are exact. What is the missing precision, to three significant digits?\n%1"),
             reportButPrecision(outcomes)),
         .answer = outcomes.precision(),
         .slips = {{outcomes.recall(), "confusion-margin-swapped"},
                   {outcomes.accuracy(), "accuracy-for-rate"},
                   {outcomes.recall() / (outcomes.recall() + 1 - outcomes.specificity()), "support-ignored"}},
         .solution = filled(
             tr("`support` counts the rows that truly have each class. Taking B as positive, $TP = %1 × %2 = %3$, and $FP = (1 − %4) × %5 = %6$. So the precision is $%3/(%3 + %6) = %7$."),
             outcomes.recall(), tp + fn, tp, outcomes.specificity(), tn + fp, fp, outcomes.precision()),
         .showMe = showOutcomes(outcomes, "precision")});
}

std::vector<Kind> kinds() {
    return {makeKind("confusion-measure", Form::Number, drawOutcomes, askMeasure),
            makeKind("odds-ratio", Form::Number, drawGroups, askOddsRatio),
            makeKind("auc-from-scores", Form::Number, drawScores, askAuc),
            makeKind("r-glm-output", Form::Number, drawGroups, askDeviance),
            makeKind("sklearn-report", Form::Number, drawReport, askReportedPrecision)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"logistic-curve", tr("Logistic regression")},
            {"logistic-log-odds", tr("Its log-odds")},
            {"logistic-precision", tr("Precision")},
            {"logistic-recall", tr("Recall (sensitivity)")},
            {"logistic-specificity", tr("Specificity")}};
}

} // namespace sentei::drills::logistic
