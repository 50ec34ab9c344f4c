#include "core/linear/detail/inference.h"

#include "core/data/parallel_for.h"
#include "core/linear/detail/singular_values.h"
#include "core/linear/detail/tail_probability.h"
#include "core/linear/detail/unpenalised_fit.h"
#include "core/linear/information_criteria.h"

#include <numbers>

namespace sentei::detail {
namespace {

/// Its value and standard error are those given, times 2 to the `exponent`.
Estimate testedEstimate(double value, double variance, int exponent, int freedom) {
    Estimate estimate{.value = std::ldexp(value, exponent),
                      .standardError = std::ldexp(std::sqrt(variance), exponent)};
    if (variance > 0) {
        estimate.t = value / std::sqrt(variance);
        estimate.p = twoSidedT(estimate.t, freedom);
    }
    return estimate;
}

/// RSS, or 0 where the residuals are no larger than the rounding of y itself: t and F would be noise.
DoubleDouble residualSquares(const Coding& coding, const Reduction& reduction, const UnpenalisedFit& fit) {
    const int target = coding.columnCount();
    const double mean = (coding.origin(target) + reduction.mean[target]).high();
    const double total = fit.totalSquares().high();
    const double rounding =
        coding.resolution(target) / 2 * std::sqrt(total + reduction.rowCount * mean * mean) +
        (fit.isPrecise() ? preciseRounding : factorRounding) * std::sqrt(total);
    return fit.residualSquares() > rounding * rounding ? fit.residualSquares() : 0;
}

/// Fills in what follows from the sums of squares, and returns σ̂². These are in the target's unit, which is 2
/// to the `exponent`.
double analyseVariance(RegressionTable& table, DoubleDouble totalSquares, DoubleDouble residualSquares,
                       int exponent) {
    const double total = totalSquares.high();
    const double residual = residualSquares.high();
    const double noise = table.residualFreedom > 0 ? residual / table.residualFreedom : gap;
    const double fall = (totalSquares - residualSquares).high();
    const double explained = table.modelFreedom > 0 && fall > preciseRounding * total ? fall : 0;
    table.residualStandardError = std::ldexp(std::sqrt(noise), exponent);
    table.explainedSquares = std::ldexp(explained, 2 * exponent);
    table.residualSquares = std::ldexp(residual, 2 * exponent);
    table.totalSquares = std::ldexp(total, 2 * exponent);
    if (noise > 0) {
        // RSS may be beyond a double's range where its logarithm is not.
        const double logRss = std::log(residual) + 2 * exponent * std::numbers::ln2;
        const int rows = table.modelFreedom + table.residualFreedom + 1;
        const InformationCriteria atUnitRss = informationCriteria(rows, table.modelFreedom + 1, 1);
        table.aic = atUnitRss.aic + rows * logRss;
        table.bic = atUnitRss.bic + rows * logRss;
    }
    if (total > 0) {
        table.rSquared = explained / total;
        table.adjustedRSquared = 1 - noise / total * (table.modelFreedom + table.residualFreedom);
    }
    if (noise > 0 && table.modelFreedom > 0) {
        table.f = explained / table.modelFreedom / noise;
        table.fP = upperTailF(table.f, table.modelFreedom, table.residualFreedom);
    }
    return noise;
}

RegressionTable tableOfEstimates(const Coding& coding, const Reduction& reduction,
                                 const std::stop_token& stop) {
    const int count = reduction.loss.columnCount();
    const UnpenalisedFit fit(reduction, stop);
    RegressionTable table{.coefficients = std::vector<Estimate>(coding.columnCount(), {.value = 0}),
                          .modelFreedom = fit.rank(),
                          .residualFreedom = reduction.rowCount - fit.rank() - 1};
    const int exponent = reduction.targetExponent;
    const double noise =
        analyseVariance(table, fit.totalSquares(), residualSquares(coding, reduction, fit), exponent);

    const Vector variances = fit.weightVariances();
    std::vector<DoubleDouble> means(count);
    for (int index = 0; index < count; ++index) {
        const int column = reduction.varying[index];
        const double deviation = reduction.deviation[column];
        Estimate& estimate = table.coefficients[column];
        estimate = testedEstimate(fit.weights()[column + 1].high(), noise * variances[index],
                                  exponent - coding.exponent(column), table.residualFreedom);
        estimate.vif = variances[index] * (reduction.rowCount * deviation * deviation);
        means[index] = coding.origin(column) + reduction.mean[column];
    }
    // b = ȳ − x̄ᵀŵ, and ȳ is independent of ŵ.
    table.intercept =
        testedEstimate(std::ldexp(coding.intercept(fit.weights()), -exponent),
                       noise * (1.0 / reduction.rowCount + fit.spreadOf(means).settledVariance()), exponent,
                       table.residualFreedom);
    return table;
}

} // namespace

std::vector<int> dependentColumns(const Reduction& reduction, const std::stop_token& stop) {
    if (reduction.equations) {
        return {};
    }
    const LeastSquares fit(reduction.loss, stop);
    const int count = reduction.loss.columnCount();
    std::vector<int> dependent;
    for (int index = 0; fit.rank() < count && index < count; ++index) {
        if (isGap(fit.spreadOf(Vector::Unit(count, index)).settledVariance())) {
            dependent.push_back(reduction.varying[index]);
        }
    }
    return dependent;
}

RegressionTable regressionTable(const Coding& coding, const Reduction& reduction,
                                const std::stop_token& stop) {
    RegressionTable table;
    double condition = gap;
    const auto estimate = [&] { table = tableOfEstimates(coding, reduction, stop); };
    const auto findCondition = [&] { condition = conditionNumber(reduction, stop); };
    if (reduction.equations) {
        // The columns are known to be independent, and each half takes long.
        parallelFor(2, [&](int half) { half == 0 ? estimate() : findCondition(); });
    } else {
        estimate();
        if (table.modelFreedom > 0 && table.modelFreedom == reduction.loss.columnCount()) {
            findCondition();
        }
    }
    table.conditionNumber = condition;
    return table;
}

} // namespace sentei::detail
