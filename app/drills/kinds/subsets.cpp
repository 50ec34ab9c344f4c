#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/information_criteria.h"
#include "core/linear/subset_sizes.h"

#include <cmath>

namespace sentei::drills::subsets {

SENTEI_TRANSLATION_CONTEXT(SubsetsDrills)

Givens<int, int> drawColumnsAndSize(Random& random) {
    return {between(random, 6, 20), between(random, 2, 3)};
}

Question askSubsetsOfSize(int columns, int size) {
    const double answer = subsetCount(columns, size);
    const double orders = std::round(std::tgamma(size + 1));
    return {
        .prompt = filled(
            tr("Best-subset selection chooses among $D = %1$ features. How many subsets of size $k = %2$ are there?"),
            columns, size),
        .answer = answer,
        .slips = {{answer * orders, "subsets-miscounted"}, {std::exp2(columns), "subsets-miscounted"}},
        .solution = filled(
            tr("There are %1 ways to pick the features one after another, and each subset comes up in %2 orders: $%1 / %2 = %3$."),
            answer * orders, orders, answer),
        .showMe = {.values = {{"columns", 1.0 * columns}, {"size", 1.0 * size}},
                   .readout = "subsets_of_size"}};
}

Givens<int> drawColumns(Random& random) {
    return {between(random, 5, 24)};
}

Question askStepwiseModels(int columns) {
    const double answer = stepwiseCount(columns);
    return {
        .prompt = filled(
            tr("Forward selection runs until all $D = %1$ features are in. How many models does it try, counting the one with no feature?"),
            columns),
        .answer = answer,
        .slips = {{std::exp2(columns), "stepwise-tries-all"}, {columns + 1.0, "only-winners-counted"}},
        .solution = filled(
            tr("The first step tries $D$ features, the next one fewer, and so on. With the empty model, that is $1 + %1 × %2 / 2 = %3$."),
            columns, columns + 1, answer),
        .showMe = {.values = {{"view", QString("steps")}, {"columns", 1.0 * columns}},
                   .readout = "models_fitted"}};
}

/// The rows, and the RSS before and after.
Givens<int, double, double> drawStep(Random& random) {
    const int rows = oneOf(random, {20, 40, 100});
    const double before = 100 * between(random, 1, 5);
    return {rows, before, before * oneOf(random, {0.7, 0.75, 0.8, 0.9, 0.95, 0.98})};
}

/// Rows, in fours, whose one feature lowers the RSS exactly so.
Sample sampleWithFall(int rows, double before, double after) {
    Sample sample{{{{"x"}}}, {"y"}};
    for (int row = 0; row < rows; ++row) {
        const double x = row % 2 == 0 ? 1 : -1;
        const double residual = row % 4 < 2 ? 1 : -1;
        sample.features.columns[0].values.push_back(x);
        sample.target.values.push_back(x * std::sqrt((before - after) / rows) +
                                       residual * std::sqrt(after / rows));
    }
    return sample;
}

Question askBicChange(int rows, double before, double after) {
    const InformationCriteria smaller = informationCriteria(rows, 0, before);
    const InformationCriteria larger = informationCriteria(rows, 1, after);
    const double answer = larger.bic - smaller.bic;
    const double misfit = answer - std::log(rows);
    const Numbers logarithms{std::log(after / before), std::log(rows)};
    const int digits =
        digitsFor(logarithms, [rows](const Numbers& each) { return rows * each[0] + each[1]; });
    const QString ofRatio = shown(logarithms[0], digits);
    const QString ofRows = shown(logarithms[1], digits);
    return {
        .prompt = filled(
            tr("On $N = %1$ rows, one more feature lowers the RSS from $%2$ to $%3$. Up to a constant, BIC is $N ln RSS$ plus its penalty for each feature. By how much does BIC change? Take $ln %4 = %5$ and $ln %1 = %6$."),
            rows, before, after, after / before, ofRatio, ofRows),
        .answer = answer,
        .slips = {{larger.aic - smaller.aic, "aic-bic-swapped"}, {misfit, "column-price-left-out"}},
        .solution = filled(
            tr("The change is $N ln(%1/%2) + ln N ≈ %3 × %4 + %5 ≈ %6$. BIC keeps a feature only if the change is negative."),
            after, before, rows, ofRatio, ofRows, answer),
        .showMe = onSample(sampleWithFall(rows, before, after),
                           {{"view", QString("criteria")}, {"size", 1.0}}, "bic_change")};
}

std::vector<Kind> kinds() {
    return {makeKind("subsets-of-one-size", Form::Number, drawColumnsAndSize, askSubsetsOfSize),
            makeKind("stepwise-model-count", Form::Number, drawColumns, askStepwiseModels),
            makeKind("bic-of-one-more-column", Form::Number, drawStep, askBicChange, 2)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"subsets-l0", tr("Subset selection as an L0 penalty")},
            {"subsets-aic", tr("AIC, for k columns, the intercept and σ²")},
            {"subsets-bic", tr("BIC, with the penalty ln N")},
            {"subsets-misfit", tr("The misfit of least squares, in AIC and BIC")}};
}

} // namespace sentei::drills::subsets
