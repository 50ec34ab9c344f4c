#include "app/labs/descent/figures.h"

#include "app/labs/common/marks.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::descent_lab {
namespace {

const QString startHandle = QStringLiteral("start");

void addTrails(Plot& plot, const std::vector<DescentTrail>& trails, int step) {
    for (const DescentTrail& trail : trails) {
        const std::vector<Xy> whole = toPoints(trail.path);
        const std::vector<Xy> taken(whole.begin(), whole.begin() + step + 1);
        // A path that diverges would go on crossing the plot until it was black.
        const auto lost =
            std::find_if(whole.begin() + step, whole.end(), [](Xy at) { return std::hypot(at.x, at.y) > 9; });
        plot.curves.push_back(
            {.style = {trail.role, Emphasis::Faint}, .points = {whole.begin() + step, lost}});
        plot.curves.push_back({.style = {trail.role}, .name = trail.name, .points = taken});
        plot.dots.push_back({.style = {trail.role, Emphasis::Light}, .points = taken});
        plot.dots.push_back({.style = {trail.role, Emphasis::Strong}, .points = {taken.back()}});
    }
    const Xy start = toPoint(trails.front().path.front());
    plot.dots.push_back(hollowDot(Role::Fit, start, startHandle));
    plot.labels.push_back({{Role::Fit}, start, tr("start")});
}

} // namespace

Plot valleyPlot(const Valley& valley, const std::vector<DescentTrail>& trails, int step,
                const std::optional<NamedGoal>& goal) {
    const Xy centre = toPoint(valley.centre);
    Plot plot{.x = {"w₁", -2.4, 3},
              .y = {"w₂", -1.6, 3},
              .equalAspect = true,
              .guides = {{.at = 0}, {.at = 0, .vertical = false}},
              .dots = {hollowDot(Role::Train, centre)},
              .labels = {{{Role::Train}, centre, tr("least squares")}},
              .backgroundHandle = startHandle,
              .backgroundMovable = true};
    // A third of a unit apart, up the steepest side.
    for (int ring = 1; ring <= 16; ++ring) {
        const double level = valley.eigenvalues()[0] * std::pow(ring / 3.0, 2) / 2;
        plot.curves.push_back({.style = {Role::Train, Emphasis::Faint},
                               .points = toPoints(quadraticContour(valley.centre, valley.curvature, level))});
    }
    if (goal) {
        const Xy at = toPoint(goal->weights);
        plot.dots.push_back({.style = {Role::Price}, .points = {at}, .form = Dots::Form::Ring});
        plot.labels.push_back({answerPart(Style{Role::Price}), at, goal->name, {.term = "penalty"}});
    }
    addTrails(plot, trails, step);
    return plot;
}

Plot byStepPlot(const std::vector<DescentTrail>& trails, int step, const Axis& y,
                const std::function<double(const Valley::Weights&)>& measure) {
    Plot plot{.x = {tr("step"), 0, static_cast<double>(trails.front().path.size() - 1), Axis::Scale::Whole},
              .y = y,
              .guides = {presentValue(step)},
              .picker = {stepKey.id}};
    for (const DescentTrail& trail : trails) {
        Curve curve{.style = {trail.role}};
        for (const Valley::Weights& weights : trail.path) {
            curve.points.push_back({static_cast<double>(curve.points.size()), measure(weights)});
        }
        plot.dots.push_back({.style = {trail.role}, .points = {curve.points[step]}});
        plot.curves.push_back(curve);
    }
    return plot;
}

Figure distanceFigure(const std::vector<DescentTrail>& trails, int step, const Valley::Weights& goal) {
    // A logarithmic axis has no place for an exact arrival, so that lies on its floor.
    constexpr double floor = 1e-4;
    Plot plot =
        byStepPlot(trails, step, {{}, floor, 100, Axis::Scale::Log}, [&](const Valley::Weights& weights) {
            return std::max(distanceBetween(weights, goal), floor);
        });
    return {"distance", tr("Distance left to go"), plot};
}

std::vector<double> listed(const Valley::Weights& weights) {
    return {weights.begin(), weights.end()};
}

} // namespace sentei::labs::descent_lab
