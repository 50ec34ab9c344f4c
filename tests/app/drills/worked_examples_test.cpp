#include "app/drills/toolkit.h"
#include "core/linear/bias_variance.h"
#include "core/linear/descent.h"
#include "core/linear/posterior.h"
#include "core/linear/twin_features.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

#include <numbers>

namespace sentei::drills {
namespace {

template <typename... Values>
std::any given(const Values&... values) {
    return Givens<Values...>(values...);
}

/// Givens, and what comes of them by hand.
struct Example {
    QString kind;
    std::any givens;
    /// The prompt and then the figures show these in this order, among others.
    Numbers stated;
    double answer = 0;
    /// One of its slips, if it has any.
    Slip slip;
};

using Pair = std::array<double, 2>;
using Indices = std::vector<int>;

/// x has deviation 2 and y 10, their covariance is 12, and so r = 0.6.
Table risingCloud() {
    return pointsTable({-2, -2, 2, 2}, {-14, 2, -2, 14});
}

std::vector<Example> regressionExamples() {
    // The line is 0.5 + 1.4x.
    const Numbers x{1, 2, 3, 4};
    const Numbers y{2, 3, 5, 6};
    const std::any cloud = given(risingCloud());
    const Symmetric2 curvature{0.5, -0.5, 2};
    return {{"normal-equations-solved",
             given(x, y),
             {4, 10, 10, 30, 16, 47},
             1.4,
             {47.0 / 30, "off-diagonal-ignored"}},
            {"gram-matrix-entry", given(x, y), x, 1 + 4 + 9 + 16, {100, "sum-then-squared"}},
            {"residual-sum-of-squares",
             given(x, y, 1.0, 2.0),
             {1, 2, 3, 4, 2, 3, 5, 6, 1, 2},
             1 + 4 + 4 + 9,
             {8, "residuals-unsquared"}},
            {"intercept-from-means", given(x, y), {1.4, 2.5, 4}, 0.5, {4, "intercept-as-mean"}},
            {"least-norm-line",
             given(-3.0, 10.0),
             {-3, 10},
             -30.0 / (1 + 9),
             {-10.0 / 3, "least-norm-as-sparse"}},
            {"r-from-covariance", cloud, {4, 100, 12}, 0.6, {0.03, "variance-for-deviation"}},
            {"slope-from-r", cloud, {0.6, 2, 10}, 3, {0.12, "deviations-inverted"}},
            {"r-squared-from-sums", cloud, {256, 400}, 0.36, {0.64, "unexplained-share"}},
            {"r-from-r-squared", cloud, {3, 0.36}, 0.6, {-0.6, "correlation-sign-lost"}},
            // The gradient's first entry is 0.5 × −2 − 0.5 × 1 here, and 0.5 × 2 − 0.5 × 1 in the next.
            {"gradient-step",
             given(curvature, DescentOptions{{-0.4, 1.7}, 1, 0.1}),
             {1.6, 0.7, 0.5, -0.5, -0.5, 2, -0.4, 1.7, 0.1},
             -0.4 + 0.15,
             {-0.55, "step-uphill"}},
            {"weight-decay-step",
             given(curvature, DescentOptions{{3.6, 1.7}, 1, 0.4, 0.2}),
             {0.2, 0.4, 3.6, 0.5},
             3.6 - 0.4 * (0.5 + 0.2 * 3.6),
             {3.4, "decay-dropped"}},
            {"largest-stable-rate",
             given(1.0, 0.6),
             {1, 0.6, 0.6, 1},
             2 / 1.6,
             {2 / 0.4, "flattest-direction-used"}},
            {"expected-error-from-parts",
             given(ErrorParts{0.5, 0.03, 0.04}, GeneratorOptions{.noise = 0.2}, 1),
             {0.5, 0.03, 0.2},
             0.57,
             {0.73, "variance-for-deviation"}},
            {"cross-validated-error",
             given(Numbers{0.2, 0.1, 0.6}, GeneratorOptions(), 1),
             {3, 0.2, 0.1, 0.6},
             0.3,
             {0.1, "best-fold-reported"}},
            {"vif-from-correlation", given(0.8), {0.8}, 1 / 0.36, {5, "vif-unsquared"}},
            {"condition-number", given(-0.8), {-0.8}, 3, {9, "eigenvalue-for-singular-value"}},
            {"inflated-standard-error",
             given(TwinFeatures{.rows = 100, .rho = std::sqrt(0.75), .noise = 3}),
             {0.3, 4},
             0.6,
             {1.2, "variance-for-deviation"}},
            {"vif-from-table",
             given(0.8, 0, Numbers{1.5, 2, 1.1}),
             {1.5, 0.5, 0, 2, 1.118, 0.8, 1.1, 1.118, 0.8},
             5,
             {0.2, "tolerance-for-vif"}}};
}

std::vector<Example> inferenceExamples() {
    const double t = 2.1447866879178; // R's qt(0.975, 14).
    // With weights 1 and 2, ESS = 16 × 5, and RSS = 13 × 2².
    return {{"slope-interval", given(2.0, 0.5), {2, 0.5}, 2 + t / 2, {2.5, "critical-value-dropped"}},
            {"prediction-interval",
             given(3.0, 2.0, 0.625),
             {13, 0.625, 2},
             13 + 2 * t * std::sqrt(1.625),
             {13 + 2 * t * std::sqrt(0.625), "confidence-for-prediction"}},
            {"f-from-sums", given(Numbers{1, 2}, 2.0), {16, 2, 132, 52}, 10, {80.0 / 52, "freedom-ignored"}},
            {"slope-under-interaction",
             given(Numbers{2, 3, 0.5}, 4.0),
             {2, 3, 0.5, 4},
             4,
             {2, "interaction-ignored"}}};
}

std::vector<Example> diagnosticsExamples() {
    // The last h is 1/5 + 4/10.
    const std::any points = given(Numbers{0, 1, 2, 3, 4}, Numbers{3, 1, 4, 7, 5});
    return {{"leverage-of-point", points, {0, 1, 2, 3, 4, 4}, 0.6, {0.4, "leverage-without-intercept"}},
            {"standardised-residual",
             given(-1.5, 2.0, 0.36),
             {-2.4, 2, 0.36},
             -2.4 / (2 * 0.8),
             {-1.2, "leverage-ignored"}},
            {"cooks-distance", given(2.0, 0.6), {2, 0.6}, 4 * 0.6 / 0.8, {6, "intercept-not-in-rank"}}};
}

std::vector<Example> penaltyExamples() {
    // The t values are 1.5, −3, 0.5 and −4.
    const Numbers estimates{0.3, -1.2, 1, -0.4};
    const Numbers errors{0.2, 0.4, 2, 0.1};
    const GeneratorOptions points{.rows = 30, .noise = 2, .seed = 1};
    const Sample line = centredLineSample(3, points);
    const Numbers& x = line.features.columns[0].values;
    const double xx = std::round(std::inner_product(x.begin(), x.end(), x.begin(), 0.0));
    const double xy = std::round(std::inner_product(x.begin(), x.end(), line.target.values.begin(), 0.0));
    const std::any belief = given(0.25, 3.0, points);
    return {
        {"l0-norm", given(Pair{0, -1.9}), {0, -1.9}, 1, {1.9, "norms-mixed-up"}},
        {"l1-norm", given(Pair{-1.5, 1.4}), {-1.5, 1.4}, 2.9, {-0.1, "norm-keeps-signs"}},
        {"l2-norm", given(Pair{0.3, -0.4}), {0.3, -0.4}, 0.5, {0.25, "norm-root-dropped"}},
        {"max-norm", given(Pair{1.2, -1.9}), {1.2, -1.9}, 1.9, {1.2, "norm-keeps-signs"}},
        {"lasso-orthonormal", given(1.8, 0.5), {1.8, 0.5}, 1.3, {1.2, "l1-l2-swapped"}},
        {"lasso-first-zero", given(Pair{0.2, -1.2}), {0.2, -1.2}, 0.2, {1.4, "lambda-as-budget"}},
        {"ridge-two-weights",
         given(3.0, 1.0, 0.2, 0.5),
         {0.2, 3.2, 1.6, 0.5},
         (4.8 - 0.32) / (2.25 - 0.04),
         {3, "penalty-left-out"}},
        {"ridge-one-weight", given(-3.5, 1.5), {-3.5, 1.5}, -3.5 / 2.5, {-2, "l1-l2-swapped"}},
        {"soft-threshold-value", given(-4.0, 1.0), {-4, 1}, -3, {-5, "soft-threshold-misapplied"}},
        {"elastic-net-one-weight",
         given(3.9, 2.0, 0.25),
         {3.9, 2, 0.25},
         3.4 / 2.5,
         {3.9 / 2.5 - 0.5, "elastic-net-order"}},
        {"ridge-without-half", given(4.0, 1.5), {4, 1.5}, 1, {1.6, "factor-of-two"}},
        {"singular-value-share",
         given(0.8, 0.2),
         {0.8, 0.2},
         0.64 / 0.84,
         {0.8, "eigenvalue-for-singular-value"}},
        {"ridge-degrees-of-freedom",
         given(0.6, 0.2),
         {1.6, 0.4, 0.2},
         1.6 / 1.8 + 0.4 / 0.6,
         {2, "freedom-as-weight-count"}},
        {"ridge-intercept-value",
         given(2.0, 7.0, 3.0, 24.0),
         {2, 7, 16, 48, 24},
         7 - 2 * 48.0 / (16 + 24),
         {1, "penalty-left-out"}},
        // With 16 rows, λ = 16 halves the weight.
        {"coefficient-in-original-units",
         given(5.0, 6.0, 16.0),
         {5, 3},
         0.6,
         {15, "standardising-undone-wrongly"}},
        {"estimate-from-table",
         given(estimates, errors, 1),
         {0.3, 0.2, 1.5, 0.4, -3},
         -1.2,
         {-7.5, "t-ratio-misread"}},
        // The answer is the winner's estimate.
        {"least-p-in-table", given(estimates, errors), {0.3, 0.2, -1.2, 0.4, 1, 2, -0.4, 0.1}, -0.4},
        {"lambda-of-gaussian-prior", belief, {2, 0.25}, 64, {16, "priors-swapped"}},
        {"lambda-of-laplace-prior", belief, {2, 0.25}, 16, {64, "priors-swapped"}},
        {"map-with-gaussian-prior",
         belief,
         {2, xx, xy, 0.25},
         xy / (xx + 64),
         {xy / (xx + 32), "factor-of-two"}},
        {"map-with-laplace-prior", belief, {2, xx, xy, 0.25}, (xy - 16) / xx, {xy / xx, "penalty-left-out"}}};
}

std::vector<Example> subsetExamples() {
    return {{"subsets-of-one-size", given(10, 3), {10, 3}, 120, {720, "subsets-miscounted"}},
            {"stepwise-model-count", given(20), {20}, 211, {21, "only-winners-counted"}},
            {"bic-of-one-more-column",
             given(40, 100.0, 80.0),
             {40, 100, 80},
             40 * std::log(0.8) + std::log(40),
             {40 * std::log(0.8) + 2, "aic-bic-swapped"}}};
}

std::vector<Example> classifyingExamples() {
    return {{"confusion-measure",
             given(30, 10, 15, 45, 0),
             {30, 10, 15, 45},
             30.0 / 45,
             {0.75, "confusion-margin-swapped"}},
            {"odds-ratio",
             given(5.0, 20.0, 9.0, 3.0),
             {5, 20, 9, 3},
             3 / 0.25,
             {0.75 / 0.2, "probability-for-odds"}},
            {"auc-from-scores",
             given(Numbers{0.4, 0.6, 0.9}, Numbers{0.1, 0.3, 0.4, 0.7}),
             {0.4, 0.6, 0.9, 0.1, 0.3, 0.4, 0.7},
             (2.5 + 3 + 4) / 12,
             {9.0 / 12, "auc-ties-dropped"}}};
}

std::vector<Example> comparingExamples() {
    // The gaps are 8, 4, 4 and 4, with the variance (9 + 1 + 1 + 1)/3.
    return {{"error-of-the-constant",
             given(Numbers{0, 3, 6, 15}),
             {0, 3, 6, 15},
             (64 + 16 + 0 + 144) / 4.0,
             {(36 + 9 + 0 + 81) / 4.0, "fitted-outside-the-fold"}},
            {"paired-gap-error",
             given(Numbers{18, 12, 20, 13}, Numbers{10, 8, 16, 9}),
             {18, 12, 20, 13, 10, 8, 16, 9},
             1,
             {2, "deviation-for-standard-error"}}};
}

std::vector<Example> treeExamples() {
    const double before = -0.7 * std::log2(0.7) - 0.3 * std::log2(0.3);
    const double left = 2 - 0.75 * std::log2(3);
    // Each split takes off the first band. The nodes that are split get 16, 7 and 4 rows wrong.
    const Sample bands = groupedClasses({{20, 0}, {1, 12}, {5, 0}, {1, 4}});
    // Only the seventh row goes right by x1 and left by x2.
    const Sample twoFeatures{{{{"x1", {2, 7, 3, 3, 8, 7, 7, 1}}, {"x2", {6, 7, 1, 6, 7, 8, 5, 5}}}},
                             {"y", {0, 1, 0, 0, 1, 1, 1, 0}, {"A", "B"}}};
    return {
        {"node-gini",
         given(Numbers{5, 10, 10}),
         {5, 10, 10},
         1 - 0.04 - 0.16 - 0.16,
         {0.36, "purity-for-impurity"}},
        {"node-entropy", given(Numbers{2, 1, 1}), {2, 1, 1}, 1.5, {1.5 * std::numbers::ln2, "natural-log"}},
        {"node-misclassification", given(Numbers{20, 40, 40}), {20, 40, 40}, 0.6, {0.2, "rarest-class-only"}},
        // With two classes, Gini is 2pq.
        {"children-impurity",
         given(Numbers{10, 10}, Numbers{0, 60}),
         {10, 70, 10, 10, 0, 60},
         0.125,
         {0.25, "children-unweighted"}},
        {"gini-gain",
         given(Numbers{0, 30}, Numbers{40, 10}),
         {40, 40, 0, 30, 40, 10},
         0.5 - 0.625 * 0.32,
         {0.5 - 0.16, "children-unweighted"}},
        {"information-gain",
         given(Numbers{5, 15}, Numbers{30, 0}),
         {35, 15, 5, 15, 30, 0},
         before - 0.4 * left,
         {before - left / 2, "children-unweighted"}},
        // The children's N·Q at the five thresholds: 2.4, 2, 2.67, 2.5 and 2.4.
        {"best-threshold",
         given(Numbers{1, 1, 0, 1, 0, 1}),
         {1, 2, 3, 4, 5, 6},
         2.5,
         {3.5, "split-at-median"}},
        {"regression-leaf",
         given(Numbers{18, 16, 21, 21, 15}, 2.5, 2.6),
         {2.5, 2.6, 18, 16, 21, 21, 15},
         19,
         {21, "leaf-median"}},
        {"split-squared-error",
         given(Numbers{12, 10, 8, 13, 15}, 3.5),
         {3.5, 12, 10, 8, 13, 15},
         (4 + 0 + 4 + 1 + 1) / 5.0,
         {(8.0 / 3 + 1) / 2, "children-unweighted"}},
        {"tree-cost",
         given(bands, 0.5),
         {0.5, 16, 0, 7, 1, 4, 0, 1},
         2 + 0.5 * 4,
         {16 + 0.5 * 4, "risk-not-at-leaves"}},
        // The critical values are 14/3, 5/2 and 3/1.
        {"weakest-link-price", given(bands), {16, 0, 7, 1, 4, 0, 1}, 2.5, {3, "link-not-divided"}},
        {"surrogate-agreement",
         given(twoFeatures),
         {5, 6.5, 2, 7, 3, 3, 8, 7, 7, 1, 6, 7, 1, 6, 7, 8, 5, 5},
         7.0 / 8,
         {4.0 / 8, "agreement-on-one-side"}},
        {"additive-leaves", given(4, 200.0), {200}, 2 * 2 * 2 * 2, {5, "one-split-a-term"}},
        {"variance-of-forest",
         given(0.8, 4.0),
         {4, 0.8},
         (4 + 12 * 0.8) / 16,
         {0.25, "trees-taken-as-independent"}},
        {"features-per-split", given(17, false), {17}, 5, {4, "mtry-defaults-swapped"}},
        // The fit moves from 9 to 8 and 10.
        {"boosting-step",
         given(0.2, Numbers{4, 4, 15, 13}),
         {2.5, 0.2, 4, 4, 15, 13},
         (16 + 16 + 25 + 9) / 4.0,
         {0.5, "rate-left-out"}},
        {"interaction-order", given(4.0, 50.0), {50, 4}, 3, {2, "tree-taken-as-balanced"}},
        {"rule-count", given(3, 5), {5, 3}, 5 * 4, {15, "rules-from-leaves-only"}}};
}

std::vector<Example> optimisingExamples() {
    // Xᵀy is (1.6 + 0.5 × 0.7, 0.7 + 0.5 × 1.6), and the gradient's first entry is −2 + 0.5 × 1.
    const std::any step = given(0.5, DescentOptions{{-0.4, 1.7}, 1, 0.1, 0.5});
    return {{"coordinate-step",
             step,
             {0.5, 1.95, 1.5, 0.5, -0.4, 1.7},
             1.95 - 0.85 - 0.5,
             {1.45, "off-diagonal-ignored"}},
            {"subgradient-step",
             step,
             {0.5, -0.4, -1.5, 0.1},
             -0.4 + 0.1 * (1.5 + 0.5),
             {-0.4 + 0.1 * (1.5 + 0.2), "l1-l2-swapped"}}};
}

std::vector<Example> beyondTheLabsExamples() {
    return {{"first-component-weight",
             given(-0.9, 2.4, 0.6),
             {-0.9, 2.4, 0.6},
             0.9,
             {1.5, "minor-component-kept"}},
            {"variance-in-components",
             given(Numbers{2.4, 1, 0.4, 0.2}, 2),
             {2.4, 1, 0.4, 0.2, 2},
             0.85,
             {0.25, "component-share-misread"}},
            {"lp-norm", given(Numbers{3, -4, 5}, 3.0), {3, -4, 5, 3}, 6, {216, "power-not-undone"}},
            {"lp-norm", given(Numbers{-1, 4, 9}, 0.5), {-1, 4, 9, 0.5}, 36, {6, "power-not-undone"}},
            {"norms-of-long-vector",
             given(Numbers{2, 0, -6, 3, 0}, 2, 3),
             {2, 0, -6, 3, 0},
             7 + 6,
             {7 + 3, "norm-keeps-signs"}},
            {"mars-prediction",
             given(Numbers{10, 2, 3, 0.5}, Numbers{4, 3}, Numbers{7, 5}),
             {10, 2, 4, 3, 4, 0.5, 4, 3, 7, 5},
             10 + 6 + 3,
             {10 + 6 + 9 + 3, "hinge-not-cut"}},
            {"gam-prediction",
             given(9.0, Numbers{-2, 0.5, 1, 0.5}, Numbers{-1.5, 0, 2, -0.5}, 3, 1),
             {9, 3, 1, -1.5, 1},
             8.5,
             {-0.5, "intercept-left-out"}}};
}

std::vector<Example> outputExamples() {
    const double t = 2.17881282966723; // R's qt(0.975, 12).
    // R's glm gives this deviance: −2 Σ n ln(n/N) over the two classes of the two groups.
    const double deviance =
        -2 * (5 * std::log(0.2) + 20 * std::log(0.8) + 9 * std::log(0.75) + 3 * std::log(0.25));
    return {
        {"r-lm-output", given(Numbers{1, -0.5, 2}, 0.8), {0.8, 3, 12}, 0.75, {0.84, "adjustment-inverted"}},
        {"statsmodels-output",
         given(Numbers{1, 2, 3}, 0.5, 1),
         {2, 0.5, 4, 2 - t / 2},
         2 + t / 2,
         {4, "t-value-for-critical"}},
        {"r-glm-output",
         given(5.0, 20.0, 9.0, 3.0),
         {49.082, 36, 35, 42.516},
         deviance,
         {deviance + 2, "parameter-count-in-aic"}},
        {"sklearn-report",
         given(32, 8, 18, 42),
         {0.7, 60, 0.8, 40},
         32.0 / 50,
         {0.8 / 1.1, "support-ignored"}},
        {"sklearn-coefficient",
         given(Numbers{2, -1.5, 0.3}, true, 0.4),
         {16, 1.5, 0.4},
         -1.1,
         {-1.5 + 0.4 / 16, "rows-in-objective-missed"}},
        {"sklearn-coefficient",
         given(Numbers{2, -1.5, 0.3}, false, 4.0),
         {16, 1.5, 4},
         -1.2,
         {-0.3, "rows-in-objective-missed"}},
        {"sklearn-tree-text",
         given(Numbers{4, 2.5, 6}, Numbers{11, 22, 33, 44}, 4.0, 3.0),
         {4, 3, 4, 2.5, 11, 22, 6, 33, 44},
         22,
         {11, "yes-no-swapped"}}};
}

/// Those in the prompt, and then in the cells or cards of the figures, but not in names such as x1.
Numbers numbersIn(const Question& question) {
    QStringList texts{ui::unmarked(question.prompt)};
    for (const ui::Figure& figure : question.figures) {
        if (const auto* grid = std::get_if<ui::Grid>(&figure.content)) {
            for (const ui::GridRow& row : grid->rows) {
                std::ranges::transform(row.cells, std::back_inserter(texts), &ui::Cell::text);
            }
        } else if (const auto* tree = std::get_if<ui::TreeDiagram>(&figure.content)) {
            for (const ui::TreeCard& card : tree->cards) {
                texts << card.condition << (card.left < 0 ? std::get<QString>(card.outcome) : QString());
            }
        }
    }
    Numbers numbers;
    static const QRegularExpression number(R"((?<!\w)−?\d+(\.\d+)?)");
    for (const QRegularExpressionMatch& match : number.globalMatch(texts.join(u' '))) {
        numbers.push_back(match.captured().replace(u'−', u'-').toDouble());
    }
    return numbers;
}

bool states(const Question& question, const Numbers& stated) {
    auto next = stated.begin();
    for (const double number : numbersIn(question)) {
        next += next != stated.end() && std::abs(number - *next) <= 5e-4 * std::abs(number) ? 1 : 0;
    }
    return next == stated.end();
}

const ui::Plot& rightPlot(const Question& question) {
    return std::get<ui::Plot>(question.choices.at(question.rightChoice()).figure.value().content);
}

/// The choice that this mistake leads to.
QString choiceBy(const Question& question, const QString& mistake) {
    const auto found = std::ranges::find(question.choices, mistake, &Option::mistake);
    return found == question.choices.end() ? QString() : found->text;
}

/// The first wrong number that this mistake leads to.
double slipBy(const Question& question, const QString& mistake) {
    const auto found = std::ranges::find(question.slips, mistake, &Slip::mistake);
    return found == question.slips.end() ? gap : found->value;
}

class WorkedExamplesTest : public QObject {
    Q_OBJECT

