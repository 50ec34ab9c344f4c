#include "app/labs/splitting/one_split.h"

#include "app/labs/common/arrangement.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/common/tree_data.h"
#include "app/tables/tree_wording.h"
#include "core/data/sample_parts.h"
#include "core/tree/stepwise_growth.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace sentei::labs::splitting_lab {
namespace {

SplitSample planeOfRows(const SplitSample& data, const FeaturePair& features) {
    Sample sample = takeFeatures(data.train, features);
    Column& across = sample.features.columns[0];
    across = withOrderedLevels(across, sample.target);
    SplitSample plane;
    std::vector<int> present;
    for (int row = 0; row < std::ssize(across.values); ++row) {
        if (!isGap(across.values[row])) {
            present.push_back(row);
            plane.trainRows.push_back(data.trainRows[row]);
        }
    }
    plane.train = takeRows(sample, present);
    return plane;
}

/// The class whose share differs most between the children.
int mostPartedClass(const Tree& stump) {
    const std::vector<double> left = classCountsOf(stump, 1);
    const std::vector<double> right = classCountsOf(stump, 2);
    return std::ranges::max(stump.nodes[0].classCounts, {},
                            [&](const ClassCount& count) {
                                return std::abs(left[count.level] / stump.nodes[1].rows -
                                                right[count.level] / stump.nodes[2].rows);
                            })
        .level;
}

Plot thresholdPlot(const TriedSplit& trial) {
    const Sample& sample = trial.plane->train;
    const int up = sample.features.columns.size() > 1 ? 1 : -1;
    Plot plot = partitionPlot({trial.stump, Subtree(trial.stump), sample},
                              {{0, up}, takeRows(sample.features, std::array{0}), trial.plane->trainRows});
    for (Dots& dots : plot.dots) {
        // The tie's 800 rows are few enough to tell their classes apart.
        dots.style.emphasis =
            sample.rowCount() <= 800 ? std::max(dots.style.emphasis, Emphasis::Light) : dots.style.emphasis;
    }
    const double at = trial.split().threshold;
    plot.curves.push_back(
        {.style = {Role::Fit, Emphasis::Strong}, .points = {{at, plot.y.from}, {at, plot.y.to}}});
    plot.dots.push_back({.style = {Role::Fit, Emphasis::Strong},
                         .points = {{at, std::midpoint(plot.y.from, plot.y.to)}},
                         .form = Dots::Form::Ring});
    plot.picker = {thresholdKey.id};
    for (const ThresholdGain& cut : trial.cuts()) {
        plot.picker.stops.push_back({cut.threshold, cut.threshold});
    }
    return plot;
}

std::vector<Readout> readouts(const TriedSplit& trial) {
    const int winner = trial.search->byGain.front();
    return {{"impurity", trial.q.parent, tr("Q before")},
            {"weighted_impurity", trial.q.weighted(), tr("Q after"), Role::Train,
             tr("The children’s impurities, weighted by their rows.")},
            {"gain", trial.q.gain, tr("Gain"), Role::Price},
            {"best_gain", trial.bestGainOf(winner), tr("Best gain"), Role::Fit,
             tr("Over every threshold of every feature.")},
            {"best_feature", trial.search->nameOf(winner)},
            {"best_threshold", trial.search->bestOf(winner).threshold},
            {"threshold", trial.split().threshold},
            {"left_rows", static_cast<double>(trial.stump.nodes[1].rows)},
            {"right_rows", static_cast<double>(trial.stump.nodes[2].rows)},
            {"child_values", std::vector{trial.stump.nodes[1].value, trial.stump.nodes[2].value}},
            {"left_counts", classCountsOf(trial.stump, 1)},
            {"right_counts", classCountsOf(trial.stump, 2)}};
}

/// With three classes or more, a tree may find a set of levels that no threshold on their order gives.
bool thresholdsAreAllSplits(const TriedSplit& trial) {
    return trial.stump.classCount <= 2 ||
           std::ranges::none_of(trial.search->data->train.features.columns,
                                [](const Column& column) { return column.levels.size() > 2; });
}

} // namespace

