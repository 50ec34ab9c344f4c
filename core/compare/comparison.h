#pragma once

#include "core/compare/tuned_model.h"
#include "core/data/folds.h"

#include <span>

namespace sentei {

// Comparing models on the same folds (ESL 7.10). Each model and fold is a piece of work of its own, whose
// result depends on no other, nor on the number of threads.

struct FoldScore {
    /// nₖ: the rows held out.
    int rows = 0;
    /// eₖ: their `meanLoss`, or 0 for a fit that is perfect but for rounding.
    long double error = 0;
    /// As `TunedModel` has them.
    double tuning = gap;
    bool converged = true;
    /// √eₖ. It stands in where eₖ overflows or vanishes, so that models rank alike at any scale.
    double rootError = 0;
};

/// Tunes and fits on `rows.train` alone, and scores on `rows.test`.
FoldScore scoreOnFold(ModelKind kind, const Sample& sample, const RowSplit& rows,
                      const TuningOptions& options = {}, const std::stop_token& stop = {});

struct FoldMean {
    /// e = Σ nₖeₖ / N.
    double mean = gap;
    /// √(Σ nₖ(eₖ − e)² / N / (K − 1)). It takes two folds.
    double standardError = gap;
    /// Whether the mean is over two standard errors above 0, and is no mere rounding.
    bool isClear = false;
};

FoldMean meanOverFolds(std::span<const FoldScore> scores);

/// The same of one model's error less another's, fold by fold. What makes a fold hard for both cancels.
FoldMean pairedGap(std::span<const FoldScore> model, std::span<const FoldScore> other);

struct Ranking {
    /// These three are by model, and empty until there is a whole fold.
    std::vector<FoldMean> errors;
    std::vector<FoldMean> gapsFromBest;
    /// The paired gap of the first model, such as the constant, from each.
    std::vector<FoldMean> gainsOverFirst;
    /// The model of least error; the earlier on a tie.
    int best = 0;

    /// The best, and the models that it does not lead clearly, in their order. Alone, it is a winner.
    std::vector<int> contenders() const;
};

// In these, `scores` go by fold and then by model. A last fold that lacks some models does not count yet.

std::vector<FoldScore> scoresOfModel(std::span<const FoldScore> scores, int modelCount, int model);
Ranking rankModels(std::span<const FoldScore> scores, int modelCount);

} // namespace sentei
