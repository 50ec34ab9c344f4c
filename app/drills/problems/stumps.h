#pragma once

#include "app/drills/problem_toolkit.h"
#include "core/data/moments.h"
#include "core/tree/gain_curve.h"

#include <algorithm>

namespace sentei::drills {

// One split of the rows x = 1, 2, …, at a threshold that may be the learner's own.

/// The targets on the same side of the threshold as x.
inline Numbers leafTargets(const Numbers& targets, double threshold, double x) {
    Numbers leaf;
    for (double row = 0; const double target : targets) {
        if ((++row <= threshold) == (x <= threshold)) {
            leaf.push_back(target);
        }
    }
    return leaf;
}

/// By falling gain, and only those that leave `minLeaf` rows on both sides.
inline std::vector<ThresholdGain> rankedCuts(const Numbers& targets, int minLeaf = 1) {
    const Sample sample = numberedRows(targets);
    const std::vector<ThresholdGain> all =
        gainCurve(sample.features.columns[0], sample.target, Impurity::Gini).cuts;
    std::vector<ThresholdGain> cuts(all.begin() + minLeaf - 1, all.end() - minLeaf + 1);
    std::ranges::sort(cuts, std::greater(), &ThresholdGain::gain);
    return cuts;
}

/// Whether the best cut has no near rival, and both its leaves have means in quarters.
inline bool splitsPlainly(const Numbers& targets, int minLeaf = 1) {
    const std::vector<ThresholdGain> cuts = rankedCuts(targets, minLeaf);
    const auto isRound = [&](double x) {
        return std::abs(std::remainder(mean(leafTargets(targets, cuts[0].threshold, x)), 0.25)) < 1e-9;
    };
    return cuts[0].gain > 1.05 * cuts[1].gain && isRound(1) && isRound(static_cast<double>(targets.size()));
}

/// What the stump predicts at x.
inline Worked leafMean(std::vector<Worked> targets, const Worked& threshold, double x) {
    targets.push_back(threshold);
    return {std::move(targets), [x](const Numbers& each) {
                return mean(leafTargets({each.begin(), each.end() - 1}, each.back(), x));
            }};
}

} // namespace sentei::drills