    template <typename... Values>
    static Question ask(const QString& kind, const Values&... values) {
        return kindNamed(kind).ask(given(values...));
    }

private slots:
    void agreesWithWorkByHand_data() {
        QTest::addColumn<Example>("example");
        for (const auto source : {regressionExamples, inferenceExamples, diagnosticsExamples, penaltyExamples,
                                  subsetExamples, treeExamples, classifyingExamples, comparingExamples,
                                  optimisingExamples, beyondTheLabsExamples, outputExamples}) {
            for (const Example& example : source()) {
                QTest::newRow(qPrintable(example.kind)) << example;
            }
        }
    }
    void agreesWithWorkByHand() {
        QFETCH(const Example, example);
        const Question question = kindNamed(example.kind).ask(example.givens);
        QVERIFY2(states(question, example.stated), qPrintable(shown(numbersIn(question))));
        VERIFY_NEAR(question.answer, example.answer, 1e-9);
        const auto named = std::ranges::find(question.slips, example.slip.mistake, &Slip::mistake);
        QCOMPARE(named == question.slips.end(), example.slip.mistake.isEmpty());
        if (named != question.slips.end()) {
            VERIFY_NEAR(named->value, example.slip.value, 1e-9);
        }
    }

    void theRightScatterHasTheStatedCorrelation() {
        const Table falling = pointsTable({2, 2, -2, -2}, {-14, 2, -2, 14});
        const Question question =
            ask("scatter-with-this-r", risingCloud(), falling, pointsTable({0, 1}, {0, 1}));
        QVERIFY(states(question, {0.6}));
        QVERIFY((rightPlot(question).dots.at(0).points ==
                 std::vector<ui::Xy>{{-2, -14}, {-2, 2}, {2, -2}, {2, 14}}));
    }

