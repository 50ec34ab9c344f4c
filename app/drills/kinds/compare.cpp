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

/// The errors of the constant and of the line in four folds. Their gaps have a whole standard deviation.
Givens<Numbers, Numbers> drawFoldErrors(Random& random) {
    const auto offsets = oneOf<Numbers>(
        random, {{3, -1, -1, -1}, {-3, 1, 1, 1}, {6, -2, -2, -2}, {-6, 2, 2, 2}, {9, -3, -3, -3}});
    const int lead = between(random, 1, 7);
    Numbers ofConstant;
    Numbers ofLine;
    for (const int fold : random.permutation(4)) {
        ofLine.push_back(between(random, 8, 20));
        ofConstant.push_back(ofLine.back() + lead + offsets[fold]);
    }
    return {ofConstant, ofLine};
}

Question askPairedError(const Numbers& constantErrors, const Numbers& lineErrors) {
    const std::vector<FoldScore> ofConstant = equalFolds(constantErrors);
    const std::vector<FoldScore> ofLine = equalFolds(lineErrors);
    const FoldMean lead = pairedGap(ofConstant, ofLine);
    // A lead on the very limit has no plain verdict.
    if (std::abs(lead.mean / lead.standardError - 2) < 0.01) {
        return {};
    }

    std::vector<QStringList> table{{tr("fold")}, {tr("constant")}, {tr("line")}};
    Numbers differences;
    for (std::size_t fold = 0; fold < 4; ++fold) {
        table[0] << QString::number(fold + 1);
        table[1] << shown(constantErrors[fold]);
        table[2] << shown(lineErrors[fold]);
        differences.push_back(constantErrors[fold] - lineErrors[fold]);
    }
    const double spread = 2 * lead.standardError;

    const QString verdict =
        lead.isClear ? tr("The line leads by over two standard errors, so its lead is clear.")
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
                shown(differences), lead.mean, spread, lead.standardError) +
            u'\n' + verdict};
}

std::vector<Kind> kinds() {
    return {makeKind("error-of-the-constant", Form::Number, drawTargets, askBaseline),
            makeKind("paired-gap-error", Form::Number, drawFoldErrors, askPairedError, 2)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"compare-gap-se", tr("Standard error of a paired gap")}};
}

} // namespace sentei::drills::compare
