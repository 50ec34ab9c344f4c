#include "app/labs/common/canvas.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/splitting/one_split.h"

namespace sentei::labs::splitting_lab {
namespace {

Figure gainsFigure(const TriedSplit& trial) {
    const RootSearch& search = *trial.search;
    Plot plot = gainCurvesPlot(search.curves, search.data->train.features, search.byGain, trial.q.scale);
    const Xy present{100.0 * trial.stump.nodes[1].rows / trial.stump.nodes[0].rows, trial.gainOverAllRows()};
    plot.guides = {presentValue(present.x)};
    plot.dots.push_back({.style = answerPart(Style()), .points = {present}, .form = Dots::Form::Ring});
    plot.picker = {thresholdKey.id};
    for (const ThresholdGain& cut : trial.cuts()) {
        plot.picker.stops.push_back({100 * cut.leftShare, cut.threshold});
    }
    return {"gains", tr("Every threshold of every feature"), plot};
}

/// A threshold that the user placed is part of the question. One that the lab found is the answer.
void markThresholdAsAnswer(Figure& partition, Figure& gains) {
    partition.veiledTitle = tr("Where is the best split?");
    Plot& plane = std::get<Plot>(partition.content);
    const auto mark = [](auto& marks) {
        for (auto& each : marks) {
            each.style = answerPart(each.style);
        }
    };
    mark(plane.regions);
    mark(plane.segments);
    mark(plane.curves);
    mark(std::get<Plot>(gains.content).guides);
    Dots& ring = plane.dots.back();
    ring.style = answerPart(ring.style);
}

Frame splitFrame(const Scene& scene, Context& context) {
    const TriedSplit trial(scene, context, rootSearchOf(scene, context));
    Frame frame = oneSplitFrame(scene, trial, gainsFigure(trial));
    frame.sentence = splitSentence(trial);
    if (scene[bestKey]) {
        markThresholdAsAnswer(frame.figures[0], frame.figures[1]);
    }
    const Sample& shown = trial.plane->train;
    std::get<Plot>(frame.figures.front().content).canvas =
        canvasOf(shown, {0, shown.features.columns.size() > 1 ? 1 : -1});
    return frame;
}

/// Only the peaks of the gain curves have a handle.
Changes pickPeak(const Scene& /*scene*/, const Gesture& gesture) {
    return {xFeatureKey.to(gesture.link.term), bestKey.to(true)};
}

} // namespace

View splitView() {
    return {.id = "split",
            .label = tr("One split"),
            .tables = Tables::AnyTarget,
            .settings = {dataKey, targetKey, featuresKey, taskKey, xFeatureKey, thresholdKey, bestKey,
                         impurityKey, seedKey, noiseKey, pointsKey, entropyUnitKey, holdoutKey, yFeatureKey,
                         leftOutKey},
            .compute = splitFrame,
            .edit = pickPeak,
            .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::splitting_lab
