#include "app/labs/common/marks.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/weaknesses/figures.h"
#include "app/labs/weaknesses/lab.h"
#include "core/data/level_lines.h"
#include "core/data/tree_examples.h"
#include "core/tree/partition.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::labs::weaknesses_lab {
namespace {

constexpr Key<double> angleKey{"angle"};
constexpr Key<double> flipsKey{"flips"};

GeneratorOptions flippingOptionsOf(const Scene& scene) {
    GeneratorOptions options = generatorOptionsOf(scene);
    options.noise = scene[flipsKey];
    return options;
}

SplitSample diagonalSplit(double angle, const GeneratorOptions& options) {
    return {inPresentLanguage(diagonalSample(angle, options)),
            inPresentLanguage(diagonalSample(angle, testOptions(options)))};
}

Sample diagonalRows(const Scene& scene) {
    return inPresentLanguage(diagonalSample(scene[angleKey], flippingOptionsOf(scene)));
}

/// The line on which the GAM or MARS scores ½, within a plot's axes.
std::vector<std::pair<Xy, Xy>> boundaryOf(const ThreeFits& fits, ModelKind kind, const Axis& x,
                                          const Axis& y) {
    constexpr int side = 60;
    const auto scores = [&](const Table& places) { return fits.scores(kind, places); };
    std::vector<std::pair<Xy, Xy>> lines;
    for (const auto& [from, to] :
         levelLines(scores, 0.5, evenlySpaced(x.from, x.to, side), evenlySpaced(y.from, y.to, side))) {
        lines.push_back({{from[0], from[1]}, {to[0], to[1]}});
    }
    return lines;
}

/// Then the further cuts follow the boundary, not just the noise.
bool beatsOneCut(const ThreeFits& fits) {
    return fits.treeError() < fits.trees->test[stepWithin(fits.trees->pruned.path, 2)];
}

/// The tree's regions, under the rows and the true boundary with its handle.
Plot staircasePlot(const Scene& scene, const ShownTree& tree) {
    const double angle = scene[angleKey] * std::numbers::pi / 180;
    const Xy along{-std::sin(angle), std::cos(angle)};
    Plot plot = partitionPlot(tree, {{0, 1}, typicalRow(tree.sample.features)});
    plot.curves = {
        {.style = {Role::Truth}, .points = {{-2 * along.x, -2 * along.y}, {2 * along.x, 2 * along.y}}}};
    for (Dots& dots : plot.dots) {
        dots.style.emphasis = std::min(dots.style.emphasis, Emphasis::Light);
        dots.name.clear();
    }
    plot.dots.push_back({.style = {Role::Truth, Emphasis::Strong},
                         .points = {{0.85 * along.x, 0.85 * along.y}},
                         .form = Dots::Form::Ring,
                         .handle = angleKey.id});
    return plot;
}

Frame boundaryFrame(const Scene& scene, const ThreeFits& fits) {
    Plot base = staircasePlot(scene, fits.shown());
    Frame frame = comparisonFrame(scene, fits);
    for (const ModelKind kind : comparedModels) {
        const Curve look = modelCurve(kind);
        if (kind != ModelKind::Tree) {
            base.regions.clear();
            base.segments = {
                {.style = {Role::Fit}, .lines = boundaryOf(fits, kind, base.x, base.y), .link = look.link}};
        }
        frame.figures.push_back({look.link.term, panelTitle(fits, kind), base});
    }
    if (fits.leaves() <= 2) {
        frame.sentence = withErrors(
            fits,
            tr("With %1 the tree has at most one cut, along an axis. Its test error is %2, against %3 for the GAM and %4 for MARS."));
    } else if (std::fmod(scene[angleKey], 90) != 0 && beatsOneCut(fits)) {
        frame.sentence = withErrors(
            fits,
            tr("Splits run along the axes, so a slant takes a staircase: %1 and a test error of %2, against %3 for the GAM and %4 for MARS."));
    }
    return withErrorsByLeaves(fits, std::move(frame));
}

Frame fitBoundary(const Scene& scene, Context& context) {
    const PendingFits pending(context.stage<diagonalSplit>(scene[angleKey], flippingOptionsOf(scene)), scene,
                              context);
    const auto treePanel = [&](const ShownTree& tree) {
        return Figure{modelCurve(ModelKind::Tree).link.term, {}, staircasePlot(scene, tree)};
    };
    return context.finish({.sketch = [&] { return pending.sketch(treePanel); },
                           .draw = [&](int) { return boundaryFrame(scene, pending.fit()); }});
}

Changes turnBoundary(const Scene& /*scene*/, const Gesture& gesture) {
    const double degrees = std::atan2(-gesture.at.x, gesture.at.y) * 180 / std::numbers::pi;
    return gesture.kind == Gesture::Kind::Drag
               ? Changes{angleKey.to(std::clamp(std::round(degrees), 0.0, 90.0) + 0.0)}
               : Changes();
}

} // namespace

View diagonalView() {
    return {
        .id = "diagonal",
        .label = tr("A diagonal boundary"),
        .settings = {Setting::number(angleKey, tr("Angle"), 45)
                         .range(0, 90)
                         .help(tr("In degrees. At 0 and 90 it runs along an axis, and one split finds it.")),
                     leavesKey, byCvKey, dfKey, seedKey, marsTermsKey,
                     Setting::number(flipsKey, tr("Noise"), 0)
                         .range(0, 1, 0.01)
                         .help(tr("The share of rows whose class is the toss of a coin."))
                         .underMore(),
                     pointsKey, minLeafKey, leftOutKey},
        .compute = fitBoundary,
        .edit = turnBoundary,
        .generatedRows = diagonalRows};
}

} // namespace sentei::labs::weaknesses_lab
