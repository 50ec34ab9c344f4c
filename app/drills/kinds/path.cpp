#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "app/labs/common/marks.h"
#include "core/linear/linear_problem.h"
#include "core/linear/shrinkage.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::path {

SENTEI_TRANSLATION_CONTEXT(PathDrills)

constexpr double mostLambda = 3;
constexpr int featureCount = 4;

Givens<Numbers> drawWeights(Random& random) {
    return Numbers{drawTenths(random, 5, 10), -drawTenths(random, 13, 19), drawTenths(random, 22, 28)};
}

Option pathsOf(const Numbers& weights, const QString& mistake, Shrinker (*ruleAt)(double)) {
    ui::Plot plot{.x = {"λ", 0, mostLambda}, .y = {"w", -2.2, 3}, .guides = {{.vertical = false}}};
    for (const double weight : weights) {
        ui::Curve curve{.style = {.role = ui::Role::Category, .index = static_cast<int>(plot.curves.size())}};
        for (const double lambda : labs::evenlySpaced(0, mostLambda, 151)) {
            curve.points.push_back({lambda, ruleAt(lambda).shrink(weight)});
        }
        plot.curves.push_back(std::move(curve));
    }
    return pictured(plot, mistake);
}

Question askWhichIsLasso(const Numbers& weights) {
    constexpr double lambda = 1.2;
    const Sample sample =
        exactSample({contrast(1, 0.25), contrast(2, 0.25), contrast(4, 0.25)}, weights, 0, 0.2);
    return {
        .prompt = tr(
            "Each figure shows three weights against $λ$, for orthonormal columns. Which is the lasso’s path?"),
        .choices = {pathsOf(weights, {}, [](double strength) { return Shrinker{.l1 = strength}; }),
                    pathsOf(weights, "l1-l2-swapped",
                            [](double strength) { return Shrinker{.l2 = strength}; }),
                    pathsOf(weights, "hard-for-soft-threshold",
                            [](double strength) { return Shrinker{.l0 = 1.5 * strength}; }),
                    pathsOf(weights, "lambda-direction-reversed",
                            [](double strength) { return Shrinker{.l1 = mostLambda - strength}; })},
        .answer =
            LinearProblem(sample, {.standardize = false}).fit({PenaltyKind::Lasso}, lambda).coefficients()[2],
        .solution = filled(
            tr("As $λ$ grows, the lasso’s weights run straight to 0 and stay there, here at $λ = %1$, $%2$ and $%3$. Ridge’s curves never reach 0, and weights that jump to 0 are L0’s."),
            weights[0], -weights[1], weights[2]),
        .showMe = {
            {{"standardize", false}, {"lambda", lambda}}, app::joinedTable(sample), "coefficients[2]"}};
}

Givens<double, double, double, double> drawMeans(Random& random) {
    return {between(random, 1, 4), between(random, 5, 12), between(random, 1, 3),
            oneOf(random, {4, 16, 24, 48})};
}

Question askIntercept(double meanX, double meanY, double slope, double lambda) {
    Numbers x = contrast(1);
    std::ranges::transform(x, x.begin(), [meanX](double value) { return meanX + value; });
    const Sample sample = exactSample({x}, {slope}, meanY - slope * meanX, 1);
    const auto squares = static_cast<double>(x.size());
    const RidgeLine line = ridgeLine(x, sample.target.values, lambda, Intercept::Free);
    const RidgeLine penalised = ridgeLine(x, sample.target.values, lambda, Intercept::Penalised);
    return {
        .prompt = filled(
            tr("$N = %1$, $x̄ = %2$, $ȳ = %3$, $Σ(x − x̄)² = %1$ and $Σ(x − x̄)(y − ȳ) = %4$. Ridge fits $ŷ = w₀ + w₁x$ by minimising $½Σ(y − ŷ)² + (λ/2)w₁²$, at $λ = %5$. What is $w₀$?"),
            squares, meanX, meanY, slope * squares, lambda),
        .answer = line.intercept,
        .slips = {{penalised.intercept, "intercept-penalised"},
                  {meanY - slope * meanX, "penalty-left-out"},
                  {meanY, "intercept-as-mean"},
                  {meanY + line.slope * meanX, "line-misses-means"},
                  {ridgeLine(x, sample.target.values, 2 * lambda, Intercept::Free).intercept,
                   "factor-of-two"},
                  {ridgeLine(x, sample.target.values, lambda / 2, Intercept::Free).intercept,
                   "factor-of-two"}},
        .solution = filled(
            tr("Only the slope is penalised: $w₁ = %1 / (%2 + %3) = %4$. The line still passes through the means, so $w₀ = %5 − %4 × %6 = %7$."),
            slope * squares, squares, lambda, line.slope, meanY, meanX, line.intercept),
        .showMe = {{{"penalty", QString("ridge")}, {"standardize", false}, {"lambda", lambda}},
                   app::joinedTable(sample),
                   "intercept"}};
}

