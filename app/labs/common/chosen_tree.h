#pragma once

#include "app/labs/common/cv_rule.h"
#include "app/labs/common/table_choice.h"
#include "app/labs/common/tree_diagrams.h"
#include "app/labs/kit/context.h"
#include "core/tree/pruned_fit.h"

namespace sentei::labs {

// A tree that is grown and pruned by the scene's settings. A lab of it also has `impuritySetting`,
// `minLeafSetting`, `missingSetting`, `foldsSetting` and `seedSetting`.

Options<PruneBy> pruneByOptions();

inline constexpr Key<CvRule> alphaRuleKey{"alpha_rule", cvRuleOptions};
inline constexpr Key<double> alphaKey{"alpha"};
inline constexpr Key<PruneBy> pruneByKey{"prune_by", pruneByOptions};
inline constexpr Key<QStringList> cutsKey{"cuts"};

Setting alphaRuleSetting();
Setting alphaSetting();
Setting pruneBySetting();
Setting cutsSetting();
/// Those that replace the rows, and those that grow another tree on them.
std::vector<AnyKey> newRowsKeys();
std::vector<AnyKey> newGrowthKeys();
/// Those that grow and prune a tree on given rows, which travel with it between labs.
std::vector<AnyKey> prunedTreeKeys();

struct GrownTree {
    Staged<SplitSample> data;
    SortedColumns sorted;
    Tree tree;
    /// The most telling first.
    std::vector<int> featuresToShow;
    /// One row: each feature's median or commonest level.
    Table typicalRow;
};

Staged<GrownTree> grownTree(const Staged<SplitSample>& rows, const Scene& scene, Context& context);

/// The weakest-link path, with one entry for each step in every list that there is data for.
struct ScoredPath {
    PruningPath path;
    CvCurve cv;
    int foldCount = 0;
    /// A short decimal well inside each step's range of α.
    std::vector<double> roundAlphas;
    std::vector<double> train;
    std::vector<double> test;
    /// The whole tree, which is larger than the first step where some splits lower no risk.
    int wholeLeaves = 0;
    double wholeTrain = gap;
    double wholeTest = gap;
};

/// The subtree that a scene's α, its rule and its cuts by hand choose.
struct ChosenTree {
    ChosenTree(const Staged<SplitSample>& rows, const Scene& scene, Context& context);

    Staged<GrownTree> grown;
    Staged<ScoredPath> scored;
    /// What is best at α, before any cuts.
    ChosenSubtree best;
    Subtree subtree;
    /// The nodes at which a cut took effect.
    std::vector<int> cuts;

    const SplitSample& data() const { return *grown->data; }
    ShownTree shown() const { return {grown->tree, subtree, data().train}; }
    bool isClassification() const { return grown->tree.classCount > 0; }
    bool isOnPath() const {
        return cuts.empty() && subtree.leafCount() == scored->path.steps[best.step].leaves;
    }
    TreeCost cost() const { return costOf(grown->tree, subtree, scored->path.by); }
    double leastCost() const { return costOf(scored->path.steps[best.step]).at(best.alpha); }
    /// `gap` where there are no rows to measure it on.
    double trainError() const;
    double testError() const;
    /// The notches of α's slider: one for each subtree of the path, and 0 for the whole tree.
    std::vector<double> alphaStops() const;
};

} // namespace sentei::labs