    void theFitThatOverfitsHasAWeightForEveryPoint() {
        const Question question =
            ask("fit-that-overfits", GeneratorOptions{.rows = 10, .noise = 0.4, .seed = 1});
        const ui::Plot& plot = rightPlot(question);
        QCOMPARE(question.answer, 9);
        VERIFY_NEAR(plot.curves.at(0).points.front().y, plot.dots.at(0).points.front().y, 1e-9);
        VERIFY_NEAR(plot.curves[0].points.back().y, plot.dots[0].points.back().y, 1e-9);
    }

    void theChosenDegreeHasTheLeastValidationError() {
        // A sine with little noise needs a cubic, and eleven weights for eleven points follow the noise.
        const Question question =
            ask("degree-by-validation", GeneratorOptions{.rows = 11, .noise = 0.2, .seed = 1},
                Indices{0, 2, 3, 10});
        const Numbers cells = numbersIn(question);
        QCOMPARE(question.answer, 3);
        QCOMPARE(std::min({cells.at(2), cells.at(5), cells.at(8), cells.at(11)}), cells[8]);
        QCOMPARE(slipBy(question, "training-error-trusted"), 10);
    }

    void theRightPathsRunStraightToZero() {
        const Question question = ask("path-of-the-lasso", Numbers{0.5, -1.5, 2.2});
        const std::vector<ui::Curve>& curves = rightPlot(question).curves;
        for (std::size_t index = 0; index < curves.at(2).points.size(); ++index) {
            const double lambda = curves[0].points[index].x;
            VERIFY_NEAR(curves[0].points[index].y, std::max(0.5 - lambda, 0.0), 1e-12);
            VERIFY_NEAR(curves[1].points[index].y, std::min(lambda - 1.5, 0.0), 1e-12);
            VERIFY_NEAR(curves[2].points[index].y, std::max(2.2 - lambda, 0.0), 1e-12);
        }
        VERIFY_NEAR(question.answer, 2.2 - 1.2, 1e-9);
    }

