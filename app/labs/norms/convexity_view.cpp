#include "app/labs/common/graph.h"
#include "app/labs/norms/figures.h"
#include "core/linear/norms.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::norms_lab {
namespace {

constexpr Key<int> fromAngleKey{"u_angle"};
constexpr Key<int> toAngleKey{"v_angle"};

std::array<Setting, 2> chordEndSettings() {
    return {angleSetting(fromAngleKey, tr("Angle of u"), 0), angleSetting(toAngleKey, tr("Angle of v"), 90)};
}

BallChord chordOf(const Scene& scene) {
    return {static_cast<double>(scene[fromAngleKey]), static_cast<double>(scene[toAngleKey])};
}

Axis chordSizeAxis() {
    return {tr("size"), 0, 2.6};
}

Guide ballEdgeGuide() {
    return levelGuide(Role::Price, 1, tr("the ball’s edge"));
}

/// The chord across the unit ball, with the part that leaves it marked.
Plot ballChordPlot(const BallChord& chord, double p) {
    Plot plot = normPlane(1.25);
    addNormBall(plot, p, 1, tr("unit ball of %1").arg(normName(p)));
    const Xy from = toPoint(unitBallPoint(chord.fromAngle, p));
    const Xy to = toPoint(unitBallPoint(chord.toAngle, p));
    const auto along = [&](double t) { return Xy{std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)}; };
    plot.curves.push_back({.style = {Role::Fit}, .name = tr("chord"), .points = {from, to}});

    Curve outside{.style = {Role::Rival, Emphasis::Strong}, .name = tr("outside the ball")};
    for (const double t : evenlySpaced(0, 1, 201)) {
        outside.points.push_back(chord.isOutsideAt(t, p) ? along(t) : Xy{gap, gap});
    }
    if (std::ranges::any_of(outside.points, [](Xy point) { return !isGap(point.x); })) {
        plot.curves.push_back(outside);
    }
    plot.dots.push_back({.style = {Role::Fit}, .points = {along(0.5)}, .form = Dots::Form::Hollow});
    plot.dots.push_back(
        {.style = {Role::Fit, Emphasis::Strong}, .points = {from, to}, .handle = "chord-end"});
    plot.labels = {
        {{Role::Fit}, along(0.5), tr("midpoint, of size %1").arg(numberText(chord.sizeAt(0.5, p)))},
        {{Role::Fit}, from, "u"},
        {{Role::Fit}, to, "v"}};
    return plot;
}

Plot normAlongChordPlot(const BallChord& chord, double p) {
    return {.x = {.from = 0, .to = 1, .ticks = {{0, "u"}, {0.5, tr("midpoint")}, {1, "v"}}},
            .y = chordSizeAxis(),
            .guides = {ballEdgeGuide()},
            .curves = {{.style = {Role::Fit},
                        .points =
                            graphOf(evenlySpaced(0, 1, 401), [&](double t) { return chord.sizeAt(t, p); })}},
            .dots = {
                {.style = {Role::Fit}, .points = {{0.5, chord.sizeAt(0.5, p)}}, .form = Dots::Form::Hollow}}};
}

Plot midpointByPowerPlot(const BallChord& chord, double p) {
    Plot plot = plotAgainstPower(chordSizeAxis(), p);
    plot.regions.push_back({.style = answerPart(Style{Role::Rival, Emphasis::Light}),
                            .name = tr("not convex"),
                            .outline = rectangle({leastPower, 0}, {1, plot.y.to})});
    plot.guides.push_back(ballEdgeGuide());
    addCurveOfPower(plot, Role::Fit, {}, p, [&](double power) { return chord.sizeAt(0.5, power); });
    return plot;
}

Frame computeConvexity(const Scene& scene, Context& /*context*/) {
    const double p = powerOf(scene);
    const BallChord chord = chordOf(scene);
    Frame frame = frameOf(scene,
                          {{"ball", tr("Does the chord stay inside?"), ballChordPlot(chord, p)},
                           {"along", tr("Size along the chord"), normAlongChordPlot(chord, p)},
                           {"by-p", tr("Midpoint’s size by p"), midpointByPowerPlot(chord, p)}},
                          chordReadouts);
    const double size = chord.sizeAt(0.5, p);
    const bool isOutside = chord.isOutsideAt(0.5, p);
    const QString midpoint =
        numberText(size, digitsThatSuffice({size}, [&](const std::vector<double>& shown) {
                       return (shown[0] > 1) == isOutside;
                   }));
    frame.formulas = {{"norm-convexity",
                       isOutside ? tr("fails: %1 > 1").arg(midpoint) : tr("holds: %1 ≤ 1").arg(midpoint)}};
    if (p >= 1) {
        frame.sentence =
            tr("The %1 ball is convex: no chord leaves it, so a fit with this penalty has no false minima. Lower p below 1 to see that fail.")
                .arg(normName(p));
    } else if (std::ranges::any_of(evenlySpaced(0, 1, 201),
                                   [&](double t) { return chord.isOutsideAt(t, p); })) {
        frame.sentence =
            tr("The chord leaves the %1 ball, so the ball is not convex, and a fit with this penalty can be trapped in a local minimum.")
                .arg(normName(p));
    } else {
        frame.sentence =
            tr("This chord stays inside, but the %1 ball is not convex. Drag the ends to two neighbouring tips.")
                .arg(normName(p));
    }
    return frame;
}

Changes dragChordEnd(const Scene& /*scene*/, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag) {
        return {};
    }
    const auto [from, to] = chordEndSettings();
    return {(gesture.index == 0 ? from : to).toNearest(angleOf(gesture.at))};
}

} // namespace

std::vector<Readout> chordReadouts(const Scene& scene) {
    const double p = powerOf(scene);
    return {{"midpoint_size", chordOf(scene).sizeAt(0.5, p), tr("Midpoint’s size"), Role::Fit,
             tr("Both ends have size 1. Above 1, the midpoint is outside the ball.")},
            {"convex", p >= 1 ? 1.0 : 0.0}};
}

View convexityView() {
    const auto [from, to] = chordEndSettings();
    return {.id = "convexity",
            .label = tr("Convexity"),
            .settings = {normKey, powerKey, from, to},
            .compute = computeConvexity,
            .edit = dragChordEnd};
}

} // namespace sentei::labs::norms_lab
