#include "app/labs/weaknesses/three_fits.h"

#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/weaknesses/lab.h"
#include "core/tree/grow.h"
#include "core/tree/mean_loss.h"
#include "core/tree/path_error.h"

#include <algorithm>

namespace sentei::labs::weaknesses_lab {
namespace {

Tree wholeTree(const SplitSample& data, const TreeOptions& options, const std::stop_token& stop) {
    return growTree(data.train, options, stop);
}

TreeOfEverySize treeOfEverySize(const SplitSample& data, const Tree& tree, int seed,
                                const std::stop_token& stop) {
    PrunedTree pruned = pruneTree(tree, data.train, SortedColumns(data.train.features, stop),
                                  {.rule = AlphaRule::OneStandardError}, data.folds(10, seed), stop);
    std::vector<double> test = pathErrors(tree, pruned.path, data.test);
    return {std::move(pruned), std::move(test)};
}

template <typename Model>
TestedModel<Model> testedOn(const Sample& test, Model model) {
    std::vector<double> predictions = model.predict(test.features);
    if (test.target.isCategory()) {
        std::ranges::transform(predictions, predictions.begin(),
                               [](double score) { return score > 0.5 ? 1.0 : 0.0; });
    }
    return {std::move(model), static_cast<double>(meanLoss(test.target, predictions))};
}

TestedModel<Gam> testedGam(const SplitSample& data, double degreesOfFreedom, const std::stop_token& stop) {
    return testedOn(data.test,
                    fitGam(data.train, {.degreesOfFreedom = degreesOfFreedom, .tolerance = 1e-4}, stop));
}

TestedModel<Mars> testedMars(const SplitSample& data, int mostTerms, const std::stop_token& stop) {
    return testedOn(data.test, fitMars(data.train, {.mostTerms = mostTerms}, stop));
}

} // namespace

GeneratorOptions testOptions(GeneratorOptions options) {
    options.rows = 2000;
    options.replicate = 1;
    return options;
}

FitOptions fitOptionsOf(const Scene& scene) {
    return {.tree = {.minLeaf = scene[minLeafKey]},
            .seed = scene[seedKey],
            .degreesOfFreedom = scene[dfKey],
            .marsTerms = scene[marsTermsKey]};
}

ThreeFits::ThreeFits(const Staged<SplitSample>& rows, const Scene& scene, Context& context)
    : data(rows), trees(context.stage<treeOfEverySize>(
                      data, context.stage<wholeTree>(data, fitOptionsOf(scene).tree), scene[seedKey])),
      gam(context.stage<testedGam>(data, scene[dfKey])),
      mars(context.stage<testedMars>(data, scene[marsTermsKey])),
      step(scene[byCvKey] ? trees->pruned.chosen.step : stepWithin(trees->pruned.path, scene[leavesKey])),
      tree(asTree(trees->pruned.tree, subtreeAtStep(trees->pruned.tree, trees->pruned.path, step))),
      whole(tree) {}

bool ThreeFits::treeWins() const {
    return treeError() < std::min(gam->error, mars->error);
}

std::vector<double> ThreeFits::scores(ModelKind kind, const Table& rows) const {
    return kind == ModelKind::Gam ? gam->model.predict(rows) : mars->model.predict(rows);
}

PendingFits::PendingFits(const Staged<SplitSample>& rows, const Scene& scene, Context& context)
    : scene_(scene), context_(context), data_(rows),
      whole_(context.stage<wholeTree>(rows, fitOptionsOf(scene).tree)), last_(context.lasting<LastTree>()) {}

ThreeFits PendingFits::fit() const {
    ThreeFits fits(data_, scene_, context_);
    *last_ = {whole_, fits.leaves()};
    return fits;
}

std::vector<Figure> PendingFits::sketch(const std::function<Figure(const ShownTree&)>& draw) const {
    if (!last_->whole || last_->whole == whole_) {
        return {};
    }
    const Subtree asBefore = subtreeWithin(whole_, last_->leaves);
    return {draw({whole_, asBefore, data_->train})};
}

int stepWithin(const PruningPath& path, int leaves) {
    return static_cast<int>(
        std::ranges::count_if(path.steps, [&](const PruningStep& step) { return step.leaves > leaves; }));
}

ModelErrors testErrorsOn(const SplitSample& data, const FitOptions& options, const std::stop_token& stop) {
    const TreeOfEverySize trees =
        treeOfEverySize(data, wholeTree(data, options.tree, stop), options.seed, stop);
    return {trees.test[trees.pruned.chosen.step], testedGam(data, options.degreesOfFreedom, stop).error,
            testedMars(data, options.marsTerms, stop).error};
}

} // namespace sentei::labs::weaknesses_lab
