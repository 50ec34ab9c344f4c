#include "app/labs/common/arrangement.h"
#include "app/labs/common/cv_rule.h"
#include "app/labs/common/settings.h"
#include "app/labs/kit/trials.h"
#include "app/labs/rules/chosen_fit.h"
#include "app/labs/rules/lab.h"
#include "core/tree/error_measures.h"

#include <limits>

namespace sentei::labs::rules_lab {
namespace {

Options<EnsembleBasis> basisOptions() {
    return {{EnsembleBasis::Rules, "rules", tr("Rules")}, {EnsembleBasis::Trees, "trees", tr("Whole trees")}};
}

constexpr Key<EnsembleBasis> basisKey{"basis", basisOptions};
constexpr Key<CvRule> lambdaRuleKey{"lambda_rule", cvRuleOptions};
constexpr Key<int> treesKey{"trees"};
constexpr Key<int> leavesKey{"leaves"};
constexpr Key<double> rateKey{"rate"};

/// Where on the grid cross-validation last put λ. A sketch stands on it while the next choice is being made.
struct ChosenLambda {
    int index = 0;
};

EnsembleLassoOptions lassoOptionsOf(const Scene& scene) {
    return {scene[basisKey],
            scene[treesKey],
            {.rate = scene[rateKey], .minLeaf = scene[minLeafKey], .leaves = scene[leavesKey]}};
}

double lambdaOn(const RulePath& path, const Scene& scene, ChosenLambda chosen) {
    return scene[lambdaRuleKey] == CvRule::ByHand ? scene[lambdaKey] : path.lambdas[chosen.index];
}

/// With the `losses` of every fold it is the whole frame, and makes the choice. With fewer it is a sketch of
/// the errors.
Frame frameOfFolds(const Scene& scene, Context& context, const Staged<RulePath>& path, const Folds& folds,
                   std::span<const std::vector<double>> losses, ChosenLambda& chosen) {
    const auto test = context.stage<ruleTestErrors>(path);
    const auto tree =
        context.stage<rivalTree>(path->data, scene[minLeafKey], scene[foldsKey], scene[seedKey]);
    const auto errorsFigure = [&](std::span<const double> cv) {
        return Figure{"errors", path->data->hasTestRows() ? tr("Test error") : tr("Cross-validated error"),
                      ruleErrorPlot(path->lambdas, *test, cv, tree->testError, path->data->isClassification(),
                                    lambdaOn(*path, scene, chosen))};
    };
    if (!losses.empty() && std::ssize(losses) < folds.count) {
        return sketchOf({errorsFigure(meanOverFirstFolds(losses, folds))});
    }
    const auto lossesOf = [&](const RowSplit& rows) { return losses[folds.ofRow[rows.test.front()]]; };
    const CvCurve cv = losses.empty() ? CvCurve() : crossValidate(folds, lossesOf);
    chosen.index = chosenBy(scene[lambdaRuleKey], cv).value_or(cv.minimum);

    const ChosenFit fit(*path, lambdaOn(*path, scene, chosen), scene[ruleKey], context.stop, test->fits);
    const auto plane = mapPlane(scene, context, path->data);
    Frame frame = frameOf(fit, *test, *tree, context.stop);
    frame.figures = figuresOf(fit, *plane);
    frame.figures.insert(frame.figures.begin() + 1, errorsFigure(cv.error));
    arrangeInColumns(frame.figures, {{0.56, {0.56, 0.44}}, {0.44, {0.56, 0.44}}});
    plane->describeIn(frame);
    return frame;
}

/// The first step finds the path, and each further one cross-validates it on a fold.
Frame computeRules(const Scene& scene, Context& context) {
    const auto data = context.stage<oneClassAgainstRest>(ensembleData(scene, context), scene[classKey]);
    const auto chosen = context.lasting<ChosenLambda>();
    const Folds folds = data->folds(scene[foldsKey], scene[seedKey]);
    const int lastStep = folds.count < 2 ? 1 : 1 + folds.count;
    Staged<RulePath> path;
    std::shared_ptr<Trials<lossesOfFold>> losses;

    const auto fitOn = [&](const RulePath& rules) {
        return ChosenFit(rules, lambdaOn(rules, scene, *chosen), scene[ruleKey], context.stop);
    };
    const auto sketch = [&] {
        // With the path in hand, the new work is something else, and a rougher path would only flicker.
        const auto rough = path ? std::nullopt : roughRulePath(data, lassoOptionsOf(scene), context.stop);
        if (!rough) {
            return std::vector<Figure>();
        }
        const ChosenFit fit = fitOn(*rough);
        // With more rows, the map takes longer than the rough path does.
        constexpr std::size_t mostRowsMapped = 1500;
        return data->train.rowCount() > mostRowsMapped
                   ? std::vector{listFigure(fit)}
                   : std::vector{listFigure(fit), sumFigure(fit, *mapPlane(scene, context, data))};
    };
    const auto advanceTo = [&](int step) {
        path = context.stage<rulePath>(data, lassoOptionsOf(scene));
        losses = context.lasting<Trials<lossesOfFold>>(path, scene[foldsKey], scene[seedKey]);
        losses->runTo(step - 1, context.stop);
    };
    const auto draw = [&](int step) {
        return step == 1 && step < lastStep
                   ? sketchOf(figuresOf(fitOn(*path), *mapPlane(scene, context, data)))
                   : frameOfFolds(scene, context, path, folds, losses->first(step - 1), *chosen);
    };
    return context.finish({.sketch = sketch, .lastStep = lastStep, .advanceTo = advanceTo, .draw = draw});
}

} // namespace

View rulesView() {
    return {
        .tables = Tables::AnyTarget,
        .settings =
            {ensembleDataSetting(TreeData::Servers),
             targetSetting(),
             featuresSetting(),
             Setting::choice(basisKey, tr("The lasso chooses among"), EnsembleBasis::Rules)
                 .help(tr(
                     "Each node of the boosted trees as a 0/1 column, or each tree’s prediction as one column.")),
             cvRuleSetting(lambdaRuleKey, tr("λ is chosen by"))
                 .help(tr(
                     "The 1 SE rule takes the largest λ within one standard error of the least cross-validated error. Each fold grows trees of its own."))
                 .resetBy(newColumnsKeys())
                 .resetBy({basisKey}),
             lambdaSetting(1)
                 .range(0, std::numeric_limits<double>::infinity())
                 .alsoSets(lambdaRuleKey.to(CvRule::ByHand)),
             Setting::integer(ruleKey, tr("Show number"), 1)
                 .range(1, 1000)
                 .help(tr(
                     "The list runs from the most important: the size of the weight, times the column’s deviation.")),
             treeNoiseSetting(),
             Setting::integer(treesKey, tr("Boosted trees"), 30)
                 .range(1, 60)
                 .help(tr("The ensemble that supplies the rules."))
                 .underMore(),
             Setting::integer(leavesKey, tr("J, leaves in a tree"), 4)
                 .range(2, 8)
                 .help(tr("A rule has at most J − 1 conditions."))
                 .underMore(),
             Setting::number(rateKey, tr("ν, rate"), 0.2)
                 .logRange(0.01, 1)
                 .help(tr("A greater rate makes each tree less like the last."))
                 .underMore(),
             Setting::column(classKey, tr("Class to tell from the rest"))
                 .help(tr(
                     "Of three or more classes, the lasso fits one against the rest. At first, the commonest."))
                 .when(hasTable)
                 .resetBy(newColumnsKeys())
                 .underMore(),
             seedSetting(4).underMore(),
             minLeafSetting(5).underMore(),
             taskSetting(),
             ensemblePointsSetting(300),
             holdoutSetting().when(hasTable),
             foldsSetting(),
             mapAcrossSetting(),
             mapUpSetting(),
             treeLeftOutSetting()},
        .compute = computeRules,
        .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::rules_lab