    void theRightPartitionHasEachLeafInItsPlace() {
        // Q where x2 > 4. Below that, R where x1 ≤ 6, and P beyond.
        const Question question = ask("partition-of-tree", 1, 4, 6, true, Indices{1, 2, 0});
        QVERIFY(states(question, {4, 6}));
        std::map<QString, ui::Xy> centres;
        for (const ui::Label& label : rightPlot(question).labels) {
            centres[label.text] = label.at;
        }
        QVERIFY((centres == std::map<QString, ui::Xy>{{"P", {8, 2}}, {"Q", {5, 7}}, {"R", {3, 2}}}));
    }

    void theBestSubtreeCostsLeast() {
        // Pure bands. At α = 3, the subtrees cost 18, 13, 11 and 28.
        const Sample bands = groupedClasses({{30, 0}, {0, 10}, {4, 0}, {0, 8}, {1, 0}, {0, 7}});
        const Question question = ask("best-subtree", bands, 3.0, Indices{0, 1, 2, 3});
        QVERIFY2(states(question, {3, 6, 4, 2, 1, 0, 1, 5, 25}), qPrintable(shown(numbersIn(question))));
        QCOMPARE(question.answer, 2);
        QCOMPARE(slipBy(question, "training-error-trusted"), 6);
        QCOMPARE(slipBy(question, "leaves-underpriced"), 4);
    }

