#include "core/data/detail/scaled_loss.h"

#include "core/data/compensated.h"

#include <cmath>

namespace sentei::detail {
namespace {

template <class Loss>
double meanOverScoredRows(const Column& target, std::span<const double> predictions, Loss lossOf) {
    CompensatedSum sum;
    int rows = 0;
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        if (const double y = target.values[row]; !isGap(y) && !isGap(predictions[row])) {
            sum += lossOf(y, predictions[row]);
            ++rows;
        }
    }
    return rows == 0 ? gap : static_cast<double>(sum.precise() / rows);
}

/// Counting is exact, and many times quicker than a compensated sum.
double errorRate(const Column& target, std::span<const double> predictions) {
    int rows = 0;
    int mistakes = 0;
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        const int isScored = static_cast<int>(!std::isunordered(target.values[row], predictions[row]));
        rows += isScored;
        mistakes += isScored & static_cast<int>(target.values[row] != predictions[row]);
    }
    return rows == 0 ? gap : static_cast<double>(mistakes) / rows;
}

} // namespace

ScaledLoss scaledLoss(const Column& target, std::span<const double> predictions) {
    if (target.isCategory()) {
        return {errorRate(target, predictions)};
    }
    const auto meanSquare = [&](auto residualOf) {
        return meanOverScoredRows(target, predictions, [&](double y, double guess) {
            const double residual = residualOf(y, guess);
            return residual * residual;
        });
    };
    // One step up or down brings the square of any double that matters to the sum within range.
    constexpr double step = 0x1p600;
    constexpr double leastSafe = 0x1p-800;
    const double plain = meanSquare([](double y, double guess) { return y - guess; });
    if (std::isinf(plain)) {
        return {meanSquare([](double y, double guess) { return y / step - guess / step; }), step};
    }
    if (plain < leastSafe) {
        return {meanSquare([](double y, double guess) { return (y - guess) * step; }), 1 / step};
    }
    return {plain};
}

} // namespace sentei::detail