Givens<double, double, double> drawUnits(Random& random) {
    return {oneOf(random, {2, 4, 5, 10}), between(random, 3, 12), oneOf(random, {4, 16, 48})};
}

/// `effect` is the standardised column's weight before ridge.
Question askUnits(double deviation, double effect, double lambda) {
    const Sample sample = exactSample({contrast(1, deviation)}, {effect / deviation}, 10, 1);
    const double answer = LinearProblem(sample).fit({PenaltyKind::Ridge}, lambda).coefficients()[0];
    const double standardised = answer * deviation;
    return {
        .prompt = filled(
            tr("$x$ has standard deviation $%1$. It is standardised before a ridge fit, and $y$ is not. The standardised column gets the weight $%2$. What is the coefficient of $x$ in its original units?"),
            deviation, standardised),
        .answer = answer,
        .slips = {{standardised * deviation, "standardising-undone-wrongly"},
                  {standardised, "standardising-undone-wrongly"},
                  {answer / deviation, "variance-for-deviation"}},
        .solution = filled(
            tr("The fit is $%1 × (x − x̄) / %2$ plus a constant, so the coefficient of $x$ is $%1 / %2 = %3$."),
            standardised, deviation, answer),
        .showMe = {{{"penalty", QString("ridge")}, {"lambda", lambda}},
                   app::joinedTable(sample),
                   "coefficients[0]"}};
}

/// Estimates and standard errors whose t values are round, with no two |t| equal.
Givens<Numbers, Numbers> drawTable(Random& random) {
    const std::vector<int> sizes = random.permutation(8);
    Numbers weights;
    Numbers errors;
    for (int column = 0; column < featureCount; ++column) {
        errors.push_back(oneOf(random, {0.1, 0.2, 0.4, 0.5, 2.0, 4.0}));
        weights.push_back(drawSign(random) * errors.back() * (sizes[column] + 1) / 2);
    }
    return {weights, errors};
}

Sample sampleWith(const Numbers& weights, const Numbers& errors) {
    std::vector<Numbers> columns(featureCount);
    for (int column = 0; column < featureCount; ++column) {
        // With noise 1, sixteen rows of ±s give a standard error of 1/4s.
        columns[column] = contrast(1 << column, 1 / (4 * errors[column]));
    }
    return exactSample(columns, weights, 10, 1);
}

QString nameOf(int column) {
    return u'x' + QString::number(column + 1);
}

ShowMe showTable(const Sample& sample, int column) {
    return {{{"view", QString("table")}, {"lambda", 0.0}},
            app::joinedTable(sample),
            filled("coefficients[%1]", column)};
}

Givens<Numbers, Numbers, int> drawTableWithGap(Random& random) {
    const auto [weights, errors] = drawTable(random);
    return {weights, errors, random.below(featureCount)};
}

Question askEstimate(const Numbers& weights, const Numbers& errors, int hidden) {
    const Sample sample = sampleWith(weights, errors);
    const std::vector<Estimate> estimates = LinearProblem(sample).regressionTable().coefficients;
    std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error"), "t", "p"}};
    for (int column = 0; column < featureCount; ++column) {
        const Estimate& each = estimates[column];
        rows.push_back({nameOf(column), column == hidden ? "?" : shown(each.value), shown(each.standardError),
                        shown(each.t), shown(each.p, 2)});
    }
    const Estimate& estimate = estimates[hidden];
    const double error = estimate.standardError;
    return {
        .prompt = filled(
            tr("In this table of a multiple regression, $t$ tests whether a coefficient is 0. What is the missing estimate for %1?"),
            nameOf(hidden)),
        .figures = {gridFigure(tr("Regression table"), rows)},
        .answer = estimate.value,
        .slips = {{estimate.t / error, "t-ratio-misread"},
                  {error / estimate.t, "t-ratio-misread"},
                  {estimate.t * error * error, "variance-for-deviation"},
                  {estimate.t, "t-ratio-misread"},
                  {-estimate.value, "t-ratio-misread"},
                  {estimate.t * std::sqrt(error), "variance-for-deviation"}},
        .solution =
            filled(tr("$t$ is the estimate over its standard error, so the estimate is $%1 × %2 = %3$."),
                   estimate.t, error, estimate.value),
        .showMe = showTable(sample, hidden)};
}