    void theRuleTakesTheSmallestTreeUnderTheBar() {
        Sample sample{{{{"x"}}},
                      {"y", {1, 15, 1, 9, 15, 16, 11, 13, 26, 24, 17, 20, 27, 30, 38, 27, 37, 38, 43, 39}}};
        for (int band = 1; band <= 5; ++band) {
            sample.features.columns[0].values.insert(sample.features.columns[0].values.end(), 4, band);
        }
        const Question question = ask("one-se-subtree", sample, Indices{0, 1, 2, 3, 4});
        const auto& plot = std::get<ui::Plot>(question.figures.at(0).content);
        const std::vector<ui::Xy>& errors = plot.curves.at(0).points;
        const auto least = std::ranges::min_element(errors, {}, &ui::Xy::y);
        const double top = plot.segments.at(0).lines.at(least - errors.begin()).second.y;
        QCOMPARE(question.answer,
                 std::ranges::min(errors, {}, [top](ui::Xy at) { return at.y <= top ? at.x : 99; }).x);
        QVERIFY(question.answer < least->x);
        QCOMPARE(slipBy(question, "cv-minimum-tree"), least->x);
        QVERIFY(plot.labels.empty() && plot.dots.empty() && plot.guides.empty());
    }

    void theRuleCanBeReadFromTheTableOfRpart() {
        const Question question = makeQuestion(kindNamed("r-printcp-output"), 1);
        // Each row is its number, CP, nsplit, rel error, xerror and xstd.
        const Numbers cells = numbersIn({.prompt = question.prompt.section("xstd", 1)});
        QVERIFY(!cells.empty() && cells.size() % 6 == 0);
        std::size_t least = 0;
        for (std::size_t row = 0; row < cells.size(); row += 6) {
            least = cells[row + 4] < cells[least + 4] ? row : least;
        }
        std::size_t first = 0;
        while (cells.at(first + 4) > cells[least + 4] + cells[least + 5]) {
            first += 6;
        }
        QCOMPARE(question.answer, cells[first + 2] + 1);
    }

