#include "app/labs/common/arrangement.h"
#include "app/labs/common/line_figures.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/inference/wording.h"
#include "core/linear/coverage.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei::labs::inference_lab {
namespace {

Options<IntervalAim> aimOptions() {
    return {{IntervalAim::Slope, "slope", tr("Slope")},
            {IntervalAim::Mean, "mean", tr("Mean")},
            {IntervalAim::NewRow, "new-row", tr("New row")}};
}

constexpr Key<IntervalAim> aimKey{"aim", aimOptions};
constexpr Key<bool> normalKey{"normal"};
constexpr Key<int> sampleKey{"sample"};
constexpr Key<double> atKey{"at"};
constexpr int sampleCount = 100;

Setting atSetting() {
    return Setting::number(atKey, tr("At x"), 8)
        .range(0, 10, 0.1)
        .help(tr("Where the mean or the new row is wanted."))
        .when(isOneOf(aimKey, IntervalAim::Mean, IntervalAim::NewRow))
        .underMore();
}

using IntervalTrials = std::vector<IntervalTrial>;

bool catchesTruth(const IntervalTrial& trial, double critical) {
    return trial.interval(critical).covers(trial.truth);
}

/// It depends on neither the points, the noise nor the level, so that their effect on the width shows.
Axis aimAxis(const Scene& scene) {
    const double slope = scene[slopeKey];
    if (scene[aimKey] == IntervalAim::Slope) {
        return {tr("slope"), slope - 0.6, slope + 0.6};
    }
    const double reach = 5 * std::abs(slope) + (scene[aimKey] == IntervalAim::Mean ? 2 : 5);
    return {"y", trueLineValue(slope, 5) - reach, trueLineValue(slope, 5) + reach};
}

Plot intervalsPlot(const Scene& scene, const IntervalTrials& trials, double critical) {
    const double chosen = scene[sampleKey];
    Plot plot{.x = {tr("sample"), 0, sampleCount + 1, Axis::Scale::Whole},
              .y = aimAxis(scene),
              .segments = {{.style = {Role::Train, Emphasis::Light}, .name = tr("catches")},
                           {.style = {Role::Price, Emphasis::Strong}, .name = tr("misses")}},
              .picker = {sampleKey.id}};
    plot.regions.push_back({.style = {Role::Neutral, Emphasis::Light},
                            .outline = rectangle({chosen - 0.8, plot.y.from}, {chosen + 0.8, plot.y.to})});
    Dots newRows{.style = {Role::Truth, Emphasis::Light}, .name = tr("new row")};
    for (double place = 1; const IntervalTrial& trial : trials) {
        const auto [low, high] = trial.interval(critical);
        plot.segments[catchesTruth(trial, critical) ? 0 : 1].lines.push_back({{place, low}, {place, high}});
        newRows.points.push_back({place++, trial.truth});
    }
    if (scene[aimKey] == IntervalAim::NewRow) {
        plot.dots.push_back(newRows);
    } else {
        plot.curves.push_back(lineAcross(plot, {trials.front().truth, 0}, {Role::Truth}, tr("truth")));
    }
    return plot;
}

Sample chosenSample(const Scene& scene) {
    GeneratorOptions options = generatorOptionsOf(scene);
    options.replicate = scene[sampleKey] - 1;
    return lineSample(scene[slopeKey], options);
}

Plot samplesPlot(const Scene& scene, const IntervalTrials& trials, double critical) {
    const Sample sample = chosenSample(scene);
    Plot plot{
        .x = {"x", -0.5, 10.5},
        .y = {"y", -2, 12},
        .dots = {rowDots(Role::Train, {}, sample.features.columns[0].values, sample.target.values, {})}};
    // The misses come last, so that they lie on top.
    for (const bool catches : {true, false}) {
        for (const IntervalTrial& trial : trials) {
            if (catchesTruth(trial, critical) == catches) {
                plot.curves.push_back(
                    lineAcross(plot, trial.line, {catches ? Role::Neutral : Role::Price, Emphasis::Faint}));
            }
        }
    }
    const double slope = scene[slopeKey];
    plot.curves.push_back(lineAcross(plot, {trueLineValue(slope, 0), slope}, {Role::Truth}));
    plot.curves.push_back(lineAcross(plot, trials[scene[sampleKey] - 1].line, {Role::Fit}));
    if (scene[aimKey] != IntervalAim::Slope) {
        plot.guides.push_back(presentValue(scene[atKey]));
        plot.dots.push_back(
            hollowDot(Role::Truth, {scene[atKey], trueLineValue(slope, scene[atKey])}, atKey.id));
    }
    return plot;
}

QString catchSentence(IntervalAim aim) {
    switch (aim) {
    case IntervalAim::Mean:
        return tr("%1 of these 100 intervals catch the true mean.");
    case IntervalAim::NewRow:
        return tr("%1 of these 100 prediction intervals catch their new row.");
    case IntervalAim::Slope:
        break;
    }
    return tr("%1 of these 100 intervals catch the true slope.");
}

QString longRunSentence(const Scene& scene, double longRun) {
    if (!scene[normalKey]) {
        return tr("In the long run %1 do. The level describes the method: any one interval either catches or misses.")
            .arg(percentText(scene[levelKey]));
    }
    const auto [reached, promised] = textsApart(longRun, scene[levelKey], true);
    return tr("In the long run %1 do, not %2: the normal takes the noise as known, and t allows for its being estimated.")
        .arg(reached, promised);
}

Frame computeCoverage(const Scene& scene, Context& context) {
    const auto trials = context.stage<intervalTrials>(scene[slopeKey], generatorOptionsOf(scene),
                                                      scene[aimKey], scene[atKey], sampleCount);
    const int freedom = scene[pointsKey] - 2;
    // The normal is t with endless freedom.
    const double critical =
        criticalT(scene[levelKey], scene[normalKey] ? std::numeric_limits<int>::max() : freedom);
    const double longRun = 1 - tailsOfT(critical, freedom);
    const auto caught = std::ranges::count_if(
        *trials, [&](const IntervalTrial& trial) { return catchesTruth(trial, critical); });
    double width = 0;
    for (const IntervalTrial& trial : *trials) {
        width += 2 * critical * trial.standardError / sampleCount;
    }
    const IntervalTrial& chosen = (*trials)[scene[sampleKey] - 1];
    Frame frame{
        .sentence = catchSentence(scene[aimKey]).arg(caught) + u' ' + longRunSentence(scene, longRun),
        .figures = {{"intervals", tr("One interval from each sample"),
                     intervalsPlot(scene, trials, critical)},
                    {"lines", tr("All the lines, and sample %1").arg(scene[sampleKey]),
                     samplesPlot(scene, trials, critical)}},
        .readouts = {{"caught", static_cast<double>(caught), tr("Caught, of 100"), Role::Train},
                     {.id = "long_run",
                      .value = longRun,
                      .label = tr("In the long run"),
                      .note = tr("The exact share over endless samples."),
                      .asPercent = true},
                     {"mean_width", width, tr("Mean width")},
                     {"critical_t", critical, scene[normalKey] ? "z*" : "t*", Role::Fit,
                      tr("How many standard errors an interval reaches on each side.")},
                     {"interval", endsOf(chosen.interval(critical))}},
        .formulas = {{scene[normalKey] ? "inference-normal-margin" : "inference-margin",
                      workingLine("± %1 × %2 = ±%3", {critical, chosen.standardError},
                                  [](const std::vector<double>& each) { return each[0] * each[1]; })}}};
    arrangeInColumns(frame.figures, {{0.62}, {0.38}});
    return frame;
}

Changes editCoverage(const Scene& /*scene*/, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Drag ? Changes{atSetting().toNearest(gesture.at.x)} : Changes();
}

} // namespace

View coverageView() {
    return {.id = "coverage",
            .label = tr("A hundred samples"),
            .settings =
                {Setting::choice(aimKey, tr("An interval for"), IntervalAim::Slope)
                     .help(tr("The true slope, the true mean of y at one x, or the y of one new row there.")),
                 levelKey, pointsKey, noiseKey,
                 Setting::toggle(normalKey, tr("Use the normal, not t"), false)
                     .help(tr("Takes the margin from the normal distribution, as if the noise were known.")),
                 Setting::integer(sampleKey, tr("Sample shown"), 1)
                     .range(1, sampleCount)
                     .input(Parameter::Input::Player)
                     .help(tr("The sample whose points are drawn."))
                     .underMore(),
                 atSetting(), seedKey},
            .compute = computeCoverage,
            .edit = editCoverage};
}

} // namespace sentei::labs::inference_lab
