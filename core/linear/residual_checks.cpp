#include "core/linear/residual_checks.h"

#include "core/data/detail/standardise.h"
#include "core/data/moments.h"
#include "core/linear/detail/added_columns.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace sentei {
namespace {

constexpr double checkLevel = 0.01;
constexpr int leastFreedomForPatterns = 8;

ResidualPattern judgedPattern(double size, double p, bool isLarge) {
    return {size, p, p < checkLevel && isLarge};
}

double normalShareAbove(double z) {
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

ResidualPattern bendPattern(const Sample& sample, const RegressionTable& table, const RowDiagnostics& rows,
                            const std::stop_token& stop) {
    // A lone feature gives the same test as ŷ, and still does when the line is level, as on a parabola.
    const std::vector<Column>& features = sample.features.columns;
    const bool isLine = features.size() == 1 && !features[0].isCategory();
    const std::vector<double> place = detail::centredInUnitRange(isLine ? features[0].values : rows.fitted);
    const std::vector<double> square = detail::productOfColumns(place, place);
    const auto [share, p] =
        detail::tryAddedColumns(sample, table, {square, detail::productOfColumns(square, place)}, stop);
    return judgedPattern(share, p, share >= 0.01);
}

ResidualPattern spreadPattern(const RowDiagnostics& rows, int count) {
    std::vector<double> roots = rows.standardizedResiduals;
    std::ranges::transform(roots, roots.begin(), [](double r) { return std::sqrt(std::abs(r)); });
    // Residuals that differ in size only by rounding have no trend.
    if (!(deviation(roots) > 1e-6)) {
        return {};
    }
    const double r = correlation(detail::centredInUnitRange(rows.fitted), roots);
    const double t = r * std::sqrt((count - 2) / std::max(1 - r * r, 1e-300));
    return judgedPattern(r, tailsOfT(t, count - 2), std::abs(r) >= 0.1);
}

/// The mean of `term` over the values' distances from their mean, in deviations.
double meanOfStandardised(std::vector<double> values, double (*term)(double)) {
    detail::standardise(values);
    std::ranges::transform(values, values.begin(), term);
    return mean(values);
}

/// Bonett and Seier (2002).
ResidualPattern tailsPattern(const std::vector<double>& residuals, double n) {
    const double kurtosis =
        -13.29 * std::log(meanOfStandardised(residuals, [](double z) { return std::abs(z); }));
    return judgedPattern(kurtosis, normalShareAbove(std::sqrt(n + 2) * (kurtosis - 3) / 3.54),
                         kurtosis >= 3.5);
}

/// D'Agostino (1970): the skewness, over its standard error, is made normal by Johnson's S_U curve.
ResidualPattern skewPattern(const std::vector<double>& residuals, double n) {
    const double skewness = meanOfStandardised(residuals, [](double z) { return z * z * z; });
    const double y = skewness * std::sqrt((n + 1) * (n + 3) / (6 * (n - 2)));
    const double kurtosisOfY =
        3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9));
    const double wSquared = std::sqrt(2 * (kurtosisOfY - 1)) - 1;
    const double z = std::asinh(y * std::sqrt((wSquared - 1) / 2)) / std::sqrt(std::log(wSquared) / 2);
    return judgedPattern(skewness, 2 * normalShareAbove(std::abs(z)), std::abs(skewness) >= 0.5);
}

/// The index of the largest in size. Not all may be gaps.
int indexOfLargest(const std::vector<double>& values) {
    const auto size = [](double value) { return isGap(value) ? -1 : std::abs(value); };
    return static_cast<int>(std::ranges::max_element(values, {}, size) - values.begin());
}

void findOddRows(ResidualChecks& checks, const RowDiagnostics& rows, int count, int freedom) {
    const int furthest = indexOfLargest(rows.standardizedResiduals);
    const double r = rows.standardizedResiduals[furthest];
    // r² reaches the freedom when the other rows fit perfectly.
    const double t = r * std::sqrt((freedom - 1) / std::max(freedom - r * r, 1e-300));
    checks.outlierP = std::min(count * tailsOfT(t, freedom - 1), 1.0);
    if (checks.outlierP < checkLevel) {
        checks.outlier = furthest;
    }
    if (const int strongest = indexOfLargest(rows.cooksDistance); rows.cooksDistance[strongest] > 1) {
        checks.influential = strongest;
    }
}

ResidualChecks checksOfAllRows(const Sample& sample, const std::stop_token& stop) {
    const LinearProblem problem(sample, {}, stop);
    const RegressionTable table = problem.regressionTable(stop);
    const RowDiagnostics rows = problem.diagnostics(stop);
    const auto count = static_cast<int>(
        std::ranges::count_if(rows.standardizedResiduals, [](double r) { return !isGap(r); }));
    ResidualChecks checks;
    if (count > 0) {
        findOddRows(checks, rows, count, table.residualFreedom);
    }
    if (count > 0 && table.residualFreedom >= leastFreedomForPatterns) {
        checks.bend = bendPattern(sample, table, rows, stop);
        checks.spread = spreadPattern(rows, count);
        checks.tails = tailsPattern(rows.standardizedResiduals, count);
        checks.skew = skewPattern(rows.standardizedResiduals, count);
    }
    return checks;
}

} // namespace

ResidualChecks checkResiduals(const Sample& sample, const std::stop_token& stop) {
    ResidualChecks checks = checksOfAllRows(sample, stop);
    if (!checks.outlier && !checks.influential) {
        return checks;
    }
    std::vector<int> others(sample.rowCount());
    std::iota(others.begin(), others.end(), 0);
    std::erase_if(others, [&](int row) { return row == checks.outlier || row == checks.influential; });
    const ResidualChecks rest = checksOfAllRows(takeRows(sample, others), stop);
    for (const auto member :
         {&ResidualChecks::bend, &ResidualChecks::spread, &ResidualChecks::tails, &ResidualChecks::skew}) {
        ResidualPattern& pattern = checks.*member;
        const ResidualPattern& again = rest.*member;
        pattern.p = isGap(again.p) ? gap : std::max(pattern.p, again.p);
        pattern.isClear = pattern.isClear && again.isClear && pattern.size * again.size > 0;
    }
    return checks;
}

double residualAtCooksDistance(double distance, double leverage, int rank) {
    return std::sqrt(distance * rank * (1 - leverage) / leverage);
}

} // namespace sentei
