#include "app/labs/common/marks.h"
#include "app/labs/norms/figures.h"
#include "core/linear/norms.h"

#include <cmath>
#include <set>

namespace sentei::labs::norms_lab {
namespace {

constexpr Key<double> firstEntryKey{"w1"};
constexpr Key<double> secondEntryKey{"w2"};

Setting entrySetting(Key<double> key, const QString& label, double initial) {
    return Setting::number(key, label, initial)
        .range(-2, 2, 0.05)
        .help(tr("An entry of the vector that is measured."));
}

std::array<Setting, 2> entrySettings() {
    return {entrySetting(firstEntryKey, "w₁", 1.2), entrySetting(secondEntryKey, "w₂", 0.5)};
}

std::array<double, 2> vectorOf(const Scene& scene) {
    return {scene[firstEntryKey], scene[secondEntryKey]};
}

/// The unit ball among the usual ones, and its copy that passes through the vector.
Plot unitBallPlot(std::array<double, 2> vector, double p) {
    Plot plot = normPlane(2.1);
    addNormBall(plot, p, 1, normName(p));
    const Xy tip = toPoint(vector);
    plot.labels.push_back({{Role::Fit}, tip, "w = " + pointText(tip)});
    for (const auto& [usual, shade] : {std::pair{1.0, 3}, {2.0, 2}, {infinitePower, 0}}) {
        if (usual != p) {
            plot.curves.push_back({.style = {Role::Category, Emphasis::Light, shade},
                                   .name = normName(usual),
                                   .points = toPoints(normContour(usual, 1))});
        }
    }
    if (p > 0) {
        const double size = pNorm(vector, p);
        plot.curves.push_back({.style = {.role = Role::Price, .dashed = true, .isAnswer = true},
                               .name = tr("scaled by %1").arg(numberText(size)),
                               .points = toPoints(normContour(p, size)),
                               .link = {.term = "norm"}});
    }
    plot.segments.push_back({.style = {Role::Fit}, .lines = {{{0, 0}, tip}}});
    plot.dots.push_back({.style = {Role::Fit, Emphasis::Strong}, .points = {tip}, .handle = "vector"});
    return plot;
}

/// Bars of the usual norms of the vector, and of the present one.
Plot normBarsPlot(std::array<double, 2> vector, double p) {
    const std::set powers{0.0, 0.5, 1.0, 2.0, infinitePower, p};
    Plot plot{.x = {{}, -0.6, static_cast<double>(powers.size()) - 0.4}, .y = {tr("size"), 0, 6}};
    for (const double power : powers) {
        const auto place = static_cast<double>(plot.regions.size());
        const double size = pNorm(vector, power);
        const Style style{power == p ? Role::Price : Role::Neutral};
        plot.x.ticks.push_back({place, normName(power)});
        plot.regions.push_back({.style = style,
                                .outline = rectangle({place - 0.33, 0}, {place + 0.33, size}),
                                .link = {.term = power == p ? "norm" : ""}});
        plot.topTicks.push_back({place, numberText(size)});
    }
    return plot;
}

Plot normByPowerPlot(std::array<double, 2> vector, double p) {
    Plot plot = plotAgainstPower({tr("size"), 0, 6}, p);
    plot.guides.push_back(levelGuide(Role::Neutral, pNorm(vector, infinitePower), normName(infinitePower)));
    addCurveOfPower(plot, Role::Price, {}, p, [&](double power) { return pNorm(vector, power); });
    return plot;
}

QString powerRemark(double p) {
    if (p == 1) {
        return tr("L1 adds the absolute values, like a walk along city blocks.");
    }
    if (p == 2) {
        return tr("L2 is the length by ruler, the same in every direction.");
    }
    return p < 1 ? tr("Below p = 1 the ball caves in, and a second non-zero entry costs dearly.")
                 : tr("The higher p is, the more the largest entry alone decides.");
}

Frame computeSize(const Scene& scene, Context& /*context*/) {
    const double p = powerOf(scene);
    const std::array vector = vectorOf(scene);
    Frame frame = frameOf(scene,
                          {{"ball", tr("Unit balls"), unitBallPlot(vector, p)},
                           {"norms", tr("One vector, many sizes"), normBarsPlot(vector, p)},
                           {"by-p", tr("Size by p"), normByPowerPlot(vector, p)}},
                          sizeReadouts);
    const QString size = numberText(pNorm(vector, p));
    const QString first = numberText(std::abs(vector[0]));
    const QString second = numberText(std::abs(vector[1]));
    if (p == 0) {
        frame.formulas = {{"norm-count", "= " + size}};
        frame.sentence =
            tr("L0 counts the entries that are not 0, here %1, however large they are. Its unit ball is the two axes, and it is not a true norm.")
                .arg(size);
    } else if (std::isinf(p)) {
        frame.formulas = {{"norm-largest", QStringLiteral("= max(%1, %2) = %3").arg(first, second, size)}};
        frame.sentence =
            tr("L∞ sees only the largest entry, here %1, so its unit ball is a square.").arg(size);
    } else {
        frame.formulas = {
            {"norm-power",
             tr("= %4 for p = %1, |w₁| = %2, |w₂| = %3").arg(numberText(p), first, second, size)}};
        frame.sentence = tr("By %1 the vector’s size is %2: the unit ball, scaled by %2, just reaches it. %3")
                             .arg(normName(p), size, powerRemark(p));
    }
    return frame;
}

Changes dragVector(const Scene& /*scene*/, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag) {
        return {};
    }
    const auto [first, second] = entrySettings();
    return {first.toNearest(gesture.at.x), second.toNearest(gesture.at.y)};
}

} // namespace

std::vector<Readout> sizeReadouts(const Scene& scene) {
    const std::array vector = vectorOf(scene);
    return {{"size", pNorm(vector, powerOf(scene)), tr("Size"), Role::Price, tr("By the chosen norm.")},
            {"l0", pNorm(vector, 0), "L0", Role::Fit, tr("How many entries are not 0.")},
            {"l1", pNorm(vector, 1), "L1", Role::Fit, tr("The sum of the absolute values.")},
            {"l2", pNorm(vector, 2), "L2", Role::Fit, tr("The length by ruler.")},
            {"linf", pNorm(vector, infinitePower), "L∞", Role::Fit, tr("The largest absolute value.")}};
}

View sizeView() {
    const auto [first, second] = entrySettings();
    return {.id = "size",
            .label = tr("Size"),
            .settings = {normKey, powerKey, first, second},
            .compute = computeSize,
            .edit = dragVector};
}

} // namespace sentei::labs::norms_lab
