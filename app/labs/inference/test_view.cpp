#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/inference/line_study.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::inference_lab {
namespace {

constexpr double farthestT = 5;

std::vector<Xy> densityBetween(double from, double to, int freedom) {
    std::vector<Xy> points;
    for (const double t : evenlySpaced(from, to, 101)) {
        points.push_back({t, densityOfT(t, freedom)});
    }
    return points;
}

Plot tailsPlot(const Estimate& slope, int freedom, double level) {
    Plot plot{.x = {"t", -farthestT, farthestT}, .y = {tr("density"), 0, 0.45}};
    if (isGap(slope.t)) {
        return plot;
    }
    plot.curves.push_back({.points = densityBetween(-farthestT, farthestT, freedom)});
    const double reach = std::min(std::abs(slope.t), farthestT);
    for (const double side : {-1.0, 1.0}) {
        Region tail{.style = {Role::Price, Emphasis::Strong},
                    .name = side < 0 ? tr("p, both tails") : QString(),
                    .outline = densityBetween(side * reach, side * farthestT, freedom),
                    .link = {.term = "p"}};
        tail.outline.insert(tail.outline.end(), {{side * farthestT, 0}, {side * reach, 0}});
        plot.regions.push_back(tail);
        plot.guides.push_back({.style = {.role = Role::Neutral, .emphasis = Emphasis::Light, .dashed = true},
                               .at = side * criticalT(level, freedom),
                               .label = side < 0 ? "−t*" : "t*"});
    }
    const bool isOff = std::abs(slope.t) > farthestT;
    const double at = std::copysign(reach, slope.t);
    const double height = std::max(0.2, densityOfT(at, freedom) + 0.03);
    plot.segments.push_back({.style = {Role::Price},
                             .lines = {isOff ? std::pair<Xy, Xy>{{0.85 * at, height}, {at, height}}
                                             : std::pair<Xy, Xy>{{at, height}, {at, 0}}},
                             .ends = isOff ? Segments::Ends::Arrow : Segments::Ends::Plain});
    plot.labels.push_back({{Role::Price}, {isOff ? 0.85 * at : at, height}, "t = " + numberText(slope.t)});
    return plot;
}

Axis slopeAxis(const Scene& scene, const LineFit& unedited) {
    if (isGenerated(scene)) {
        return {{}, -1.1, 1.1};
    }
    const double reach = 5 * std::sqrt(unedited.leastSquares) / unedited.count / unedited.deviationX;
    return Extent().add(0).add(unedited.best.slope - reach).add(unedited.best.slope + reach).axis({}, 0.15);
}

Plot slopeIntervalPlot(const Scene& scene, const LineStudy& study) {
    const Interval interval = confidenceInterval(study.slope(), scene[levelKey], study.table.residualFreedom);
    return {
        .x = slopeAxis(scene, study.points.unedited),
        .y = {.from = -1, .to = 1, .ticks = {{0, tr("slope")}}},
        .guides = {{.style = {Role::Price, Emphasis::Light}, .at = 0}},
        .segments = {{.lines = {{{interval.low, 0}, {interval.high, 0}}}, .ends = Segments::Ends::Capped}},
        .dots = {{.points = {{study.slope().value, 0}}}}};
}

QString testSentence(const Estimate& slope, double level) {
    return (slope.p < 1 - level
                ? tr("The slope is %1 standard errors from 0. Were the true slope 0, so large a |t| would have the chance %2. That is below %3, so a slope of 0 is rejected.")
                : tr("The slope is %1 standard errors from 0. Were the true slope 0, so large a |t| would have the chance %2. That is not below %3, so a slope of 0 is not rejected, nor is it proved."))
        .arg(numberText(std::abs(slope.t)), pClause(slope.p, level), numberText(1 - level));
}

Frame computeTest(const Scene& scene, Context& context) {
    const auto study = lineStudyOf(scene, context);
    const double level = scene[levelKey];
    const Estimate& slope = study->slope();
    const int freedom = study->table.residualFreedom;
    Frame frame = study->startFrame(scene);
    if (frame.sentence.isEmpty()) {
        frame.sentence = testSentence(slope, level);
    }
    Plot points = study->plot();
    points.curves.front().name = tr("fit");
    points.curves.push_back(lineAcross(points, {study->points.fit.meanY, 0},
                                       {.role = Role::Price, .emphasis = Emphasis::Light, .dashed = true},
                                       tr("slope 0")));
    frame.figures = {
        {"points", tr("The points"), points},
        {"tails", tr("t if the true slope is 0, df = %1").arg(freedom), tailsPlot(slope, freedom, level)},
        {.id = "interval",
         .title = tr("%1 interval: %2")
                      .arg(percentText(level), intervalText(confidenceInterval(slope, level, freedom))),
         .content = slopeIntervalPlot(scene, study),
         .veiledTitle = tr("%1 interval").arg(percentText(level))}};
    arrangeInColumns(frame.figures, {{0.44}, {0.56, {0.74, 0.26}}});
    labelReadouts(frame, {{"fitted_slope", tr("Slope")},
                          {"slope_se", tr("SE")},
                          {"t", "t"},
                          {"p", "p"},
                          {"critical_t", "t*"}});
    frame.formulas = {
        {"inference-t", workingLine("= %1 / %2 = %3", {slope.value, slope.standardError},
                                    [](const std::vector<double>& each) { return each[0] / each[1]; })},
        {"inference-p", isGap(slope.p) ? QString() : pClause(slope.p, level)}};
    return frame;
}

} // namespace

View testView() {
    return lineView("test", tr("t and p"), computeTest, {levelKey});
}

} // namespace sentei::labs::inference_lab
