#include "core/data/class_scores.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace sentei {
namespace {

double shareOfRows(int part, int whole) {
    return whole > 0 ? static_cast<double>(part) / whole : gap;
}

} // namespace

std::vector<std::vector<int>> confusionMatrix(const Column& target, std::span<const double> predictions) {
    std::vector counts(target.levels.size(), std::vector<int>(target.levels.size()));
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        if (!isGap(target.values[row]) && !isGap(predictions[row])) {
            ++counts[static_cast<std::size_t>(target.values[row])]
                    [static_cast<std::size_t>(predictions[row])];
        }
    }
    return counts;
}

double Outcomes::accuracy() const {
    return shareOfRows(truePositives + trueNegatives, positives() + negatives());
}

double Outcomes::precision() const {
    return shareOfRows(truePositives, truePositives + falsePositives);
}

double Outcomes::recall() const {
    return shareOfRows(truePositives, positives());
}

double Outcomes::specificity() const {
    return shareOfRows(trueNegatives, negatives());
}

Outcomes outcomesAt(const Column& target, std::span<const double> scores, double threshold) {
    Outcomes outcomes;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (isGap(target.values[row]) || isGap(scores[row])) {
            continue;
        }
        const bool isCalledPositive = scores[row] > threshold;
        if (target.values[row] == 1) {
            ++(isCalledPositive ? outcomes.truePositives : outcomes.falseNegatives);
        } else {
            ++(isCalledPositive ? outcomes.falsePositives : outcomes.trueNegatives);
        }
    }
    return outcomes;
}

std::vector<RocPoint> rocCurve(const Column& target, std::span<const double> scores) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    std::vector<std::pair<double, bool>> ranked;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (!isGap(target.values[row]) && !isGap(scores[row])) {
            ranked.emplace_back(scores[row], target.values[row] == 1);
        }
    }
    std::ranges::sort(ranked, std::greater());

    std::vector<RocPoint> curve;
    Outcomes outcomes = outcomesAt(target, scores, infinity);
    for (const auto& [score, isPositive] : ranked) {
        if (curve.empty() || score < curve.back().threshold) {
            curve.push_back({score, outcomes});
        }
        ++(isPositive ? outcomes.truePositives : outcomes.falsePositives);
        --(isPositive ? outcomes.falseNegatives : outcomes.trueNegatives);
    }
    curve.push_back({-infinity, outcomes});
    return curve;
}

double areaUnder(std::span<const RocPoint> curve) {
    if (curve.empty()) {
        return gap;
    }
    // Trapezoids in counts are whole or half pairs, so the sum is exact.
    double pairsInOrder = 0;
    for (std::size_t point = 1; point < curve.size(); ++point) {
        const Outcomes& from = curve[point - 1].outcomes;
        const Outcomes& to = curve[point].outcomes;
        pairsInOrder +=
            0.5 * (to.falsePositives - from.falsePositives) * (from.truePositives + to.truePositives);
    }
    const Outcomes& all = curve.front().outcomes;
    const double pairs = static_cast<double>(all.positives()) * all.negatives();
    return pairs > 0 ? pairsInOrder / pairs : gap;
}

} // namespace sentei
