#pragma once

#include "core/data/table.h"

#include <span>
#include <vector>

namespace sentei {

// The confusion matrix and the ROC curve (ESL 9.2.5; ISL 4.4.2).

// Each of these skips the rows that lack a target, a prediction or a score.

/// For each true level of `target`, how many rows were predicted as each level.
std::vector<std::vector<int>> confusionMatrix(const Column& target, std::span<const double> predictions);

/// The confusion matrix of two classes, of which the second is positive. A share of no rows is `gap`.
struct Outcomes {
    int truePositives = 0;
    int falsePositives = 0;
    int falseNegatives = 0;
    int trueNegatives = 0;

    int positives() const { return truePositives + falseNegatives; }
    int negatives() const { return falsePositives + trueNegatives; }

    double accuracy() const;
    /// TP/(TP + FP).
    double precision() const;
    /// TP/(TP + FN): the sensitivity, or true positive rate.
    double recall() const;
    /// TN/(TN + FP): 1 less the false positive rate.
    double specificity() const;

    bool operator==(const Outcomes&) const = default;
};

/// A row is called positive when its score is above `threshold`.
Outcomes outcomesAt(const Column& target, std::span<const double> scores, double threshold);

struct RocPoint {
    double threshold = 0;
    Outcomes outcomes;
};

/// One point for each distinct score as the threshold, falling, and a last at −∞. So it runs from calling no
/// row positive to calling all, and rows that tie cross together.
std::vector<RocPoint> rocCurve(const Column& target, std::span<const double> scores);

/// The AUC: the chance that a positive row scores above a negative one, a tie counting one half. It is `gap`
/// unless both classes occur.
double areaUnder(std::span<const RocPoint> curve);

} // namespace sentei
