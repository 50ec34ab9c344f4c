#include "core/linear/detail/leverage.h"

#include "core/data/parallel_for.h"
#include "core/linear/detail/unpenalised_fit.h"

#include <numeric>

namespace sentei::detail {
namespace {

/// Where one row lies in the least-squares fit.
struct RowPlace {
    /// ŷ, in the target's unit.
    DoubleDouble fitted = gap;
    double leverage = gap;
    /// Whether the row obeys every dependence among the training columns.
    bool isInSpan = false;
};

struct RowPlaces {
    std::vector<RowPlace> rows;
    /// How far rounding may have moved a leverage near 1.
    double rounding = 0;
};

/// h = 1/N + zᵀ(ZᵀZ)⁻¹z for the centred row z: one triangular solve a row, and never the N × N hat matrix.
RowPlaces locateRows(const Coding& coding, const Reduction& reduction, const Table& features, int rowCount,
                     const std::stop_token& stop) {
    constexpr int pieceRows = 200;
    // Far above the rounding of a column that was derived from others, and far below any real departure.
    constexpr double spanTolerance = 1e-7;
    const UnpenalisedFit fit(reduction, stop);
    RowPlaces places{std::vector<RowPlace>(rowCount), fit.leverageRounding()};
    parallelFor((rowCount + pieceRows - 1) / pieceRows, [&](int piece) {
        std::vector<int> rows(std::min(pieceRows, rowCount - piece * pieceRows));
        std::iota(rows.begin(), rows.end(), piece * pieceRows);
        PreciseMatrix cells;
        coding.fillColumns(features, rows, cells);
        const PreciseMatrix fitted = cells.times(fit.weights());
        std::vector<DoubleDouble> centred(reduction.varying.size());
        for (int row = 0; row < cells.rows(); ++row) {
            if (isGap(fitted.high(row, 0))) {
                continue;
            }
            for (std::size_t index = 0; index < centred.size(); ++index) {
                const int column = reduction.varying[index];
                centred[index] = cells(row, column + 1) - reduction.mean[column];
            }
            const auto [variance, drift] = fit.spreadOf(centred);
            const double leverage = 1.0 / reduction.rowCount + variance;
            places.rows[rows[row]] = {coding.origin(coding.columnCount()) + fitted(row, 0), leverage,
                                      drift <= spanTolerance * std::sqrt(leverage)};
        }
    });
    return places;
}

} // namespace

RowDiagnostics diagnoseRows(const Design& design, const Reduction& reduction, const RegressionTable& table,
                            const std::stop_token& stop) {
    const Coding& coding = *design.coding;
    const RowPlaces places = locateRows(coding, reduction, design.sample.features, design.rowCount(), stop);
    const double noise = table.residualStandardError;
    RowDiagnostics result;
    for (int row = 0; row < design.rowCount(); ++row) {
        const RowPlace& place = places.rows[row];
        const double y = design.sample.target.values[row];
        const bool isForced = table.residualFreedom == 0 || 1 - place.leverage <= places.rounding;
        const bool isExact = isForced || noise == 0;
        const double residual =
            isExact ? 0
                    : coding.targetValue((std::ldexp(y, -reduction.targetExponent) - place.fitted).high());
        const double slack = 1 - place.leverage;
        const double standardized = isExact ? gap : residual / noise / std::sqrt(slack);
        result.fitted.push_back(isExact ? y : coding.targetValue(place.fitted.high()));
        result.residuals.push_back(residual);
        result.leverage.push_back(isForced ? 1 : place.leverage);
        result.standardizedResiduals.push_back(standardized);
        result.cooksDistance.push_back(standardized * standardized * place.leverage /
                                       ((table.modelFreedom + 1) * slack));
    }
    return result;
}

std::vector<Forecast> forecastRows(const Coding& coding, const Reduction& reduction,
                                   const RegressionTable& table, const Table& features, double level,
                                   const std::stop_token& stop) {
    const Table renumbered = coding.withTrainingLevels(features);
    const RowPlaces places =
        locateRows(coding, reduction, renumbered, static_cast<int>(features.rowCount()), stop);
    const double unitMargin = criticalT(level, table.residualFreedom) * table.residualStandardError;
    std::vector<Forecast> forecasts;
    forecasts.reserve(places.rows.size());
    for (const RowPlace& place : places.rows) {
        const double value = coding.targetValue(place.fitted.high());
        const double leverage = place.isInSpan ? place.leverage : gap;
        const auto within = [&](double variance) {
            const double margin = unitMargin * std::sqrt(variance);
            return Interval{value - margin, value + margin};
        };
        forecasts.push_back({value, leverage, within(leverage), within(1 + leverage)});
    }
    return forecasts;
}

} // namespace sentei::detail