    void anyOtherLinkThanTheWeakestGivesAnotherNumber() {
        // Cutting the lower split adds 2 errors for one leaf, and cutting the root 4 for two.
        QVERIFY(ask("weakest-link-price", groupedClasses({{20, 0}, {0, 4}, {2, 0}})).prompt.isEmpty());
    }

    /// The expected lines are what R 4.2 and scikit-learn 1.2 print for the same data.
    void outputIsLaidOutAsItsProgramDoes() {
        const QStringList glm = ask("r-glm-output", 5.0, 20.0, 9.0, 3.0).prompt.split(u'\n');
        QVERIFY(glm.contains("            Estimate Std. Error z value Pr(>|z|)"));
        QVERIFY(glm.contains("x             2.4849     0.8333   2.982  0.00286 **"));
        QVERIFY(ask("sklearn-report", 32, 8, 18, 42)
                    .prompt.contains("              precision    recall  f1-score   support\n\n"
                                     "           A       0.84      0.70      0.76        60\n"));
    }

    void theRightLineOfNumpyIsTheTextbooks() {
        const auto check = [](const Question& question, const QString& line, double result) {
            QCOMPARE(ui::unmarked(question.answerText()), line);
            VERIFY_NEAR(question.answer, result, 1e-9);
        };
        check(ask("numpy-least-squares", Numbers{1, 2, 3, 4}, Numbers{2, 3, 5, 6}, 0),
              "np.linalg.solve(X.T @ X, X.T @ y)", 1.4);
        check(ask("numpy-ridge", 3.0, 1.0, 0.2, 0.5, 1), "np.linalg.solve(G + lam * np.eye(2), b)",
              (4.8 - 0.32) / (2.25 - 0.04));
        check(
            ask("numpy-gradient-step", Symmetric2{0.5, -0.5, 2}, DescentOptions{{3.6, 1.7}, 1, 0.4, 0.2}, 2),
            "w - eta * (A @ (w - c) + lam * w)", 3.6 - 0.4 * (0.5 + 0.2 * 3.6));
        check(ask("numpy-soft-threshold", Numbers{-2.5, 0.3, 1.8}, 1.0, 0),
              "np.sign(a) * np.maximum(np.abs(a) - lam, 0)", -1.5);
    }

    void aCaseGoesByAgreementAndNotByGain() {
        // x2, x3 and x4 differ from x1 in one, two and three rows, but x4 is right about the class of the
        // first.
        const Sample sample{{{{"x1", {0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1}},
                              {"x2", {0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1}},
                              {"x3", {0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1}},
                              {"x4", {1, 0, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1}}}},
                            {"y", {1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1}, {"A", "B"}}};
        const Question question = ask("surrogate-routing", sample, 0, true, false);
        QVERIFY(states(question, {13.0 / 14, 12.0 / 14, 11.0 / 14}));
        QCOMPARE(question.answerText(), "Left, by x3");
        QCOMPARE(choiceBy(question, "surrogate-as-runner-up"), "Left, by x4");
    }
};

} // namespace

SENTEI_TEST(WorkedExamplesTest)

} // namespace sentei::drills

#include "worked_examples_test.moc"
