#include "app/labs/common/arrangement.h"
#include "app/labs/common/dated_axis.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/kit/trials.h"
#include "app/labs/weaknesses/figures.h"
#include "app/labs/weaknesses/lab.h"
#include "core/data/tree_examples.h"
#include "core/tree/partition.h"

#include <algorithm>
#include <functional>

namespace sentei::labs::weaknesses_lab {
namespace {

constexpr int mostStepTerms = 6;

SplitSample stepsSplit(int terms, const GeneratorOptions& options) {
    return {additiveStepsSample(terms, options), additiveStepsSample(terms, testOptions(options))};
}

Sample stepsRows(const Scene& scene) {
    return additiveStepsSample(scene[termsKey], generatorOptionsOf(scene));
}

/// Trial 0 has one term.
ModelErrors termsTrial(const GeneratorOptions& generator, const FitOptions& options, int trial,
                       const std::stop_token& stop) {
    return testErrorsOn(stepsSplit(trial + 1, generator), options, stop);
}

SplitSample numbersOfTable(const TableChoice& choice) {
    constexpr std::size_t mostRows = 5000;
    SplitSample data = treeRowsOfTable(choice, Task::Regression, RowsWithGaps::Drop);
    if (std::max(data.train.rowCount(), data.test.rowCount()) > mostRows) {
        data.notices << tr("The three models are trained, and tested, on samples of up to %1 rows.")
                            .arg(numberText(mostRows));
    }
    data.thin(mostRows, choice.rows.seed);
    std::size_t categories = 0;
    for (Sample* sample : {&data.train, &data.test}) {
        categories = std::erase_if(sample->features.columns, std::mem_fn(&Column::isCategory));
    }
    if (data.train.features.columns.empty()) {
        throw UserError(tr("Splines and hinges need a feature of numbers, and none is chosen."));
    }
    if (categories > 0) {
        data.notices << tr("Splines and hinges need numbers, so all three models leave out the categories.");
    }
    return data;
}

Plot errorsByTerms(int terms, std::span<const ModelErrors> byTerms) {
    Plot plot{.x = {tr("k, terms"), 0.7, mostStepTerms + 0.3, Axis::Scale::Whole},
              .guides = {presentValue(terms)},
              .picker = {termsKey.id}};
    Extent heights{0, 0};
    for (std::size_t index = 0; index < comparedModels.size(); ++index) {
        Curve& curve = plot.curves.emplace_back(errorCurveOf(comparedModels.at(index)));
        curve.marked = true;
        for (const ModelErrors& errors : byTerms) {
            curve.points.push_back({static_cast<double>(curve.points.size() + 1), errors.at(index)});
            heights.add(errors.at(index));
        }
    }
    plot.y = {errorAxisTitle(false), 0, heights.axis({}, 0.1).to};
    return plot;
}

int effectColumn(const Scene& scene, const ThreeFits& fits) {
    const int named = featureNamed(fits.train().features, scene[xFeatureKey]);
    return named >= 0 ? named : std::max(fits.tree.nodes[0].split.column, 0);
}

Frame additiveFrame(const Scene& scene, const ThreeFits& fits) {
    Frame frame = comparisonFrame(scene, fits);
    const QStringList names = featureNames(fits.train().features);
    frame.controls[xFeatureKey.id] = {.value = names[effectColumn(scene, fits)], .columns = names};
    return frame;
}

/// The three fits along one feature, with the others held at `slice`.
Figure effectFigure(const Scene& scene, const ThreeFits& fits, const Table& slice) {
    const int column = effectColumn(scene, fits);
    const Column& feature = fits.train().features.columns[column];
    Plot plot{.x = datedLike(feature, Extent().add(feature.values).axis(featureName(slice, column), 0))};
    Extent heights;
    for (const ModelKind kind : comparedModels) {
        Curve& curve = plot.curves.emplace_back(profileCurve(fits, kind, column, plot.x, slice));
        curve.style.emphasis = Emphasis::Normal;
        std::ranges::for_each(curve.points, [&](Xy point) { heights.add(point.y); });
    }
    if (isGenerated(scene)) {
        const auto [height, threshold] = stepTerm(column);
        plot.curves.push_back({.style = {Role::Truth},
                               .name = tr("truth"),
                               .points = {{0, height}, {threshold, height}, {threshold, 0}, {1, 0}}});
        heights.add(0).add(height);
    }
    plot.y = heights.axis(QString::fromStdString(fits.train().target.name));
    return {"effect", tr("One feature’s effect"), plot};
}

Figure stepEffectFigure(const Scene& scene, const ThreeFits& fits) {
    // Well clear of every step, where all the other terms are 0.
    Table slice = typicalRow(fits.train().features);
    std::ranges::for_each(slice.columns, [](Column& column) { column.values[0] = 0.75; });
    return effectFigure(scene, fits, slice);
}

Frame tableFrame(const Scene& scene, const ThreeFits& fits) {
    Frame frame = additiveFrame(scene, fits);
    if (isGap(fits.treeError())) {
        frame.sentence = tr("Hold out some rows to compare the three models’ test errors.");
    }
    frame.figures = {{"tree", panelTitle(fits, ModelKind::Tree), treeDiagram(fits.shown())},
                     effectFigure(scene, fits, typicalRow(fits.train().features)),
                     errorsByLeaves(fits)};
    arrangeInRows(frame.figures, {{0.55}, {0.45, {1, 1}}});
    fits.data->describeIn(frame);
    return frame;
}

/// `byTerms` holds the errors with 1, 2, … terms, as far as they are known.
Frame stepsFrame(const Scene& scene, const ThreeFits& fits, std::span<const ModelErrors> byTerms) {
    const int terms = scene[termsKey];
    const int needed = 1 << terms;
    Frame frame = additiveFrame(scene, fits);
    std::vector<double> splitsByTerm(terms);
    for (const TreeNode& node : fits.tree.nodes) {
        if (!node.isLeaf()) {
            ++splitsByTerm[node.split.column];
        }
    }
    const auto repeated = std::ranges::max_element(splitsByTerm);
    const bool fallsBehind = fits.treeWins() && std::ssize(byTerms) > terms &&
                             byTerms.back()[0] > std::max(byTerms.back()[1], byTerms.back()[2]);
    const QString errors = withErrors(
        fits,
        fallsBehind
            ? tr("With %1 its test error is %2; the GAM has %3 and MARS %4. Raise k, and it falls behind both.")
            : tr("With %1 its test error is %2, against %3 for the GAM and %4 for MARS."));
    const QString need =
        *repeated > 1
            ? tr("Each branch must learn the other terms anew, so the tree repeats itself: %1 terms need %2 leaves.")
            : tr("To fit %1 terms exactly, the tree would need %2 leaves.");
    frame.sentence =
        (terms == 1 ? tr("For one step, the tree needs only one split.") : need.arg(terms).arg(needed)) +
        u' ' + errors;
    frame.readouts.insert(frame.readouts.begin() + 1,
                          {{"leaves_needed", static_cast<double>(needed), tr("Needed, 2ᵏ"), Role::Truth},
                           {"splits_by_term", splitsByTerm}});
    QStringList sum;
    for (int term = 0; term < terms; ++term) {
        sum << numberText(stepTerm(term).height);
    }
    frame.formulas = {
        {"additive-steps",
         QStringLiteral("c = (%1), t = %2").arg(sum.join(u", "), numberText(stepTerm(0).threshold))}};

    const QString title =
        *repeated > 1
            ? tr("The tree asks about %1 in %2 places")
                  .arg(featureName(fits.train().features, static_cast<int>(repeated - splitsByTerm.begin())),
                       numberText(*repeated))
            : panelTitle(fits, ModelKind::Tree);
    frame.figures = {
        {.id = "tree", .title = title, .content = treeDiagram(fits.shown()), .veiledTitle = tr("The tree")},
        stepEffectFigure(scene, fits),
        {"errors", tr("Test error"), errorsByTerms(terms, byTerms)}};
    arrangeInRows(frame.figures, {{0.55}, {0.45, {1, 1}}});
    return frame;
}

Frame fitSum(const Scene& scene, Context& context) {
    const auto data = hasTable(scene) ? context.stage<numbersOfTable>(TableChoice::ofFeatures(scene))
                                      : context.stage<stepsSplit>(scene[termsKey], generatorOptionsOf(scene));
    const PendingFits pending(data, scene, context);
    const auto treeSketch = [&] {
        return pending.sketch([](const ShownTree& tree) { return Figure{"tree", {}, treeDiagram(tree)}; });
    };
    if (hasTable(scene)) {
        return context.finish(
            {.sketch = treeSketch, .draw = [&](int) { return tableFrame(scene, pending.fit()); }});
    }
    const auto trials = context.lasting<Trials<termsTrial>>(generatorOptionsOf(scene), fitOptionsOf(scene));
    SlowWork work = trials->work(mostStepTerms, context.stop, [&](int count) {
        return stepsFrame(scene, pending.fit(), trials->first(count));
    });
    work.sketch = [&] {
        const std::vector<Figure> tree = treeSketch();
        // With the same tree, it is the GAM or MARS that is new.
        return tree.empty() ? std::vector{stepEffectFigure(scene, pending.fit())} : tree;
    };
    return context.finish(work);
}

} // namespace

View additiveView() {
    return {.id = "additive",
            .label = tr("Additive structure"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featuresKey,
                         Setting::integer(termsKey, tr("k, terms"), 5)
                             .range(1, mostStepTerms)
                             .help(tr("How many steps, each on a feature of its own, add up to the target."))
                             .when(isGenerated),
                         leavesKey, byCvKey, dfKey, seedKey, marsTermsKey,
                         Setting::column(xFeatureKey, tr("Effect on show"))
                             .help(tr("At first, the feature of the tree’s first split."))
                             .resetBy({tableKey, targetKey, featuresKey, termsKey})
                             .underMore(),
                         noiseKey, pointsKey, minLeafKey, holdoutSetting().when(hasTable), leftOutKey},
            .compute = fitSum,
            .generatedRows = stepsRows};
}

} // namespace sentei::labs::weaknesses_lab
