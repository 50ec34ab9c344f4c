#include "app/labs/models/rule_fit.h"

#include "app/labs/models/tree_fit.h"
#include "core/data/moments.h"
#include "core/tree/grow.h"

#include <QCoreApplication>

#include <algorithm>

namespace sentei::labs {
namespace {

struct RuleFit {
    Q_DECLARE_TR_FUNCTIONS(RuleFit)
};

QStringList ruleDataIds() {
    return treeDataIds() << "class";
}

EnsembleLassoOptions ensembleLassoOptionsOf(const Scene& scene) {
    return {scene.meaning<EnsembleBasis>("basis",
                                         {{"rules", EnsembleBasis::Rules}, {"trees", EnsembleBasis::Trees}}),
            scene.integer("trees"),
            {.rate = scene.number("rate"),
             .minLeaf = scene.integer("min_leaf"),
             .leaves = scene.integer("leaves")}};
}

Folds ruleFolds(const Scene& scene, const Sample& train) {
    return randomFolds(train.target, scene.integer("folds"), scene.integer("seed"));
}

/// The class that is named, or else the commonest, becomes the second of two.
void setClassAgainstRest(EnsembleData& data, const QString& named) {
    QStringList classes;
    std::ranges::transform(data.train.target.levels, std::back_inserter(classes), &QString::fromStdString);
    const qsizetype chosen =
        named.isEmpty() ? static_cast<qsizetype>(data.root.nodes.front().value) : classes.indexOf(named);
    if (chosen < 0) {
        throw UserError(
            RuleFit::tr("There is no class “%1”. The classes are %2.").arg(named, classes.join(u", ")));
    }
    for (Column* target : {&data.train.target, &data.test.target}) {
        target->levels = {RuleFit::tr("the rest").toStdString(), classes[chosen].toStdString()};
        for (double& level : target->values) {
            level = level == static_cast<double>(chosen) ? 1 : 0;
        }
    }
    data.root = growTree(data.train, {.maxDepth = 0});
    data.hints["class"] = {.value = classes[chosen], .columns = classes};
}

} // namespace

std::shared_ptr<const EnsembleData> ruleData(const Scene& scene, Context& context) {
    return context.remember(scene, ruleDataIds(), [](const Scene& inputs, Context& inner) {
        EnsembleData data = *ensembleData(inputs, inner);
        if (data.root.classCount > 2) {
            setClassAgainstRest(data, inputs.text("class"));
        } else {
            data.hints["class"].applies = false;
        }
        return data;
    });
}

QStringList rulePathIds() {
    return ruleDataIds() << "basis" << "trees" << "leaves" << "rate" << "min_leaf";
}

std::shared_ptr<const RulePath> rulePath(const Scene& scene, Context& context) {
    return context.remember(scene, rulePathIds(), [](const Scene& inputs, Context& inner) {
        const auto data = ruleData(inputs, inner);
        RulePath path{EnsembleLasso(data->train, ensembleLassoOptionsOf(inputs), inner.stop)};
        path.trainColumns = path.lasso.columns(data->train.features);
        path.testColumns = path.lasso.columns(data->test.features);
        path.lambdas = path.lasso.lambdaGrid();
        for (const BasisWeights& fit : path.lasso.fitEach(path.lambdas, inner.stop)) {
            path.test.push_back(fit.error(path.testColumns, data->test.target));
        }
        path.ensembleError = path.lasso.ensemble().errors(data->test, inner.stop).back();
        return path;
    });
}

std::shared_ptr<const CvCurve> ruleCrossValidation(const Scene& scene, Context& context) {
    return context.remember(scene, rulePathIds() << "folds", [](const Scene& inputs, Context& inner) {
        const auto data = ruleData(inputs, inner);
        const Folds folds = ruleFolds(inputs, data->train);
        return folds.count < 2
                   ? CvCurve()
                   : crossValidateEnsembleLasso(data->train, ensembleLassoOptionsOf(inputs),
                                                rulePath(inputs, inner)->lambdas, folds, inner.stop);
    });
}

std::shared_ptr<const RivalTree> rivalTree(const Scene& scene, Context& context) {
    return context.remember(
        scene, ruleDataIds() << "min_leaf" << "folds", [](const Scene& inputs, Context& inner) {
            const auto data = ruleData(inputs, inner);
            const SortedColumns sorted(data->train.features, inner.stop);
            const Tree tree = growTree(data->train, sorted, treeOptionsOf(inputs), inner.stop);
            const PruningPath path = pruningPath(tree);
            const Folds folds = ruleFolds(inputs, data->train);
            const int step =
                folds.count < 2
                    ? 0
                    : crossValidatePath(tree, path, data->train, sorted, folds, inner.stop).minimum;
            return RivalTree{path.steps[step].leaves, pathErrors(tree, path, data->test)[step]};
        });
}

std::vector<Survivor> survivorsOf(const RulePath& path, const BasisWeights& fit) {
    std::vector<Survivor> survivors;
    std::vector<double> importance(fit.weights.size());
    for (int column = 0; column < std::ssize(fit.weights); ++column) {
        if (const double weight = fit.weights[column]; weight != 0) {
            survivors.push_back({path.lasso.dictionary()[column], column, weight});
            importance[column] = std::abs(weight) * deviation(path.trainColumns.columns[column].values);
        }
    }
    std::ranges::stable_sort(survivors, std::greater(),
                             [&](const Survivor& each) { return importance[each.column]; });
    return survivors;
}

} // namespace sentei::labs
