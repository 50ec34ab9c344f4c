#include "app/labs/common/arrangement.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/table_choice.h"
#include "app/labs/shrinkage/lab.h"
#include "core/linear/shrinkage.h"

#include <array>
#include <cmath>

namespace sentei::labs::shrinkage_lab {
namespace {

constexpr Key<bool> penaliseInterceptKey{"penalise_intercept"};
constexpr Key<double> shiftKey{"shift"};
constexpr auto shiftHandle = "shift";

/// A few points whose targets can all be moved by one amount, with ridge's line through them.
struct ShiftedPoints {
    static constexpr double leastShift = -2;
    static constexpr double mostShift = 8;
    static constexpr std::array x{0.0, 0.4, 0.8, 1.2, 1.6, 2.0};
    /// Their mean is 0.
    static constexpr std::array unshifted{1.3, 0.4, 0.6, -0.4, -0.6, -1.3};

    double shift = 0;
    double price = 0;
    Intercept chosen = Intercept::Free;

    std::vector<double> y() const {
        std::vector<double> values(unshifted.begin(), unshifted.end());
        for (double& value : values) {
            value += shift;
        }
        return values;
    }
    RidgeLine line(Intercept intercept) const { return ridgeLine(x, y(), price, intercept); }
};

Style interceptStyle(Intercept intercept, Intercept chosen) {
    return {.role = intercept == Intercept::Free ? Role::Fit : Role::Price,
            .emphasis = intercept == chosen ? Emphasis::Strong : Emphasis::Light,
            .dashed = intercept != chosen};
}

Plot shiftedPointsPlot(const ShiftedPoints& points) {
    Plot plot{.x = {"x", -0.1, 2.1},
              .y = {"y", ShiftedPoints::leastShift - 1.7, ShiftedPoints::mostShift + 1.7},
              .guides = {{.at = 0, .vertical = false}}};
    for (const Intercept intercept : {Intercept::Free, Intercept::Penalised}) {
        const RidgeLine line = points.line(intercept);
        plot.curves.push_back({.style = interceptStyle(intercept, points.chosen),
                               .name = intercept == Intercept::Free ? tr("w₀ free") : tr("w₀ penalised"),
                               .points = graphOf(placesAlong(plot.x, 2),
                                                 [&](double x) { return line.intercept + line.slope * x; })});
    }
    plot.dots.push_back({.style = {Role::Train, Emphasis::Strong},
                         .points = zipped(ShiftedPoints::x, points.y()),
                         .handle = shiftHandle});
    return plot;
}

/// One number of both lines against the shift, which a click sets.
Plot lineByShiftPlot(const ShiftedPoints& points, double RidgeLine::* quantity, const QString& title) {
    Plot plot{.x = {tr("added to every y"), ShiftedPoints::leastShift, ShiftedPoints::mostShift},
              .guides = {{.at = 0, .vertical = false}, presentValue(points.shift)},
              .picker = {shiftKey.id}};
    Extent heights = Extent().add(-1).add(1);
    for (const Intercept intercept : {Intercept::Free, Intercept::Penalised}) {
        const auto heightAt = [&](double shift) {
            return ShiftedPoints{shift, points.price}.line(intercept).*quantity;
        };
        const Style style = interceptStyle(intercept, points.chosen);
        plot.curves.push_back({.style = style, .points = graphOf(placesAlong(plot.x, 2), heightAt)});
        plot.dots.push_back({.style = {style.role}, .points = {{points.shift, heightAt(points.shift)}}});
        heights.add(std::floor(heightAt(plot.x.from))).add(std::ceil(heightAt(plot.x.to)));
    }
    plot.y = heights.axis(title);
    return plot;
}

QString interceptSentence(const ShiftedPoints& points) {
    const RidgeLine penalised = points.line(Intercept::Penalised);
    const QString freeSlope = numberText(points.line(Intercept::Free).slope);
    if (points.price == 0) {
        return tr("With λ = 0 there is no penalty, so both lines are the least-squares line.");
    }
    if (points.chosen == Intercept::Free) {
        return tr("A free intercept follows the points wherever y’s zero is: the slope stays %1, and the residuals average 0. That is why it is never penalised.")
            .arg(freeSlope);
    }
    if (numberText(penalised.slope) == freeSlope) {
        return tr("Here penalising the intercept hardly changes the slope, %1. Raise λ, or drag the points up or down.")
            .arg(freeSlope);
    }
    return tr("A penalised intercept ties the fit to where y’s zero happens to be: the slope is %1, not %2, and the residuals average %3. Drag the points up and down.")
        .arg(numberText(penalised.slope), freeSlope, numberText(penalised.meanResidual));
}

Frame interceptFrame(const Scene& scene, Context& /*context*/) {
    const bool isPenalisedToo = scene[penaliseInterceptKey];
    const ShiftedPoints points{scene[shiftKey], priceOf(scene).value(),
                               isPenalisedToo ? Intercept::Penalised : Intercept::Free};
    const RidgeLine line = points.line(points.chosen);

    Frame frame;
    frame.sentence = interceptSentence(points);
    frame.figures = {{"fit", tr("The same points, moved up or down"), shiftedPointsPlot(points)},
                     {.id = "slope",
                      .title = tr("The slope should not care"),
                      .content = lineByShiftPlot(points, &RidgeLine::slope, "w₁"),
                      .veiledTitle = tr("The slope")},
                     {.id = "residual",
                      .title = tr("Nor should the mean residual"),
                      .content = lineByShiftPlot(points, &RidgeLine::meanResidual, "y − ŷ"),
                      .veiledTitle = tr("The mean residual")}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {1, 1}}});
    const Role role = isPenalisedToo ? Role::Price : Role::Fit;
    frame.readouts = {{"intercept", line.intercept, tr("Intercept w₀"), role},
                      {"slope", line.slope, tr("Slope w₁"), role},
                      {"mean_residual", line.meanResidual, tr("Mean residual"), role,
                       tr("Anything but 0 means that the line is too low or too high on average.")},
                      effectiveLambdaReadout(priceOf(scene))};
    frame.formulas = {
        {inConvention(isPenalisedToo ? "shrinkage-intercept" : "shrinkage-slope", scene),
         tr("least at w₀ = %1 and w₁ = %2").arg(numberText(line.intercept), numberText(line.slope))}};
    frame.notices << tr("These six points are made up. Only the Directions view uses the table.");
    return frame;
}

Setting shiftSetting() {
    return Setting::number(shiftKey, tr("Added to every y"), 6)
        .range(ShiftedPoints::leastShift, ShiftedPoints::mostShift, 0.05)
        .help(tr("Moves the zero of y, as from one temperature scale to another."));
}

Changes dragPoints(const Scene& /*scene*/, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag || gesture.handle != shiftHandle) {
        return {};
    }
    return {shiftSetting().toNearest(gesture.at.y - ShiftedPoints::unshifted.at(gesture.index))};
}

} // namespace

View interceptView() {
    return {.id = "intercept",
            .label = tr("Intercept"),
            .settings = {lambdaKey,
                         Setting::toggle(penaliseInterceptKey, tr("Penalise the intercept"), true)
                             .help(tr("Counts w₀ in the penalty too, which is not normally done.")),
                         shiftSetting(), conventionKey, leftOutKey},
            .compute = interceptFrame,
            .edit = dragPoints};
}

} // namespace sentei::labs::shrinkage_lab
