#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/least_squares/figures.h"
#include "app/labs/least_squares/two_lines.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::labs::least_squares_lab {
namespace {

/// Adds several of the lines that fit a constant x equally well.
void addSolutionFan(Plot& plot, const LineFit& fit) {
    constexpr int lineCount = 12;
    for (int index = 0; index < lineCount; ++index) {
        const double angle = std::numbers::pi * ((index + 0.5) / lineCount - 0.5);
        const double slope = std::tan(angle) * spanOf(plot.y) / spanOf(plot.x);
        plot.curves.push_back(
            lineAcross(plot, {fit.meanY - slope * fit.meanX, slope}, {Role::Train, Emphasis::Faint}));
    }
}

/// For a constant x: the weights of every line that has this height there.
std::vector<Xy> weightsOfHeight(const Plot& plot, double x, double height) {
    const double reach = 5 * spanOf(plot.y);
    return {{height - x * (plot.y.from - reach), plot.y.from - reach},
            {height - x * (plot.y.to + reach), plot.y.to + reach}};
}

/// For a constant x: the line of solutions in the plane of weights, and the one of least norm. Both axes
/// run to ±`leastReach` or further.
Plot leastNormPlot(const LineFit& fit, const StraightLine& own, double leastReach) {
    const double norm = std::hypot(fit.best.intercept, fit.best.slope);
    const double reach = std::max(leastReach, 1.3 * norm);
    Plot plot = linesAsPointsPlot({{-reach, -reach}, {reach, reach}, own});
    plot.equalAspect = true;
    plot.guides = {{.at = 0}, {.at = 0, .vertical = false}};
    plot.regions.push_back({.style = answerPart(Style{Role::Price}),
                            .name = "‖w‖ ≤ " + numberText(norm),
                            .outline = toPoints(quadraticContour({0, 0}, {}, norm * norm / 2))});
    plot.segments.push_back({.style = answerPart(Style()), .lines = {{{0, 0}, asWeights(fit.best)}}});
    plot.curves.push_back({.style = {Role::Train, Emphasis::Strong},
                           .name = tr("solutions"),
                           .points = weightsOfHeight(plot, fit.meanX, fit.meanY)});
    addLinesAsPoints(plot, fit, own);
    return plot;
}

LinePoints middlePoint(const LinePoints& all) {
    return someLinePoints(all, {static_cast<int>(all.x().size()) / 2});
}

Frame computeOnePoint(const Scene& scene, Context& context) {
    Frame frame = leastNormFrame({scene, middlePoint(pointsOf(scene, context))});
    // A point that was added would not be shown.
    std::get<Plot>(frame.figures.front().content).backgroundHandle.clear();
    return frame;
}

Changes editOnePoint(const Scene& scene, const Gesture& gesture) {
    return gesture.handle == bestWeightsHandle ? editOwnLine(scene, gesture, middlePoint(pointsOf(scene)))
                                               : editPointsOrLine(scene, gesture);
}

} // namespace

Frame leastNormFrame(const TwoLines& lines) {
    Plot plot = lines.pointsPlot();
    addSolutionFan(plot, lines.fit);
    addResiduals(plot, lines.points, lines.own, Role::Rival);
    addBestLine(plot, lines.fit);
    addOwnLine(plot, lines.own);

    Frame frame = frameOf(lines);
    frame.figures = {{"fit", tr("Many lines fit"), plot},
                     {"solutions", tr("A line of solutions"),
                      leastNormPlot(lines.fit, lines.own, 1.5 * lines.units.size.y)}};
    arrangeInColumns(frame.figures, {{1}, {1}});
    labelReadouts(frame, {{"your_rss", tr("Your sum")},
                          {"rss", tr("Least sum")},
                          {"weights", tr("Least-norm ŵ")},
                          {"weight_norm", "‖ŵ‖"},
                          {"rank", tr("Rank of X")}});
    frame.formulas = {{"line-pseudo-inverse", lineText(lines.fit.best, plot)}};
    frame.sentence =
        lines.fit.count == 1
            ? tr("Two weights and one point: every line through it fits exactly. The pseudo-inverse picks the solution nearest to w = 0, and here the intercept counts in that distance.")
            : tr("All the points share one x, so every line through their mean fits equally well. The pseudo-inverse picks the solution nearest to w = 0, counting the intercept.");
    return frame;
}

View onePointView() {
    return {.id = "one-point",
            .label = tr("One point, D > N"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featureKey, interceptKey, slopeKey, pointsKey, noiseKey, seedKey,
                         placedKey, leftOutKey},
            .compute = computeOnePoint,
            .edit = editOnePoint,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::least_squares_lab
