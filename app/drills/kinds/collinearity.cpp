#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/linear_problem.h"
#include "core/linear/twin_features.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::collinearity {

SENTEI_TRANSLATION_CONTEXT(CollinearityDrills)

Givens<double> drawRho(Random& random) {
    const int sign = drawSign(random);
    return sign * oneOf(random, {0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.96, 0.98});
}

Question askVif(double rho) {
    const double answer = TwinFeatures{.rho = rho}.vif();
    return {
        .prompt = filled(
            tr("A multiple regression has two features, whose correlation is $%1$. What is the variance inflation factor, VIF, of either?"),
            rho),
        .answer = answer,
        .slips = {{1 / (1 - rho), "vif-unsquared"}, {1 - rho * rho, "tolerance-for-vif"}},
        .solution =
            filled(tr("Regressing one feature on the other gives $R² = r² = %1$, so $VIF = 1 / (1 − %1) = %2$."),
                   rho * rho, answer),
        .showMe = {.values = {{"rho", rho}}, .readout = "vif"}};
}

Question askConditionNumber(double rho) {
    const TwinFeatures twins{.rho = rho};
    const auto [larger, smaller] = twins.eigenvalues();
    const double answer = twins.conditionNumber();
    return {
        .prompt = filled(
            tr("$X$ holds two standardised features whose correlation is $r = %1$. What is the condition number of $X$, its largest singular value over its least?"),
            rho),
        .answer = answer,
        .slips = {{larger / smaller, "eigenvalue-for-singular-value"},
                  {1 / answer, "condition-number-inverted"},
                  {twins.vif(), "vif-for-condition-number"}},
        .solution = filled(
            tr("$XᵀX/N$ has the eigenvalues $1 ± |r|$, which are $%1$ and $%2$. Singular values go as their roots, so the condition number is $√(%1 / %2) = %3$."),
            larger, smaller, answer),
        .showMe = {.values = {{"view", QString("eigenvalues")}, {"rho", rho}},
                   .readout = "condition_number"}};
}

/// The rows and the VIF are squares.
Givens<TwinFeatures> drawTwins(Random& random) {
    return TwinFeatures{.rows = oneOf(random, {16, 25, 100, 400}),
                        .rho = std::sqrt(1 - 1.0 / oneOf(random, {4, 9, 16, 25})),
                        .noise = oneOf(random, {1.0, 2.0, 3.0})};
}

Question askStandardError(const TwinFeatures& twins) {
    const double alone = TwinFeatures{.rows = twins.rows, .noise = twins.noise}.standardError();
    return {
        .prompt = filled(
            tr("A weight’s standard error would be $%1$ if its feature were uncorrelated with the others. In fact its VIF is $%2$. With all else the same, what is its standard error?"),
            alone, twins.vif()),
        .answer = twins.standardError(),
        .slips = {{alone * twins.vif(), "variance-for-deviation"}},
        .solution =
            filled(tr("VIF multiplies the variance, so the standard error grows by its root: $%1 × √%2 = %3$."),
                   alone, twins.vif(), twins.standardError()),
        .showMe = {.values = {{"rho", twins.rho},
                              {"points", static_cast<double>(twins.rows)},
                              {"noise", twins.noise}},
                   .readout = "standard_error"}};
}

Givens<double, int, Numbers> drawRegression(Random& random) {
    return {oneOf(random, {0.6, 0.75, 0.8, 0.9, 0.95, 0.96, 0.98}),
            random.below(3),
            {drawTenths(random, 5, 20), drawTenths(random, 5, 20), drawTenths(random, 5, 20)}};
}

/// Of three features, two explain this `share` of each other, and the column `unrelated` nothing.
Question askVifInTable(double share, int unrelated, const Numbers& weights) {
    std::vector<Numbers> columns{contrast(1), correlatedContrast(std::sqrt(share))};
    columns.insert(columns.begin() + unrelated, contrast(4));
    const Sample sample = exactSample(columns, weights, 5, 2);
    const RegressionTable table = LinearProblem(sample).regressionTable();
    std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error"), "R²ⱼ"}};
    double answer = 1;
    for (const Estimate& estimate : table.coefficients) {
        rows.push_back({u'x' + QString::number(rows.size()), shown(estimate.value),
                        shown(estimate.standardError), shown(1 - 1 / estimate.vif)});
        answer = std::max(answer, estimate.vif);
    }
    return {
        .prompt = filled(
            tr("This multiple regression has $R² = %1$. In the table, $Rⱼ²$ is from regressing feature $j$ on the other features. What is the highest VIF?"),
            table.rSquared),
        .figures = {gridFigure(tr("Regression table"), rows)},
        .answer = answer,
        .slips = {{1 / (1 - table.rSquared), "vif-from-target"},
                  {1 - share, "tolerance-for-vif"},
                  {1 / (1 - share * share), "r-for-r-squared"}},
        .solution = filled(
            tr("The highest $Rⱼ²$ is $%1$, so $VIF = 1 / (1 − %1) = %2$. The regression’s own $R²$ plays no part."),
            share, answer),
        .showMe = {{}, app::joinedTable(sample), "highest_vif"}};
}

std::vector<Kind> kinds() {
    return {makeKind("vif-from-correlation", Form::Number, drawRho, askVif),
            makeKind("condition-number", Form::Choice, drawRho, askConditionNumber),
            makeKind("inflated-standard-error", Form::Number, drawTwins, askStandardError),
            makeKind("vif-from-table", Form::Table, drawRegression, askVifInTable)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"line-normal-equations"},
            {"collinearity-table-vif", tr("Variance inflation factor")},
            {"collinearity-variance", tr("Variance of the least-squares weights")},
            {"step-ridge-solution"}};
}

} // namespace sentei::drills::collinearity
