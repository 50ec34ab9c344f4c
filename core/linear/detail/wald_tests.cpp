#include "core/linear/detail/wald_tests.h"

#include "core/linear/detail/least_squares.h"
#include "core/linear/detail/triangular_factor.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace sentei::detail {
namespace {

/// The factor of XᵀWX, in standardised units.
Matrix<double> informationFactor(const LogisticRows& rows, const LogisticModel& model,
                                 const std::stop_token& stop) {
    Matrix<double> x = rows.standardised();
    const std::vector<double> logOdds = model.logOdds(rows.design.sample.features);
    for (Eigen::Index row = 0; row < x.rows(); ++row) {
        x.row(row) *= std::sqrt(sigmoid(logOdds[row]) * sigmoid(-logOdds[row]));
    }
    Matrix<double> gram = Matrix<double>::Zero(x.cols(), x.cols());
    addCrossProducts(gram, x);
    if (const auto factor = factorOfCrossProducts(std::move(gram))) {
        return *factor;
    }
    constexpr Eigen::Index rowsAtOnce = 256;
    Matrix<double> factor(0, x.cols());
    for (Eigen::Index first = 0; first < x.rows(); first += rowsAtOnce) {
        absorbRows<double>(factor, x.middleRows(first, std::min(rowsAtOnce, x.rows() - first)), stop);
    }
    return factor;
}

void addWaldTest(Estimate& estimate, Extended standardError) {
    estimate.standardError = static_cast<double>(standardError);
    estimate.t = static_cast<double>(estimate.value / standardError);
    estimate.p = std::erfc(std::abs(estimate.t) / std::numbers::sqrt2);
}

} // namespace

WaldTable waldTests(const LogisticRows& rows, const LogisticModel& model, const std::stop_token& stop) {
    WaldTable table{.intercept = {.value = model.intercept()}};
    for (const double value : model.coefficients()) {
        table.coefficients.push_back({.value = value});
    }
    if (!model.converged()) {
        return table;
    }
    Quadratic<double> information{.x = informationFactor(rows, model, stop)};
    information.y.setZero(information.x.rows());
    const LeastSquares<double> inverse(information, stop);
    const int count = information.columnCount();
    const Reduction& reduction = rows.reduction;
    // The intercept is the log-odds where every column is 0.
    Vector<double> atZero = Vector<double>::Ones(count);
    for (int index = 1; index < count; ++index) {
        const int column = reduction.varying[index - 1];
        const Extended deviation = reduction.deviation[column];
        addWaldTest(table.coefficients[column],
                    std::sqrt(inverse.varianceOf(Vector<double>::Unit(count, index))) / deviation);
        atZero[index] =
            static_cast<double>(-(rows.design.coding->origin(column) + reduction.mean[column]) / deviation);
    }
    addWaldTest(table.intercept, std::sqrt(inverse.varianceOf(atZero)));
    return table;
}

} // namespace sentei::detail
