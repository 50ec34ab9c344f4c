#include "app/labs/rules/rule_fit.h"

#include "app/labs/rules/lab.h"
#include "core/tree/grow.h"
#include "core/tree/path_error.h"
#include "core/tree/pruned_fit.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::rules_lab {

EnsembleData oneClassAgainstRest(EnsembleData data, const QString& named) {
    if (data.root.classCount <= 2) {
        data.hints[classKey.id].applies = false;
        return data;
    }
    QStringList classes;
    std::ranges::transform(data.train.target.levels, std::back_inserter(classes), &QString::fromStdString);
    const qsizetype chosen =
        named.isEmpty() ? static_cast<qsizetype>(data.root.nodes.front().value) : classes.indexOf(named);
    if (chosen < 0) {
        throw UserError(tr("There is no class “%1”. The classes are %2.").arg(named, classes.join(u", ")));
    }
    for (Column* target : {&data.train.target, &data.test.target}) {
        target->levels = {tr("the rest").toStdString(), classes[chosen].toStdString()};
        for (double& level : target->values) {
            level = level == static_cast<double>(chosen) ? 1 : 0;
        }
    }
    data.root = growTree(data.train, {.maxDepth = 0});
    data.hints[classKey.id] = {.value = classes[chosen], .columns = classes};
    return data;
}

RulePath rulePath(const Staged<EnsembleData>& data, const EnsembleLassoOptions& options,
                  const std::stop_token& stop) {
    RulePath path{data, options, EnsembleLasso(data->train, options, stop)};
    path.trainColumns = path.lasso.columns(data->train.features);
    path.lambdas = path.lasso.lambdaGrid();
    return path;
}

std::optional<RulePath> roughRulePath(const Staged<EnsembleData>& data, EnsembleLassoOptions options,
                                      const std::stop_token& stop) {
    // Setting the lasso up takes time in proportion to the rows and the square of the rules.
    constexpr double quickWork = 2.5e5;
    const double quickRules = std::sqrt(quickWork / static_cast<double>(data->train.rowCount()));
    const int quickTrees = std::max(1, static_cast<int>(quickRules / (options.boosting.leaves - 1)));
    if (options.trees <= 2 * quickTrees) {
        return std::nullopt;
    }
    options.trees = quickTrees;
    return rulePath(data, options, stop);
}

std::vector<double> lossesOfFold(const Staged<RulePath>& path, int foldCount, int seed, int fold,
                                 const std::stop_token& stop) {
    const Sample& train = path->data->train;
    return ensembleLassoLosses(train, path->options, path->lambdas,
                               path->data->folds(foldCount, seed).split(fold), stop);
}

RuleTestErrors ruleTestErrors(const RulePath& path, const std::stop_token& stop) {
    const Sample& test = path.data->test;
    RuleTestErrors errors{path.lasso.columns(test.features), path.lasso.fitEach(path.lambdas, stop)};
    for (const BasisWeights& fit : errors.fits) {
        errors.lasso.push_back(fit.error(errors.columns, test.target));
    }
    errors.ensemble = path.lasso.ensemble().errors(test, stop).back();
    return errors;
}

RivalTree rivalTree(const EnsembleData& data, int minLeaf, int foldCount, int seed,
                    const std::stop_token& stop) {
    const PrunedTree pruned = fitPrunedTree(data.train, {.minLeaf = minLeaf}, {AlphaRule::CvMinimum},
                                            data.folds(foldCount, seed), stop);
    return {pruned.chosen.subtree.leafCount(),
            pathErrors(pruned.tree, pruned.path, data.test)[pruned.chosen.step]};
}

} // namespace sentei::labs::rules_lab
