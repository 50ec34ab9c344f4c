#include "core/linear/detail/leverage.h"

#include "core/data/parallel_for.h"
#include "core/linear/detail/least_squares.h"

#include <numeric>

namespace sentei::detail {
namespace {

/// Where one row lies in the least-squares fit.
struct RowPlace {
    /// ŷ, less the target's origin.
    Extended fitted = gap;
    Extended leverage = gap;
    /// Whether the row obeys every dependence among the training columns.
    bool isInSpan = false;
};

struct RowPlaces {
    std::vector<RowPlace> rows;
    /// How far rounding may have moved a leverage near 1.
    double rounding = 0;
};

/// Rounding grows with the condition number, or with its square where doubles may have gone through XᵀX.
template <typename Scalar>
double leverageRounding(const LeastSquares<Scalar>& fit) {
    const Scalar inflation = 1 + fit.totalInflation();
    const Scalar growth = std::is_same_v<Scalar, double> ? 16 * inflation : std::sqrt(inflation);
    return std::max(roundingLevel, static_cast<double>(factorRounding<Scalar> * growth));
}

/// h = 1/N + zᵀ(ZᵀZ)⁻¹z for the centred row z: one triangular solve a row, and never the N × N hat matrix.
template <typename Scalar>
RowPlaces locateRows(const Coding& coding, const Reduction& reduction, const Quadratic<Scalar>& loss,
                     const Table& features, int rowCount, const std::stop_token& stop) {
    constexpr int pieceRows = 200;
    // Far above the rounding of a column that was derived from others, and far below any real departure.
    constexpr double spanTolerance = 1e-7;
    const LeastSquares<Scalar> fit(loss, stop);
    const Vector<Scalar> weights = fit.weights();
    RowPlaces places{std::vector<RowPlace>(rowCount), leverageRounding(fit)};
    parallelFor((rowCount + pieceRows - 1) / pieceRows, [&](int piece) {
        std::vector<int> rows(std::min(pieceRows, rowCount - piece * pieceRows));
        std::iota(rows.begin(), rows.end(), piece * pieceRows);
        Matrix<Extended> cells(std::ssize(rows), coding.columnCount() + 1);
        coding.fillColumns(features, rows, cells.data());
        Vector<Scalar> centred(loss.columnCount());
        for (int row = 0; row < cells.rows(); ++row) {
            if (cells.row(row).hasNaN()) {
                continue;
            }
            for (int index = 0; index < centred.size(); ++index) {
                const int column = reduction.varying[index];
                centred[index] = static_cast<Scalar>((cells(row, column + 1) - reduction.mean[column]) /
                                                     reduction.unit[index]);
            }
            const auto [variance, drift] = fit.spreadOf(centred);
            const Extended leverage = 1.0L / reduction.rowCount + variance;
            places.rows[rows[row]] = {reduction.mean.back() + centred.dot(weights), leverage,
                                      drift <= spanTolerance * std::sqrt(leverage)};
        }
    });
    return places;
}

} // namespace

RowDiagnostics diagnoseRows(const Design& design, const Reduction& reduction, const RegressionTable& table,
                            const std::stop_token& stop) {
    const Coding& coding = *design.coding;
    const RowPlaces places = reduction.withLoss([&](const auto& loss) {
        return locateRows(coding, reduction, loss, design.sample.features, design.rowCount(), stop);
    });
    const Extended origin = coding.origin(coding.columnCount());
    const double noise = table.residualStandardError;
    RowDiagnostics result;
    for (int row = 0; row < design.rowCount(); ++row) {
        const RowPlace& place = places.rows[row];
        const double y = design.sample.target.values[row];
        const bool isForced = table.residualFreedom == 0 || 1 - place.leverage <= places.rounding;
        const bool isExact = isForced || noise == 0;
        const Extended residual = isExact ? 0 : y - origin - place.fitted;
        const Extended slack = 1 - place.leverage;
        const Extended standardized = isExact ? gap : residual / (noise * std::sqrt(slack));
        result.fitted.push_back(isExact ? y : static_cast<double>(origin + place.fitted));
        result.residuals.push_back(static_cast<double>(residual));
        result.leverage.push_back(isForced ? 1 : static_cast<double>(place.leverage));
        result.standardizedResiduals.push_back(static_cast<double>(standardized));
        result.cooksDistance.push_back(static_cast<double>(standardized * standardized * place.leverage /
                                                           ((table.modelFreedom + 1) * slack)));
    }
    return result;
}

std::vector<Forecast> forecastRows(const Coding& coding, const Reduction& reduction,
                                   const RegressionTable& table, const Table& features, double level,
                                   const std::stop_token& stop) {
    const Table renumbered = coding.withTrainingLevels(features);
    const RowPlaces places = reduction.withLoss([&](const auto& loss) {
        return locateRows(coding, reduction, loss, renumbered, static_cast<int>(features.rowCount()), stop);
    });
    const Extended unitMargin = criticalT(level, table.residualFreedom) * table.residualStandardError;
    std::vector<Forecast> forecasts;
    forecasts.reserve(places.rows.size());
    for (const RowPlace& place : places.rows) {
        const Extended value = coding.origin(coding.columnCount()) + place.fitted;
        const Extended leverage = place.isInSpan ? place.leverage : gap;
        const auto within = [&](Extended variance) {
            const Extended margin = unitMargin * std::sqrt(variance);
            return Interval{static_cast<double>(value - margin), static_cast<double>(value + margin)};
        };
        forecasts.push_back({static_cast<double>(value), static_cast<double>(leverage), within(leverage),
                             within(1 + leverage)});
    }
    return forecasts;
}

} // namespace sentei::detail
