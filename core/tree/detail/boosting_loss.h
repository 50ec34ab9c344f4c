#pragma once

#include "core/data/table.h"

#include <vector>

// Boosting's loss: the squared error, or the deviance of classes. Regression has one score f a row. So have
// two classes: the log-odds of the second. K classes have K, and pₖ = exp fₖ / Σ exp f.

namespace sentei::detail {

/// By score, then by row.
using Scores = std::vector<std::vector<double>>;

/// The constant scores of least loss. A class with no rows gets probability 0.
std::vector<double> bestConstants(const Column& target);

/// The probability of each class, by class and then by row.
Scores classProbabilities(Scores scores, std::size_t classCount);

/// For each row, the score, or the likeliest class (the first on a tie).
std::vector<double> decisions(const Scores& scores, std::size_t classCount);

/// The loss's negative gradient: y − f, or for classes y − p with y 0 or 1.
Scores negativeGradient(const Column& target, Scores scores);

/// One Newton step on the deviance of a leaf's rows.
class NewtonStep {
public:
    /// p(1 − p) is |r|(1 − |r|), whichever y is.
    void add(double residual) {
        gradient_ += residual;
        curvature_ += std::abs(residual) * (1 - std::abs(residual));
    }

    /// Σr / Σp(1 − p), times (K − 1)/K where K scores move at once.
    double size(std::size_t scoreCount) const;

private:
    double gradient_ = 0;
    double curvature_ = 0;
};

} // namespace sentei::detail
