#include "core/data/detail/scaled_loss.h"

#include "core/data/compensated.h"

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

} // namespace

ScaledLoss scaledLoss(const Column& target, std::span<const double> predictions) {
    if (target.isCategory()) {
        const auto mistake = [](double y, double guess) { return static_cast<double>(y != guess); };
        return {meanOverScoredRows(target, predictions, mistake)};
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
