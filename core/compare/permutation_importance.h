#pragma once

#include "core/compare/comparison.h"

namespace sentei {

// Permutation importance (ESL 15.3.2), for any model, on the rows that each fold holds out.

struct ShuffledScores {
    FoldScore intact;
    /// For each feature, with that one shuffled.
    std::vector<FoldScore> shuffled;
};

/// Fits as `scoreOnFold` does, and scores again with each feature shuffled, as a mean over `repeats`
/// shuffles. A column is shuffled over all the sample's rows, so that a fold of one row changes too.
ShuffledScores scoreShuffledOnFold(ModelKind kind, const Sample& sample, const RowSplit& rows,
                                   const TuningOptions& options, int repeats,
                                   const std::stop_token& stop = {});

/// Each feature's `pairedGap`: the rise in error when it is shuffled. Empty with no folds.
std::vector<FoldMean> permutationImportance(std::span<const ShuffledScores> folds);

} // namespace sentei
