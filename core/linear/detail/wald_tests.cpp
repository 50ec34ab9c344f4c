#include "core/linear/detail/wald_tests.h"

#include "core/linear/detail/cholesky.h"
#include "core/linear/detail/least_squares.h"
#include "core/linear/detail/triangular_factor.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace sentei::detail {
namespace {

/// The factor of XᵀWX, in standardised units.
Matrix informationFactor(const LogisticRows& rows, const LogisticModel& model, const std::stop_token& stop) {
    Matrix x = rows.standardised();
    const std::vector<double> logOdds = model.logOdds(rows.design.sample.features);
    for (Eigen::Index row = 0; row < x.rows(); ++row) {
        x.row(row) *= std::sqrt(sigmoid(logOdds[row]) * sigmoid(-logOdds[row]));
    }
    Matrix gram = Matrix::Zero(x.cols(), x.cols());
    addCrossProducts(gram, x);
    if (factorCrossProducts(gram, stop)) {
        return gram;
    }
    constexpr Eigen::Index rowsAtOnce = 256;
    Matrix factor(0, x.cols());
    for (Eigen::Index first = 0; first < x.rows(); first += rowsAtOnce) {
        absorbRows(factor, x.middleRows(first, std::min(rowsAtOnce, x.rows() - first)), stop);
    }
    return factor;
}

void addWaldTest(Estimate& estimate, double standardError) {
    estimate.standardError = standardError;
    estimate.t = estimate.value / standardError;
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
    Quadratic information{.x = informationFactor(rows, model, stop)};
    information.y.setZero(information.x.rows());
    const LeastSquares inverse(information, stop);
    const int count = information.columnCount();
    const Coding& coding = *rows.design.coding;
    const Reduction& reduction = rows.reduction;
    // The intercept is the log-odds where every column is 0.
    Vector atZero = Vector::Ones(count);
    for (int index = 1; index < count; ++index) {
        const int column = reduction.varying[index - 1];
        const double deviation = reduction.deviation[column];
        const double variance = inverse.spreadOf(Vector::Unit(count, index)).settledVariance();
        addWaldTest(table.coefficients[column], coding.weightValue(column, std::sqrt(variance) / deviation));
        atZero[index] = -(coding.origin(column) + reduction.mean[column]).high() / deviation;
    }
    addWaldTest(table.intercept, std::sqrt(inverse.spreadOf(atZero).settledVariance()));
    return table;
}

} // namespace sentei::detail
