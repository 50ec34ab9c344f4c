#include "core/data/prediction_scores.h"

#include "core/data/detail/scaled_loss.h"
#include "core/data/moments.h"

#include <cmath>
#include <limits>
#include <vector>

namespace sentei {

PredictionScores scorePredictions(const Column& target, std::span<const double> predictions) {
    const detail::ScaledLoss loss = detail::scaledLoss(target, predictions);
    if (target.isCategory()) {
        return {.errorRate = loss.mean()};
    }
    std::vector<double> scored;
    double least = gap;
    double most = gap;
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        if (!isGap(predictions[row])) {
            scored.push_back(target.values[row]);
            least = std::fmin(least, scored.back());
            most = std::fmax(most, scored.back());
        }
    }
    const bool varies = most - least > 2 * std::numeric_limits<double>::epsilon() * std::abs(most);
    const double unexplained = loss.root() / deviation(scored);
    return {.rmse = loss.root(), .rSquared = varies ? 1 - unexplained * unexplained : gap};
}

} // namespace sentei
