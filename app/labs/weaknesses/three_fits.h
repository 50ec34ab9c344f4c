#pragma once

#include "app/labs/common/table_choice.h"
#include "app/labs/common/tree_diagrams.h"
#include "app/labs/kit/context.h"
#include "app/labs/weaknesses/lab.h"
#include "core/additive/gam.h"
#include "core/additive/mars.h"
#include "core/data/generators.h"
#include "core/tree/pruned_fit.h"

#include <array>

namespace sentei::labs::weaknesses_lab {

// A tree, an additive model and MARS on the same rows. For two classes, the last two are fitted to 0 and 1,
// and say the second class above ½.

enum class ModelKind { Tree, Gam, Mars };
inline constexpr std::array comparedModels{ModelKind::Tree, ModelKind::Gam, ModelKind::Mars};
/// In the order of `comparedModels`.
using ModelErrors = std::array<double, 3>;

/// The options that draw test rows for a generated sample.
GeneratorOptions testOptions(GeneratorOptions options);

struct FitOptions {
    TreeOptions tree;
    /// For the folds.
    int seed = 0;
    double degreesOfFreedom = 0;
    int marsTerms = 0;

    bool operator==(const FitOptions&) const = default;
};

FitOptions fitOptionsOf(const Scene& scene);

struct TreeOfEverySize {
    PrunedTree pruned;
    /// For each step of the path.
    std::vector<double> test;
};

template <typename Model>
struct TestedModel {
    Model model;
    double error = gap;
};

struct ThreeFits {
    ThreeFits(const Staged<SplitSample>& rows, const Scene& scene, Context& context);

    Staged<SplitSample> data;
    Staged<TreeOfEverySize> trees;
    Staged<TestedModel<Gam>> gam;
    Staged<TestedModel<Mars>> mars;
    /// The step of the path that the scene chooses, and its tree.
    int step = 0;
    Tree tree;
    Subtree whole;

    const Sample& train() const { return data->train; }
    ShownTree shown() const { return {tree, whole, train()}; }
    bool isRate() const { return tree.classCount > 0; }
    int leaves() const { return trees->pruned.path.steps[step].leaves; }
    double treeError() const { return trees->test[step]; }
    ModelErrors testErrors() const { return {treeError(), gam->error, mars->error}; }
    bool treeWins() const;
    /// By the GAM or MARS.
    std::vector<double> scores(ModelKind kind, const Table& rows) const;
};

/// The three fits as slow work: the ten folds, the GAM and MARS take a dozen times as long as the tree.
class PendingFits {
public:
    PendingFits(const Staged<SplitSample>& rows, const Scene& scene, Context& context);

    ThreeFits fit() const;
    /// The figure of a new tree, at the size that the last one had. None if the tree is the same.
    std::vector<Figure> sketch(const std::function<Figure(const ShownTree&)>& draw) const;

private:
    struct LastTree {
        Staged<Tree> whole;
        int leaves = 0;
    };

    const Scene& scene_;
    Context& context_;
    Staged<SplitSample> data_;
    Staged<Tree> whole_;
    std::shared_ptr<LastTree> last_;
};

/// The first step of the path that has no more leaves than this.
int stepWithin(const PruningPath& path, int leaves);
/// With the tree's size chosen by cross-validation.
ModelErrors testErrorsOn(const SplitSample& data, const FitOptions& options, const std::stop_token& stop);

} // namespace sentei::labs::weaknesses_lab
