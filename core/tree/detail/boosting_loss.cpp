#include "core/tree/detail/boosting_loss.h"

#include "core/data/moments.h"

#include <algorithm>
#include <cmath>

namespace sentei::detail {
namespace {

double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

std::size_t highestScore(const Scores& scores, std::size_t row) {
    const auto highest = std::ranges::max_element(scores, {}, [&](const auto& score) { return score[row]; });
    return highest - scores.begin();
}

void applySoftmax(Scores& scores) {
    for (std::size_t row = 0; row < scores.front().size(); ++row) {
        const double highest = scores[highestScore(scores, row)][row];
        double sum = 0;
        for (auto& score : scores) {
            score[row] = std::exp(score[row] - highest);
            sum += score[row];
        }
        for (auto& score : scores) {
            score[row] /= sum;
        }
    }
}

} // namespace

std::vector<double> bestConstants(const Column& target) {
    if (!target.isCategory()) {
        return {mean(target.values)};
    }
    std::vector<double> counts(target.levels.size());
    for (const double level : target.values) {
        ++counts[static_cast<std::size_t>(level)];
    }
    if (counts.size() == 2) {
        return {std::log(counts[1]) - std::log(counts[0])};
    }
    const auto rowCount = static_cast<double>(target.values.size());
    std::ranges::transform(counts, counts.begin(), [&](double count) { return std::log(count / rowCount); });
    return counts;
}

Scores classProbabilities(Scores scores, std::size_t classCount) {
    if (classCount != 2) {
        applySoftmax(scores);
        return scores;
    }
    Scores both(2, scores.front());
    std::ranges::transform(both[0], both[0].begin(), [](double logOdds) { return logistic(-logOdds); });
    std::ranges::transform(both[1], both[1].begin(), logistic);
    return both;
}

std::vector<double> decisions(const Scores& scores, std::size_t classCount) {
    std::vector<double> decided = scores.front();
    for (std::size_t row = 0; classCount > 0 && row < decided.size(); ++row) {
        decided[row] = classCount == 2 ? static_cast<double>(decided[row] > 0)
                                       : static_cast<double>(highestScore(scores, row));
    }
    return decided;
}

Scores negativeGradient(const Column& target, Scores scores) {
    if (!target.isCategory()) {
        // Unlike a transform onto its own input, this becomes vector instructions.
        for (std::size_t row = 0; row < target.values.size(); ++row) {
            scores.front()[row] = target.values[row] - scores.front()[row];
        }
    } else if (target.levels.size() == 2) {
        // By the probability of the wrong class, which keeps its digits where 1 − p would lose them.
        const auto residual = [](double y, double logOdds) {
            const double sign = 2 * y - 1;
            return sign * logistic(-sign * logOdds);
        };
        std::ranges::transform(target.values, scores.front(), scores.front().begin(), residual);
    } else {
        applySoftmax(scores);
        for (std::size_t level = 0; level < scores.size(); ++level) {
            const auto residual = [&](double y, double p) {
                return static_cast<double>(y == static_cast<double>(level)) - p;
            };
            std::ranges::transform(target.values, scores[level], scores[level].begin(), residual);
        }
    }
    return scores;
}

double NewtonStep::size(std::size_t scoreCount) const {
    // Where every probability has reached 0 or 1, the deviance has no curvature to go by.
    constexpr double leastCurvature = 1e-150;
    const auto k = static_cast<double>(scoreCount);
    const double damping = scoreCount > 1 ? (k - 1) / k : 1;
    return curvature_ < leastCurvature ? 0 : damping * gradient_ / curvature_;
}

} // namespace sentei::detail
