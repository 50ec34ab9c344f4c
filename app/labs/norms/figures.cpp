#include "app/labs/norms/figures.h"

#include "app/labs/common/graph.h"
#include "core/linear/norms.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::labs::norms_lab {

QString normName(double p) {
    // L1.001 has no corners, so it must not pass for L1.
    return u'L' + numberText(p, digitsThatTellApart(p, 1));
}

double angleOf(Xy point) {
    return std::atan2(point.y, point.x) * 180 / std::numbers::pi;
}

Plot normPlane(double reach) {
    return {.x = {"w₁", -reach, reach},
            .y = {"w₂", -reach, reach},
            .equalAspect = true,
            .guides = {{.at = 0}, {.at = 0, .vertical = false}}};
}

void addNormBall(Plot& plot, double p, double radius, const QString& name) {
    const Link link{.term = "norm"};
    if (p > 0) {
        plot.regions.push_back({.style = {Role::Price},
                                .name = name,
                                .outline = toPoints(normContour(p, radius)),
                                .link = link});
    } else if (radius >= 1) {
        plot.segments.push_back(
            {.style = {Role::Price, Emphasis::Strong},
             .name = name,
             .lines = {{{-offThePlane, 0}, {offThePlane, 0}}, {{0, -offThePlane}, {0, offThePlane}}},
             .link = link});
    } else {
        plot.dots.push_back({.style = {Role::Price}, .name = name, .points = {{0, 0}}});
    }
}

Plot plotAgainstPower(Axis y, double p) {
    Plot plot{.x = {tr("p (log scale)"), leastPower, mostPower, Axis::Scale::Log},
              .y = std::move(y),
              .picker = {powerKey.id}};
    for (int doubling = 0; std::ldexp(leastPower, doubling) <= mostPower; ++doubling) {
        const double tick = std::ldexp(leastPower, doubling);
        plot.x.ticks.push_back({tick, numberText(tick)});
    }
    for (const double power : roundPowers) {
        plot.picker.stops.push_back({power, power});
    }
    const double shown = std::clamp(p, leastPower, mostPower);
    const QString beyond = p < shown ? "← p = %1" : "p = %1 →";
    plot.guides.push_back(presentValue(shown, p == shown ? QString() : beyond.arg(numberText(p))));
    return plot;
}

void addCurveOfPower(Plot& plot, Role role, const QString& name, double p,
                     const std::function<double(double)>& height) {
    plot.curves.push_back(
        {.style = {role}, .name = name, .points = graphOf(placesAlong(plot.x, 211, {1}), height)});
    if (p >= leastPower && p <= mostPower) {
        plot.dots.push_back({.style = {role}, .points = {{p, height(p)}}});
    }
}

} // namespace sentei::labs::norms_lab
