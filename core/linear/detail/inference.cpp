#include "core/linear/detail/inference.h"

#include "core/linear/detail/bidiagonal.h"
#include "core/linear/detail/least_squares.h"
#include "core/linear/detail/tail_probability.h"
#include "core/linear/information_criteria.h"

namespace sentei::detail {
namespace {

/// (XᵀX)⁻¹ⱼⱼ, or `gap` for a dependent column.
template <typename Scalar>
Extended weightVariance(const LeastSquares<Scalar>& fit, int columnCount, int column) {
    return fit.varianceOf(Vector<Scalar>::Unit(columnCount, column));
}

Estimate testedEstimate(Extended value, Extended variance, int freedom) {
    Estimate estimate{.value = static_cast<double>(value),
                      .standardError = static_cast<double>(std::sqrt(variance))};
    if (variance > 0) {
        estimate.t = static_cast<double>(value / std::sqrt(variance));
        estimate.p = twoSidedT(estimate.t, freedom);
    }
    return estimate;
}

/// RSS, or 0 where the residuals are no larger than the rounding of y itself: t and F would be noise.
Extended residualSquares(const Coding& coding, const Reduction& reduction, const Vector<Extended>& weights) {
    const Quadratic<Extended>& loss = reduction.loss;
    const int target = coding.columnCount();
    const Extended mean = coding.origin(target) + reduction.mean[target];
    const Extended size = std::sqrt(loss.y.squaredNorm() + reduction.rowCount * mean * mean);
    const Extended norm = (loss.y - loss.x * weights).norm();
    const Extended share = reduction.isInDoubles ? factorRounding<double> : factorRounding<Extended>;
    return norm > coding.resolution(target) / 2 * size + share * loss.y.norm() ? norm * norm : 0;
}

/// Fills in what follows from the sums of squares, and returns σ̂².
Extended analyseVariance(RegressionTable& table, Extended total, Extended residual) {
    const Extended noise = table.residualFreedom > 0 ? residual / table.residualFreedom : gap;
    const Extended explained = table.modelFreedom > 0 ? std::max<Extended>(total - residual, 0) : 0;
    table.residualStandardError = static_cast<double>(std::sqrt(noise));
    table.explainedSquares = static_cast<double>(explained);
    table.residualSquares = static_cast<double>(residual);
    table.totalSquares = static_cast<double>(total);
    if (noise > 0) {
        // RSS may be beyond a double's range where its logarithm is not.
        const int rows = table.modelFreedom + table.residualFreedom + 1;
        const InformationCriteria atUnitRss = informationCriteria(rows, table.modelFreedom + 1, 1);
        table.aic = static_cast<double>(atUnitRss.aic + rows * std::log(residual));
        table.bic = static_cast<double>(atUnitRss.bic + rows * std::log(residual));
    }
    if (total > 0) {
        table.rSquared = static_cast<double>(explained / total);
        table.adjustedRSquared =
            static_cast<double>(1 - noise / total * (table.modelFreedom + table.residualFreedom));
    }
    if (noise > 0 && table.modelFreedom > 0) {
        table.f = static_cast<double>(explained / table.modelFreedom / noise);
        table.fP = upperTailF(table.f, table.modelFreedom, table.residualFreedom);
    }
    return noise;
}

template <typename Scalar>
RegressionTable tabulate(const Coding& coding, const Reduction& reduction, const Quadratic<Scalar>& loss,
                         const std::stop_token& stop) {
    const int count = loss.columnCount();
    const LeastSquares<Scalar> fit(loss, stop);
    const Vector<Extended> solution = fit.weights().template cast<Extended>();
    const std::vector<Extended> weights = reduction.inDesignUnits(solution);

    RegressionTable table{.coefficients = std::vector<Estimate>(coding.columnCount(), {.value = 0}),
                          .modelFreedom = fit.rank(),
                          .residualFreedom = reduction.rowCount - fit.rank() - 1};
    const Extended noise =
        analyseVariance(table, reduction.loss.y.squaredNorm(), residualSquares(coding, reduction, solution));

    Vector<Scalar> means(count);
    for (int index = 0; index < count; ++index) {
        const int column = reduction.varying[index];
        const Extended unit = reduction.unit[index];
        const Extended variance = weightVariance(fit, count, index);
        Estimate& estimate = table.coefficients[column];
        estimate =
            testedEstimate(weights[column + 1], noise * variance / (unit * unit), table.residualFreedom);
        estimate.vif = static_cast<double>(variance * loss.x.col(index).squaredNorm());
        means[index] = static_cast<Scalar>((coding.origin(column) + reduction.mean[column]) / unit);
    }
    // b = ȳ − x̄ᵀŵ, and ȳ is independent of ŵ.
    table.intercept =
        testedEstimate(coding.intercept(weights), noise * (1.0L / reduction.rowCount + fit.varianceOf(means)),
                       table.residualFreedom);

    if (count > 0 && fit.rank() == count) {
        const Bidiagonal<Scalar> spectrum(withUnitColumns(loss), stop);
        table.conditionNumber =
            static_cast<double>(spectrum.singularValue(0) / spectrum.singularValue(count - 1));
    }
    return table;
}

} // namespace

std::vector<int> dependentColumns(const Reduction& reduction, const std::stop_token& stop) {
    return reduction.withLoss([&](const auto& loss) {
        const LeastSquares fit(loss, stop);
        const int count = loss.columnCount();
        std::vector<int> dependent;
        for (int index = 0; fit.rank() < count && index < count; ++index) {
            if (std::isnan(weightVariance(fit, count, index))) {
                dependent.push_back(reduction.varying[index]);
            }
        }
        return dependent;
    });
}

RegressionTable regressionTable(const Coding& coding, const Reduction& reduction,
                                const std::stop_token& stop) {
    return reduction.withLoss([&](const auto& loss) { return tabulate(coding, reduction, loss, stop); });
}

} // namespace sentei::detail
