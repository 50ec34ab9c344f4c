#include "app/labs/common/marks.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/weaknesses/figures.h"
#include "app/labs/weaknesses/lab.h"
#include "core/tree/partition.h"

#include <algorithm>

namespace sentei::labs::weaknesses_lab {
namespace {

SplitSample curveSplit(TrueCurve truth, const GeneratorOptions& options) {
    return {curveSample(truth, options), curveSample(truth, testOptions(options))};
}

Sample curveRows(const Scene& scene) {
    return curveSample(scene[truthKey], generatorOptionsOf(scene));
}

/// Then the fault lies with the steps, not with the size that was chosen.
bool everyTreeLoses(const ThreeFits& fits) {
    return std::ranges::min(fits.trees->test) > std::max(fits.gam->error, fits.mars->error);
}

Plot truthAndRows(const Scene& scene, const Sample& train) {
    const Column& x = train.features.columns[0];
    Curve truth{.style = {Role::Truth}, .name = tr("truth")};
    for (const double at : evenlySpaced(0, 1, 400)) {
        truth.points.push_back({at, trueValue(scene[truthKey], at)});
    }
    Plot plot{.x = columnAxis(x),
              .y = columnAxis(train.target),
              .curves = {truth},
              .dots = {rowDots(Role::Neutral, {}, x.values, train.target.values, {})}};
    plot.dots[0].style.emphasis = x.values.size() > 100 ? Emphasis::Faint : Emphasis::Light;
    return plot;
}

/// A fit over the rows and the truth.
Figure curvePanel(Plot plot, Curve fit, const QString& title) {
    fit.name.clear();
    plot.curves.push_back(fit);
    return {fit.link.term, title, std::move(plot)};
}

Frame curveFrame(const Scene& scene, const ThreeFits& fits) {
    Frame frame = comparisonFrame(scene, fits);
    const Plot rows = truthAndRows(scene, fits.train());
    for (const ModelKind kind : comparedModels) {
        const Curve fit = profileCurve(fits, kind, 0, {{}, 0, 1}, typicalRow(fits.train().features));
        frame.figures.push_back(curvePanel(rows, fit, panelTitle(fits, kind)));
    }
    if (scene[truthKey] == TrueCurve::Step && fits.treeWins()) {
        frame.sentence = withErrors(
            fits,
            tr("Steps suit this sample: with %1 the tree’s test error is %2, against %3 for the GAM and %4 for MARS."));
    } else if (scene[truthKey] != TrueCurve::Step && everyTreeLoses(fits)) {
        frame.sentence = withErrors(
            fits,
            tr("A tree can only draw steps. With %1 its test error is %2, against %3 for the GAM’s spline and %4 for MARS’s hinges."));
    }
    return withErrorsByLeaves(fits, std::move(frame));
}

Frame fitCurve(const Scene& scene, Context& context) {
    const auto data = context.stage<curveSplit>(scene[truthKey], generatorOptionsOf(scene));
    const PendingFits pending(data, scene, context);
    const auto treePanel = [&](const ShownTree& tree) {
        Curve steps = modelCurve(ModelKind::Tree);
        steps.points = stepCurve(tree, 0, 0, 1, typicalRow(data->train.features)).points;
        return curvePanel(truthAndRows(scene, data->train), steps, {});
    };
    return context.finish({.sketch = [&] { return pending.sketch(treePanel); },
                           .draw = [&](int) { return curveFrame(scene, pending.fit()); }});
}

} // namespace

View smoothView() {
    Setting truth = truthSetting();
    truth.place = Setting::Place::Main;
    return {.id = "smooth",
            .label = tr("A smooth truth"),
            .settings = {truth, leavesKey, byCvKey, dfKey, seedKey, marsTermsKey, noiseKey, pointsKey,
                         minLeafKey, leftOutKey},
            .compute = fitCurve,
            .generatedRows = curveRows};
}

} // namespace sentei::labs::weaknesses_lab
