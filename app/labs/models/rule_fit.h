#pragma once

#include "app/labs/models/ensemble_data.h"
#include "core/tree/ensemble_lasso.h"

namespace sentei::labs {

// The stages of the rules lab. They read `class`, `basis`, `trees`, `leaves`, `rate`, `min_leaf` and `folds`.

/// The scene's rows, where three or more classes have become the one named by `class` and the rest.
std::shared_ptr<const EnsembleData> ruleData(const Scene& scene, Context& context);

/// The dictionary, and the lasso's test error at each λ of its grid.
struct RulePath {
    EnsembleLasso lasso;
    Table trainColumns;
    Table testColumns;
    std::vector<double> lambdas;

    std::vector<double> test;
    /// The test error of the boosted trees as they are.
    double ensembleError = gap;
};

/// The ids that it depends on.
QStringList rulePathIds();
std::shared_ptr<const RulePath> rulePath(const Scene& scene, Context& context);
/// For the path's λ. It is empty for a single row.
std::shared_ptr<const CvCurve> ruleCrossValidation(const Scene& scene, Context& context);

/// One tree on the same rows, pruned to the least cross-validated error.
struct RivalTree {
    int leaves = 0;
    double testError = gap;
};

std::shared_ptr<const RivalTree> rivalTree(const Scene& scene, Context& context);

/// A column of the dictionary whose weight is not 0.
struct Survivor {
    BasisFunction function;
    int column = 0;
    double weight = 0;
};

/// By falling importance: the size of the weight, times the column's deviation.
std::vector<Survivor> survivorsOf(const RulePath& path, const BasisWeights& fit);

} // namespace sentei::labs