TriedSplit::TriedSplit(const Scene& scene, Context& context, Staged<RootSearch> rootSearch)
    : search(std::move(rootSearch)), unit(scene[entropyUnitKey]) {
    const FeaturePair features = shownFeatures(scene, search);
    plane = context.stage<planeOfRows>(search->data, features);
    feature = features[0];
    const double threshold =
        scene[bestKey] ? search->bestOf(feature).threshold
                       : std::clamp(scene[thresholdKey], cuts().front().threshold, cuts().back().threshold);
    stump = singleLeaf(plane->train, {.impurity = scene[impurityKey]});
    splitLeaf(stump, plane->train, 0, thresholdSplit(plane->train.features, 0, threshold));
    q = impuritiesOf(stump, unit);
}

QString splitSentence(const TriedSplit& trial) {
    const int winner = trial.search->byGain.front();
    const QString rule = app::ruleText(trial.split(), Side::Left, trial.plane->train.features);
    const QString gain = numberText(trial.gainOverAllRows());
    if (trial.bestGainOf(winner) == 0) {
        return tr("No threshold on any feature lowers this impurity, so it cannot say which split is best.");
    }
    if (trial.reachesBestOf(winner)) {
        const bool canFall = std::ranges::any_of(trial.cuts(), [&](const ThresholdGain& cut) {
            return trial.q.scale * cut.gain < (1 - 1e-9) * trial.gainOverAllRows();
        });
        return (canFall && thresholdsAreAllSplits(trial)
                    ? tr("%1 gains %2, and no threshold on any feature gains more, so a greedy tree starts here. Drag the threshold to see the gain fall.")
                    : tr("%1 gains %2, and no threshold on any feature gains more."))
            .arg(rule, gain);
    }
    if (trial.reachesBestOf(trial.feature)) {
        const auto [own, best] = textsApart(trial.gainOverAllRows(), trial.bestGainOf(winner));
        return tr("%1 gains %2, the most for this feature, but a split on %3 gains %4.")
            .arg(rule, own, trial.search->nameOf(winner), best);
    }
    const auto [own, best] = textsApart(trial.gainOverAllRows(), trial.bestGainOf(trial.feature));
    return tr("%1 gains %2, where this feature’s best threshold gains %3. Each side’s impurity counts by its share of the rows.")
        .arg(rule, own, best);
}

Frame oneSplitFrame(const Scene& scene, const TriedSplit& trial, Figure rivals) {
    const Sample& sample = trial.plane->train;
    Frame frame{.figures = {{"partition", app::ruleText(trial.split(), Side::Left, sample.features),
                             thresholdPlot(trial)},
                            std::move(rivals)},
                .readouts = readouts(trial),
                .formulas = {{impurityFormulaId(trial.stump, trial.unit), "= " + numberText(trial.q.parent)},
                             {"split-gain", "= " + gainSubtraction(trial.q)}}};
    if (trial.stump.classCount > 0) {
        const bool isPair = trial.stump.classCount == 2;
        const int level = isPair ? 1 : mostPartedClass(trial.stump);
        frame.figures.push_back({"chord", isPair ? tr("The chord") : tr("One class against the rest"),
                                 chordPlot(trial.stump, sample.target, level, trial.unit)});
    }
    frame.figures.push_back(
        {"working", tr("Worked out"), splitWorking(trial.stump, sample.target, trial.unit)});
    if (trial.stump.classCount > 0) {
        arrangeInColumns(frame.figures, {{0.52, {0.56, 0.44}}, {0.48, {0.56, 0.44}}});
    } else {
        arrangeInRows(frame.figures, {{0.56}, {0.44, {1, 1}}});
    }

    ControlHint& slider = frame.controls[thresholdKey.id] = {.value = trial.split().threshold};
    std::ranges::transform(trial.cuts(), std::back_inserter(slider.stops), &ThresholdGain::threshold);
    slider.isDate = sample.features.columns.front().isDate;
    frame.controls[entropyUnitKey.id].applies = trial.stump.classCount > 0;
    if (const std::size_t lacking = trial.search->data->train.rowCount() - sample.rowCount(); lacking > 0) {
        frame.notices
            << tr("Rows that lack %1 (%2) are left out of the working. In its gain curve they count, with no gain.")
                   .arg(trial.search->nameOf(trial.feature), numberText(static_cast<double>(lacking)));
    }
    describeData(frame, scene, trial.search);
    return frame;
}

} // namespace sentei::labs::splitting_lab
