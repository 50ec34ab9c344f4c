#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/compare/comparison.h"
#include "core/data/moments.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::compare {

SENTEI_TRANSLATION_CONTEXT(CompareDrills)

/// The model's score on each row, left out in turn.
std::vector<FoldScore> leftOutScores(ModelKind kind, const Sample& sample) {
    const Folds folds = foldsFromLabels(sample.features.columns.front().values);
    std::vector<FoldScore> scores(folds.count);
    for (int fold = 0; fold < folds.count; ++fold) {
        scores[fold] = scoreOnFold(kind, sample, folds.split(fold));
    }
    return scores;
}

Numbers errorsOf(const std::vector<FoldScore>& scores) {
    Numbers errors(scores.size());
    std::ranges::transform(scores, errors.begin(),
                           [](const FoldScore& score) { return static_cast<double>(score.error); });
    return errors;
}

/// Multiples of three, so that the mean of any three is whole.
Givens<Numbers> drawTargets(Random& random) {
    Numbers targets(4);
    for (double& target : targets) {
        target = 3 * between(random, 0, 6);
    }
    return {targets};
}

Question askBaseline(const Numbers& targets) {
    const Sample sample = numberedRows(targets);
    const std::vector<FoldScore> scores = leftOutScores(ModelKind::Constant, sample);
    const Numbers errors = errorsOf(scores);
    const double answer = meanOverFolds(scores).mean;
    Numbers predictions;
    for (const double target : targets) {
        predictions.push_back((total(targets) - target) / 3);
    }
    return {
        .prompt = filled(
            tr("A model is worth having only if it beats the constant, which predicts the mean of its training rows. Four rows have $y = %1$. What is the constant’s leave-one-out mean squared error?"),
            shown(targets)),
        .answer = answer,
        .slips = {{std::pow(deviation(targets), 2), "fitted-outside-the-fold"},
                  {total(errors), "sum-mean-swapped"}},
        .solution = filled(
            tr("Each row is predicted by the mean of the other three: $%1$. The mean squared error is $(%2) / 4 = %3$."),
            shown(predictions), shown(errors, " + "), answer),
        .showMe = onSample(sample, {}, "errors[0]")};
}

Givens<Numbers> drawRisingTargets(Random& random) {
    Numbers targets;
    const int slope = between(random, 1, 3);
    for (int row = 1; row <= 4; ++row) {
        targets.push_back(slope * row + between(random, 0, 3));
    }
    return {targets};
}

/// Of four folds of one size: the first model's errors, and then the second's.
double pairedErrorOfEight(const Numbers& errors) {
    Numbers differences;
    for (std::size_t fold = 0; fold < 4; ++fold) {
        differences.push_back(errors[fold] - errors[4 + fold]);
    }
    return deviation(differences) / std::sqrt(differences.size() - 1);
}

Question askPairedError(const Numbers& targets) {
    const Sample sample = numberedRows(targets);
    const std::vector<FoldScore> ofConstant = leftOutScores(ModelKind::Constant, sample);
    const std::vector<FoldScore> ofLine = leftOutScores(ModelKind::LeastSquares, sample);
    const FoldMean lead = pairedGap(ofConstant, ofLine);
    Numbers errors = errorsOf(ofConstant);
    std::ranges::copy(errorsOf(ofLine), std::back_inserter(errors));
    // A fold with no error looks like a misprint, and a lead on the very limit has no plain verdict.
    if (std::ranges::min(errors) < 1e-3 || lead.standardError < 0.1 ||
        std::abs(lead.mean / lead.standardError - 2) < 0.01) {
        return {};
    }
    const int digits = digitsFor(errors, pairedErrorOfEight);
    std::vector<QStringList> table{{tr("fold")}, {tr("constant")}, {tr("line")}};
    Numbers differences;
    for (std::size_t fold = 0; fold < 4; ++fold) {
        table[0] << QString::number(fold + 1);
        table[1] << shown(errors[fold], digits);
        table[2] << shown(errors[4 + fold], digits);
        differences.push_back(errors[fold] - errors[4 + fold]);
    }
    const double spread = 2 * lead.standardError;
    const int spreadDigits = digitsFor({spread}, [](const Numbers& printed) { return printed[0] / 2; });
    const QString verdict = lead.isClear
                                ? tr("The line leads by over two standard errors, so its lead is clear.")
                                : tr("The line does not lead by two standard errors, so it is no clear winner.");
    return {
        .prompt = tr(
            "Two models were scored on the same four folds of equal size. What is the standard error of the mean paired gap between their errors?"),
        .figures = {gridFigure(tr("Mean squared error in each fold"), table)},
        .answer = lead.standardError,
        .slips = {{std::hypot(meanOverFolds(ofConstant).standardError, meanOverFolds(ofLine).standardError),
                   "pairing-ignored"},
                  {spread, "deviation-for-standard-error"}},
        .solution =
            filled(
                tr("Constant less line, the gaps are $%1$, with a mean of $%2$. Their standard deviation, with the divisor $K − 1 = 3$, is $%3$. So the standard error is $%3 / √4 = %4$."),
                shown(differences), lead.mean, shown(spread, spreadDigits), lead.standardError) +
            u' ' + verdict,
        .showMe = onSample(sample, {}, "gain_ses[1]")};
}

std::vector<Kind> kinds() {
    return {makeKind("error-of-the-constant", Form::Number, drawTargets, askBaseline),
            makeKind("paired-gap-error", Form::Number, drawRisingTargets, askPairedError)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"compare-gap-se", tr("Standard error of a paired gap")}};
}

} // namespace sentei::drills::compare
