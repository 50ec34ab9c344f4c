#pragma once

#include "app/drills/toolkit.h"

namespace sentei {
struct CvCurve;
struct Outcomes;
struct PruningStep;
struct RegressionTable;
struct WaldTable;
} // namespace sentei

namespace sentei::drills {

// Code, and the output of other programs in their own layouts, as marked text.

QString listing(const QStringList& lines);

// A line of NumPy to complete.

/// "1, -0.5", with the minus that Python reads.
QString pythonNumbers(std::span<const double> numbers);
QString numpyArray(std::span<const double> numbers);
QString numpyMatrix(const Numbers& top, const Numbers& bottom);

/// A piece of an expression, and what a mistake puts in its place.
struct CodePart {
    QString right;
    QString wrong;
    QString mistake;
};

int drawSoundPart(Random& random);
/// `pattern` with its three parts in %1 to %3. `soundPart` is right in every choice, and the other two are
/// wrong in every combination, so that the right choice is no more like the rest than they are.
std::vector<Option> codeChoices(const QString& pattern, const std::array<CodePart, 3>& parts, int soundPart);

// Output. What a name leaves out after `But` is printed as a question mark. Features are x1, x2, …

/// R's `summary(lm(…))`, from its coefficients on.
QString lmSummaryButAdjusted(const RegressionTable& table);
/// R's `summary(glm(…))` for one feature, x.
QString glmSummaryButDeviance(const WaldTable& table, double nullDeviance, double aic, int rows);
/// rpart's `printcp` for a regression tree, from the root's error on.
QString cpTable(const std::vector<PruningStep>& steps, const CvCurve& cv, int rows);
/// The coefficients in statsmodels' `summary2()`.
QString olsTableButUpperLimit(const RegressionTable& table, int hidden);
/// The classes A and B in scikit-learn's `classification_report`. B is positive.
QString reportButPrecision(const Outcomes& outcomes);
/// scikit-learn's `export_text`: x1 at the first threshold, then x2 at each of the others.
QString exportedTree(const Numbers& thresholds, const Numbers& leaves);
/// How Python shows an array of numbers with one decimal, some of them negative.
QString printedArray(const Numbers& numbers);

} // namespace sentei::drills
