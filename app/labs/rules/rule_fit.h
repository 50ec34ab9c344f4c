#pragma once

#include "app/labs/common/ensemble_data.h"
#include "app/labs/rules/lab.h"
#include "core/tree/ensemble_lasso.h"

namespace sentei::labs::rules_lab {

// The stages of the rules lab.

/// Three or more classes become two: the one that is named, or else the commonest, and the rest.
/// Throws `UserError` for an unknown name.
EnsembleData oneClassAgainstRest(EnsembleData data, const QString& named);

/// The dictionary, with its columns at the training rows and the grid of λ.
struct RulePath {
    Staged<EnsembleData> data;
    EnsembleLassoOptions options;
    EnsembleLasso lasso;
    Table trainColumns;
    std::vector<double> lambdas;
};

RulePath rulePath(const Staged<EnsembleData>& data, const EnsembleLassoOptions& options,
                  const std::stop_token& stop);
/// The path of only the first few trees, to sketch with. None where `rulePath` would be about as quick.
std::optional<RulePath> roughRulePath(const Staged<EnsembleData>& data, EnsembleLassoOptions options,
                                      const std::stop_token& stop);

/// Each λ's loss, summed over the rows of one of the `randomFolds`.
std::vector<double> lossesOfFold(const Staged<RulePath>& path, int foldCount, int seed, int fold,
                                 const std::stop_token& stop);

struct RuleTestErrors {
    /// The dictionary's, at the test rows.
    Table columns;
    /// Both at each λ of the grid.
    std::vector<BasisWeights> fits;
    std::vector<double> lasso;
    /// Of the boosted trees as they are.
    double ensemble = gap;
};

RuleTestErrors ruleTestErrors(const RulePath& path, const std::stop_token& stop);

/// One tree on the same rows, pruned to the least cross-validated error.
struct RivalTree {
    int leaves = 0;
    double testError = gap;
};

RivalTree rivalTree(const EnsembleData& data, int minLeaf, int foldCount, int seed,
                    const std::stop_token& stop);

} // namespace sentei::labs::rules_lab