Question askLeastP(const Numbers& weights, const Numbers& errors) {
    const Sample sample = sampleWith(weights, errors);
    const std::vector<Estimate> estimates = LinearProblem(sample).regressionTable().coefficients;
    const auto columnWithMost = [&](auto measure) {
        return static_cast<int>(std::ranges::max_element(estimates, {}, measure) - estimates.begin());
    };
    const int best = columnWithMost([](const Estimate& each) { return std::abs(each.t); });
    const int largest = columnWithMost([](const Estimate& each) { return std::abs(each.value); });
    if (best == largest) {
        return {};
    }
    std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error")}};
    std::vector<Option> choices;
    Numbers ratios;
    for (int column = 0; column < featureCount; ++column) {
        rows.push_back(
            {nameOf(column), shown(estimates[column].value), shown(estimates[column].standardError)});
        ratios.push_back(estimates[column].t);
        const QString mistake = column == largest ? "size-read-as-evidence" : "t-ratio-misread";
        choices.push_back({nameOf(column), column == best ? QString() : mistake});
    }
    return {
        .prompt = tr(
            "In this table of a multiple regression, which coefficient has the least two-sided $p$-value against being 0?"),
        .figures = {gridFigure(tr("Regression table"), rows)},
        .choices = choices,
        .answer = estimates[best].value,
        .solution = filled(
            tr("Each estimate over its standard error gives $t = %1$. The largest $|t|$ has the least $p$, and that is %2’s."),
            ratios, nameOf(best)),
        .showMe = showTable(sample, best)};
}

/// The weights of least squares, whether the model is the lasso, and scikit-learn's alpha.
Givens<Numbers, bool, double> drawEstimator(Random& random) {
    const Numbers weights{drawTenths(random, 11, 29), -drawTenths(random, 11, 29), drawTenths(random, 1, 9)};
    const bool isLasso = random.below(2) == 0;
    return {weights, isLasso, isLasso ? drawTenths(random, 2, 9) : oneOf(random, {4, 16, 24, 64})};
}

Question askScikitWeight(const Numbers& weights, bool isLasso, double alpha) {
    constexpr double rows = 16;
    const Sample sample = exactSample({contrast(1), contrast(2), contrast(4)}, weights, 10, 1);
    const double weight = weights[1];
    const auto fitted = [&](bool byLasso, double lambda) {
        return LinearProblem(sample)
            .fit({byLasso ? PenaltyKind::Lasso : PenaltyKind::Ridge}, lambda)
            .coefficients()[1];
    };
    const double lambda = isLasso ? rows * alpha : alpha;
    const double answer = fitted(isLasso, lambda);
    const QString session =
        listing({">>> X.shape", "(16, 3)", ">>> LinearRegression().fit(X, y).coef_", printedArray(weights),
                 filled(">>> %1(alpha=%2).fit(X, y).coef_[1]", isLasso ? "Lasso" : "Ridge", alpha)});
    const QString solution =
        isLasso
            ? tr("Here $XᵀX = NI$, and the $N$ cancels the one in the loss. So `Lasso` moves each coefficient towards 0 by $α$. Counting from 0, `coef_[1]` is the second: $%1 + %2 = %3$.")
            : tr("Here $XᵀX = NI$, so `Ridge` multiplies each coefficient by $N/(N + α)$. Counting from 0, `coef_[1]` is the second: $%1 × 16/(16 + %2) = %3$.");
    return withoutHarmlessSlips(
        {.prompt = filled(
             tr("In scikit-learn, `Ridge` minimises $‖y − Xw‖² + α‖w‖²$, and `Lasso` minimises $‖y − Xw‖²/(2N) + α‖w‖₁$. The columns of `X` are uncorrelated, with mean 0 and variance 1 (divisor $N$). What number does the last line give?\n%1"),
             session),
         .answer = answer,
         .slips = {{fitted(isLasso, isLasso ? alpha : rows * alpha), "rows-in-objective-missed"},
                   {fitted(!isLasso, lambda), "l1-l2-swapped"},
                   {fitted(isLasso, lambda / 2), "factor-of-two"}},
         .solution = filled(solution, weight, alpha, answer),
         .showMe = {{{"penalty", QString(isLasso ? "lasso" : "ridge")}, {"lambda", lambda}},
                    app::joinedTable(sample),
                    "coefficients[1]"}});
}

std::vector<Kind> kinds() {
    return {makeKind("path-of-the-lasso", Form::Figure, drawWeights, askWhichIsLasso),
            makeKind("ridge-intercept-value", Form::Choice, drawMeans, askIntercept, 2),
            makeKind("coefficient-in-original-units", Form::Number, drawUnits, askUnits),
            makeKind("estimate-from-table", Form::Table, drawTableWithGap, askEstimate, 2),
            makeKind("least-p-in-table", Form::Table, drawTable, askLeastP),
            makeKind("sklearn-coefficient", Form::Number, drawEstimator, askScikitWeight)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"bias-variance-folds"}, {"linear-ridge"},         {"linear-lasso"},   {"collinearity-net"},
            {"step-ridge-solution"}, {"shrinkage-ridge-half"}, {"shrinkage-lasso"}};
}

} // namespace sentei::drills::path
