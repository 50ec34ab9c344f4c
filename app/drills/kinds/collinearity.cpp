#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/linear_problem.h"
#include "core/linear/twin_features.h"

#include <algorithm>
#include <cmath>
#include <numbers>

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
        .solution = filled(
            tr("Regressing one feature on the other gives $R² = r² = %1$, so $VIF = 1 / (1 − %1) = %2$."),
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
                  {twins.vif(), "vif-for-condition-number"},
                  {1 / smaller, "one-singular-value-used"},
                  {std::sqrt(larger), "one-singular-value-used"},
                  {smaller / larger, "condition-number-inverted"}},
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
        .solution = filled(
            tr("VIF multiplies the variance, so the standard error grows by its root: $%1 × √%2 = %3$."),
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
    std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error"), "Rⱼ²"}};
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
                  {1 / (1 - share * share), "r-for-r-squared"},
                  {1 / (1 - std::sqrt(share)), "r-for-r-squared"},
                  {std::sqrt(answer), "variance-for-deviation"},
                  {answer * answer, "variance-for-deviation"}},
        .solution = filled(
            tr("The highest $Rⱼ²$ is $%1$, so $VIF = 1 / (1 − %1) = %2$. The regression’s own $R²$ plays no part."),
            share, answer),
        .showMe = {{}, app::joinedTable(sample), "highest_vif"}};
}

/// The correlation, and the weights of least squares.
Givens<double, double, double> drawUnstableWeights(Random& random) {
    const int sign = drawSign(random);
    return {sign * oneOf(random, {0.9, 0.95, 0.98}), drawTenths(random, 16, 30),
            -sign * drawTenths(random, 2, 12)};
}

Question askComponentWeight(double rho, double w1, double w2) {
    const TwinFeatures twins{.rho = rho};
    const double answer = twins.onFirstComponent({{w1, w2}})[0][0];
    const QString sign = rho < 0 ? "−" : "+";
    return {
        .prompt = filled(
            tr("Two standardised features have the correlation $r = %1$, and least squares gives $w₁ = %2$ and $w₂ = %3$. Principal component regression keeps only the first component. What coefficient does that give $x₁$?"),
            rho, w1, w2),
        .answer = answer,
        .slips = {{w1 - answer, "minor-component-kept"},
                  {answer * std::numbers::sqrt2, "component-not-turned-back"},
                  {w1, "components-misread"}},
        .solution = filled(
            tr("The first component is $z = (x₁ %1 x₂)/√2$. The components are uncorrelated, so $z$ keeps its least-squares weight, $(w₁ %1 w₂)/√2$, when the other is dropped. Written out again, that gives $x₁$ the coefficient $(%2 %1 %3)/2 = %4$."),
            sign, w1, w2, answer),
        .showMe = {.values = {{"view", QString("remedies")}, {"rho", rho}}}};
}

/// The eigenvalues of a correlation matrix, falling, and how many components are kept.
Givens<Numbers, int> drawSpectrum(Random& random) {
    Numbers eigenvalues{0, drawTenths(random, 8, 12), drawTenths(random, 4, 7), drawTenths(random, 1, 3)};
    if (random.below(2) == 0) {
        eigenvalues.push_back(0.1);
    }
    eigenvalues[0] = static_cast<double>(eigenvalues.size()) - total(eigenvalues);
    return {eigenvalues, between(random, 2, 3)};
}

Question askVarianceKept(const Numbers& eigenvalues, int kept) {
    const Numbers leading(eigenvalues.begin(), eigenvalues.begin() + kept);
    const double whole = total(eigenvalues);
    const double answer = total(leading) / whole;
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("The correlation matrix of the features has the eigenvalues $%1$. Principal component regression keeps the first %2 components. What share of the standardised features’ total variance do they hold, from 0 to 1?"),
             eigenvalues, kept),
         .answer = answer,
         .slips = {{leading.back() / whole, "component-share-misread"},
                   {kept / whole, "component-share-misread"},
                   {1 - answer, "minor-component-kept"}},
         .solution = filled(
             tr("Each eigenvalue is the variance of one component, and together they equal the number of features. So the share is $(%1)/%2 = %3$. It says nothing of how well they predict $y$."),
             shown(leading, " + "), whole, answer),
         .showMe = {.values = {{"view", QString("eigenvalues")}}}});
}

std::vector<Kind> kinds() {
    return {makeKind("vif-from-correlation", Form::Number, drawRho, askVif),
            makeKind("condition-number", Form::Choice, drawRho, askConditionNumber, 2),
            makeKind("inflated-standard-error", Form::Number, drawTwins, askStandardError),
            makeKind("vif-from-table", Form::Table, drawRegression, askVifInTable, 2),
            makeKind("first-component-weight", Form::Number, drawUnstableWeights, askComponentWeight),
            makeKind("variance-in-components", Form::Number, drawSpectrum, askVarianceKept)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"line-normal-equations"},
            {"collinearity-table-vif", tr("Variance inflation factor")},
            {"collinearity-variance", tr("Variance of the least-squares weights")},
            {"step-ridge-solution"}};
}

} // namespace sentei::drills::collinearity
