#include "app/cli/code_option.h"
#include "app/cli/fit_job.h"
#include "app/cli/fit_tree_report.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/scripts/tree_script.h"
#include "core/tree/class_shares.h"
#include "core/tree/grow.h"
#include "core/tree/path_error.h"
#include "core/tree/pruned_fit.h"
#include "core/tree/route.h"

#include <cmath>
#include <limits>

namespace sentei::app {
namespace {

struct TreeRequest {
    Task task = Task::ByTarget;
    TreeOptions growth;
    PruningOptions pruning;
};

TreeOptions growthOptionsOf(const Invocation& call) {
    TreeOptions growth;
    growth.impurity = call.choice<Impurity>("impurity", {{"gini", Impurity::Gini},
                                                         {"entropy", Impurity::Entropy},
                                                         {"misclassification", Impurity::Misclassification}})
                          .value_or(growth.impurity);
    growth.minLeaf = call.integer("min-leaf", 1).value_or(growth.minLeaf);
    growth.maxDepth = call.integer("max-depth", 0).value_or(growth.maxDepth);
    growth.gaps = call.choice<GapStrategy>("missing", {{"surrogate", GapStrategy::Surrogate},
                                                       {"category", GapStrategy::Category},
                                                       {"majority", GapStrategy::Majority}})
                      .value_or(growth.gaps);
    growth.surrogates = call.integer("surrogates", 0).value_or(growth.surrogates);
    return growth;
}

TreeRequest treeRequestOf(const Invocation& call) {
    TreeRequest request;
    request.task = taskOf(call);
    request.growth = growthOptionsOf(call);
    request.pruning.by =
        call.choice<PruneBy>("prune-by", {{"error", PruneBy::Error}, {"impurity", PruneBy::Impurity}})
            .value_or(request.pruning.by);
    const QStringList choosers{"cv", "cv-1se"};
    const QString alpha = call.text("alpha").value_or(choosers.front());
    if (choosers.contains(alpha)) {
        request.pruning.rule = alpha == choosers.front() ? AlphaRule::CvMinimum : AlphaRule::OneStandardError;
    } else {
        request.pruning.rule = AlphaRule::Given;
        request.pruning.alpha =
            call.number("alpha", 0, std::numeric_limits<double>::infinity(), choosers).value_or(0);
    }
    return request;
}

PrunedTree prunedTreeFor(FitJob& job, const TreeRequest& request) {
    const Sample& sample = job.sample();
    const PruningOptions& pruning = request.pruning;
    if (pruning.rule != AlphaRule::Given) {
        PrunedTree fit = fitPrunedTree(sample, request.growth, pruning, job.folds());
        job.setCrossValidation(fit.cv.error[fit.chosen.step], fit.cv.standardError[fit.chosen.step]);
        return fit;
    }
    const Folds folds = job.foldsRequested() ? job.folds() : Folds();
    const SortedColumns sorted(sample.features);
    PrunedTree fit = pruneTree(growTree(sample, sorted, request.growth), sample, sorted, pruning);
    if (folds.count > 0) {
        const CvCurve cv = crossValidateAlpha(fit.tree, pruning.by, pruning.alpha, sample, sorted, folds);
        job.setCrossValidation(cv.error.front(), cv.standardError.front());
    }
    return fit;
}

/// Both reports nest as deeply as the tree, and JSON readers give up at about a thousand levels.
void requirePrintableDepth(const PrunedTree& fit) {
    constexpr int deepestPrintable = 900;
    for (int node = 0; node < std::ssize(fit.tree.nodes); ++node) {
        if (fit.chosen.subtree.contains(node) && fit.tree.nodes[node].depth > deepestPrintable) {
            throw UserError(
                App::tr("The tree is too deep to print. Give --max-depth %1 or less.").arg(deepestPrintable));
        }
    }
}

void runFitTree(const Invocation& call) {
    const TreeRequest request = treeRequestOf(call);
    const CodeOption code(call);
    FitJob job(call, request.task, RowsWithGaps::Keep);
    if (call.has("impurity") && !job.sample().target.isCategory()) {
        call.notice(App::tr(
            "--impurity has no effect on regression, which uses the squared error. For classes named by numbers, add --task classification."));
    }
    const PrunedTree fit = prunedTreeFor(job, request);
    requirePrintableDepth(fit);
    if (const TreeNode& root = fit.tree.nodes.front();
        !root.isLeaf() && !std::isnormal(root.rows * root.impurity)) {
        call.notice(App::tr(
            "The target is too large or too small for its squares to be shown, so risks and α are undefined or 0. The tree itself is not affected."));
    }
    job.score([&](const Table& features) { return predict(fit.tree, fit.chosen.subtree, features); },
              [&](const Table& features) { return leafShares(fit.tree, fit.chosen.subtree, features); });
    const bool isGiven = request.pruning.rule == AlphaRule::Given;
    const TreeRecipe recipe{.growth = request.growth,
                            .pruneBy = request.pruning.by,
                            .alpha = isGiven ? fit.chosen.alpha : alphaForStep(fit.path, fit.chosen.step)};
    code.finish(
        job, [&] { return prunedTreeJson(fit, job.sample()); },
        [&] { return prunedTreeText(fit, job.sample()); },
        [&](ScriptLanguage language, const ScriptData& data) { return treeScript(language, data, recipe); });
}

} // namespace

Command fitTreeCommand() {
    const QList<QCommandLineOption> options{
        taskOption(),
        {"impurity", App::tr("For classes: gini, entropy or misclassification (default: gini)."), "NAME"},
        {"min-leaf", App::tr("The fewest rows in a leaf (default: 5)."), "N"},
        {"max-depth", App::tr("The most splits from the root to a leaf (default: 100)."), "N"},
        {"prune-by",
         App::tr("For classes, the risk that pruning weighs: error or impurity (default: error)."), "RISK"},
        {"alpha",
         App::tr("The complexity parameter α: a number, 0 for the full tree, cv or cv-1se (default: cv)."),
         "X"},
        {"missing", App::tr("Where rows with gaps go: surrogate, category or majority (default: surrogate)."),
         "WAY"},
        {"surrogates", App::tr("The most surrogates to keep for a split (default: 5)."), "N"},
        CodeOption::declaration()};
    return fitCommand(App::tr("Grow a decision tree and prune it."), options, runFitTree);
}

} // namespace sentei::app
