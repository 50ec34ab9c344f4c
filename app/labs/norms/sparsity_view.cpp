#include "app/labs/common/graph.h"
#include "app/labs/common/objective.h"
#include "app/labs/norms/figures.h"
#include "core/linear/norms.h"

#include <cmath>

namespace sentei::labs::norms_lab {
namespace {

constexpr Key<int> growthKey{"growth"};
constexpr Key<int> lineAngleKey{"line_angle"};
constexpr Key<double> lineDistanceKey{"line_distance"};

Setting lineAngleSetting() {
    return angleSetting(lineAngleKey, tr("Line’s direction"), 55);
}

Setting lineDistanceSetting() {
    return Setting::number(lineDistanceKey, tr("Line’s distance"), 1.2)
        .range(0.2, 1.4, 0.01)
        .help(tr("How far the line passes from the origin."));
}

WeightLine lineOf(const Scene& scene) {
    return {unitDirection(scene[lineAngleKey]), scene[lineDistanceKey]};
}

/// The ball at a share `growth` of the radius at which it touches the line.
Plot growingBallPlot(const WeightLine& line, double p, double growth) {
    Plot plot = normPlane(2.1);
    const auto touching = line.leastNormPoint(p);
    const double radius = growth * pNorm(touching, p);
    addNormBall(plot, p, radius, tr("%1 ball of radius %2").arg(normName(p), numberText(radius)));
    for (Region& ball : plot.regions) {
        ball.style.isAnswer = growth >= 1; // Where it touches is what is asked.
    }

    const auto [across, up] = line.normal;
    const Xy foot{line.distance * across, line.distance * up};
    plot.curves.push_back({.style = {Role::Train, Emphasis::Strong},
                           .name = tr("exact fits"),
                           .points = {{foot.x - offThePlane * up, foot.y + offThePlane * across},
                                      {foot.x + offThePlane * up, foot.y - offThePlane * across}},
                           .link = {.term = "line"}});
    plot.dots.push_back(hollowDot(Role::Train, foot, "line"));
    if (growth >= 1) {
        markPoint(plot, {Role::Fit, Emphasis::Strong}, toPoint(touching),
                  "ŵ = " + pointText(toPoint(touching)));
    }
    return plot;
}

Plot touchingPointByPowerPlot(const WeightLine& line, double p) {
    Plot plot = plotAgainstPower({tr("size of weight"), -0.15, 2.1}, p);
    plot.regions.push_back({.style = answerPart(Style{Role::Price, Emphasis::Light}),
                            .name = tr("sparse"),
                            .outline = rectangle({leastPower, plot.y.from}, {1, plot.y.to})});
    addCurveOfPower(plot, Role::Fit, "|ŵ₁|", p,
                    [&](double power) { return std::abs(line.leastNormPoint(power)[0]); });
    addCurveOfPower(plot, Role::Rival, "|ŵ₂|", p,
                    [&](double power) { return std::abs(line.leastNormPoint(power)[1]); });
    return plot;
}

Plot normAlongLinePlot(const WeightLine& line, double p) {
    // Walking by the weight that the line leaves freer passes exactly through that weight's zero.
    const std::size_t free = std::abs(line.normal[1]) > std::abs(line.normal[0]) ? 0 : 1;
    const double lean = line.normal.at(free);
    const auto sizeAt = [&](double weight) {
        return pNorm(std::array{weight, (line.distance - lean * weight) / line.normal.at(1 - free)}, p);
    };
    Plot plot{.x = {free == 0 ? "w₁" : "w₂", -2.5, 2.5}, .y = {tr("size"), 0, 5}};
    plot.guides.push_back({.at = 0});
    plot.curves.push_back({.style = {Role::Price},
                           .points = graphOf(placesAlong(plot.x, 400, {0, line.distance / lean}), sizeAt),
                           .link = {.term = "norm"}});
    const double best = line.leastNormPoint(p).at(free);
    markPoint(plot, {Role::Fit}, {best, sizeAt(best)}, tr("least"));
    return plot;
}

QString touchSentence(const WeightLine& line, double p) {
    if (line.hasTie(p)) {
        return tr("The %1 ball meets this line in several places at once, so the smallest fit is not unique. One of them is marked.")
            .arg(normName(p));
    }
    const auto touching = line.leastNormPoint(p);
    const QString zero = touching[0] == 0 ? "w₁" : "w₂";
    if (p <= 1) {
        return tr("The %1 ball touches the line on an axis, so %2 is exactly 0. Every p up to 1 is sparse like this, and only p = 1 is convex too.")
            .arg(normName(p), zero);
    }
    return pNorm(touching, 0) == 1
               ? tr("%1 is 0 only because the line runs along its axis. Tilt the line and the zero is lost.")
                     .arg(zero)
               : tr("The %1 ball has no corner on an axis, so it touches the line where neither weight is 0. Lower p to 1 for a sparse solution.")
                     .arg(normName(p));
}

Frame computeSparsity(const Scene& scene, Context& /*context*/) {
    const double p = powerOf(scene);
    const WeightLine line = lineOf(scene);
    const double growth = scene[growthKey] / 100.0;
    Frame frame = frameOf(scene,
                          {{"ball", tr("Grow until it touches"), growingBallPlot(line, p, growth)},
                           {"by-p", tr("Solution by p"), touchingPointByPowerPlot(line, p)},
                           {"along", tr("Size along the line"), normAlongLinePlot(line, p)}},
                          lineReadouts);
    frame.formulas = {{"norm-least", QStringLiteral("x = (%1, %2), y = %3")
                                         .arg(numberText(line.normal[0]), numberText(line.normal[1]),
                                              numberText(line.distance))}};
    frame.sentence =
        growth < 1
            ? tr("Every point of the line fits one row of data exactly. The ball has not reached it yet: the first point that it touches is the smallest fit.")
            : touchSentence(line, p);
    return frame;
}

Changes dragLine(const Scene& /*scene*/, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag) {
        return {};
    }
    return {lineAngleSetting().toNearest(angleOf(gesture.at)),
            lineDistanceSetting().toNearest(std::hypot(gesture.at.x, gesture.at.y))};
}

} // namespace

std::vector<Readout> lineReadouts(const Scene& scene) {
    const double p = powerOf(scene);
    const auto touching = lineOf(scene).leastNormPoint(p);
    return {{"weights", std::vector(touching.begin(), touching.end()), tr("Solution ŵ"), Role::Fit,
             tr("The smallest point of the line, by the chosen norm.")},
            nonzeroReadout(touching),
            {"radius", pNorm(touching, p), tr("Touches at"), Role::Price,
             tr("The radius at which the ball first meets the line.")}};
}

View sparsityView() {
    return {.id = "sparsity",
            .label = tr("Sparsity"),
            .settings = {normKey, powerKey,
                         Setting::integer(growthKey, tr("Growth, %"), 100)
                             .range(0, 100, 2)
                             .input(Parameter::Input::Player)
                             .help(tr("The ball’s radius, as a share of the one that touches the line.")),
                         lineAngleSetting(), lineDistanceSetting()},
            .compute = computeSparsity,
            .edit = dragLine};
}

} // namespace sentei::labs::norms_lab
