#include "core/tree/mean_loss.h"

namespace sentei {

long double meanLoss(const Column& target, std::span<const double> predictions) {
    long double squares = 0;
    int mistakes = 0;
    int rows = 0;
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        const double y = target.values[row];
        if (isGap(y) || isGap(predictions[row])) {
            continue;
        }
        ++rows;
        if (target.isCategory()) {
            mistakes += static_cast<int>(y != predictions[row]);
        } else {
            const long double residual = static_cast<long double>(y) - predictions[row];
            squares += residual * residual;
        }
    }
    const long double loss = target.isCategory() ? mistakes : squares;
    return rows == 0 ? gap : loss / rows;
}

} // namespace sentei
