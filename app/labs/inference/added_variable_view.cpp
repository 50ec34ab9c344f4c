#include "app/labs/common/arrangement.h"
#include "app/labs/common/line_figures.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/inference/many_features.h"
#include "core/linear/added_variable.h"

#include <algorithm>
#include <functional>

namespace sentei::labs::inference_lab {
namespace {

struct Leftovers {
    Column x;
    Column y;
    /// The feature, as the others predict it.
    Column predicted;
    LineFit alone;
    LineFit added;
};

Leftovers leftoversOf(const ManyFit& fit, const std::stop_token& stop) {
    const ManyFeatures& data = fit.data;
    const Column& feature = data.feature(data.along);
    const Column& target = data.sample.train.target;
    const AddedVariable left = addedVariable(data.sample.train, data.along, stop);
    Leftovers result{{feature.name, left.x},
                     {target.name, left.y},
                     feature,
                     {feature.values, target.values},
                     {left.x, left.y}};
    std::ranges::transform(feature.values, left.x, result.predicted.values.begin(), std::minus());
    return result;
}

/// `gap` where x does not vary.
double slopeOf(const LineFit& fit) {
    return fit.isUnique() ? fit.best.slope : gap;
}

Plot scatterPlot(const ManyFeatures& data, const Axis& xAxis, const Column& x, const Axis& yAxis,
                 const Column& y) {
    Plot plot{.x = xAxis,
              .y = yAxis,
              .dots = {rowDots(Role::Train, {}, x.values, y.values, data.sample.trainRows)}};
    plot.dots[0].style.emphasis = std::min(plot.dots[0].style.emphasis, Emphasis::Normal);
    return plot;
}

std::vector<Figure> addedFigures(const Scene& scene, const ManyFeatures& data, const Leftovers& left) {
    const Column& feature = data.feature(data.along);
    const Column& target = data.sample.train.target;
    const Axis featureAxis = steadyAxis(scene, feature, 0, 10);

    Plot added =
        scatterPlot(data, steadyAxis(scene, left.x, -4, 4), left.x, steadyAxis(scene, left.y, -7, 7), left.y);
    added.x.title = tr("what is left of %1").arg(added.x.title);
    added.y.title = tr("what is left of %1").arg(added.y.title);
    added.guides = {{.at = 0}, {.at = 0, .vertical = false}};
    added.curves = {
        lineAcross(added, {0, slopeOf(left.alone)}, {.role = Role::Rival, .dashed = true}, tr("slope alone")),
        lineAcross(added, {0, slopeOf(left.added)}, {Role::Fit, Emphasis::Strong}, tr("others fixed"))};

    Plot alone = scatterPlot(data, featureAxis, feature, steadyAxis(scene, target, 7, 23), target);
    if (left.alone.isUnique()) {
        alone.curves = {lineAcross(alone, left.alone.best, {.role = Role::Rival, .dashed = true})};
    }

    Plot overlap = scatterPlot(data, featureAxis, left.predicted, featureAxis, feature);
    overlap.x.title = tr("predicted by the others");
    overlap.curves = {lineAcross(overlap, {0, 1}, {Role::Neutral, Emphasis::Light})};
    Segments leftOver{.style = {Role::Train, Emphasis::Faint}};
    for (const Xy& point : overlap.dots[0].points) {
        leftOver.lines.push_back({point, {point.x, point.x}});
    }
    if (std::ssize(leftOver.lines) <= mostShapedPoints) {
        overlap.segments = {leftOver};
    }
    return {{"added", tr("Added-variable plot"), added},
            {"alone", tr("The feature alone"), alone},
            {"overlap", tr("How much the others know of it"), overlap}};
}

QString addedSentence(const ManyFeatures& data, const Leftovers& left) {
    const QString name = data.nameOf(data.along);
    const double alone = slopeOf(left.alone);
    const double added = slopeOf(left.added);
    if (isGap(alone) || isGap(added)) {
        return tr("“%1” is constant, or the other features predict it exactly, so nothing of it is left to give a slope.")
            .arg(name);
    }
    if (data.sample.train.features.columns.size() == 1) {
        return tr("There is no other feature to hold fixed, so only the means are taken out, and the slope in “%1” stays %2.")
            .arg(name, numberText(alone));
    }
    const QString reading =
        tr("Alone, “%1” has slope %2. Take out of it and of the target what the other features predict, and the slope is %3: its weight in the multiple regression.")
            .arg(name, numberText(alone), numberText(added));
    return alone * added < 0 ? reading + u' ' + tr("The sign flips, since alone it also stands in for them.")
                             : reading;
}

Frame computeAddedVariable(const Scene& scene, Context& context) {
    const auto fit = additiveFitOf(scene, context);
    const ManyFeatures& data = fit->data;
    data.requireAlong();
    const auto left = context.stage<leftoversOf>(fit);
    const Estimate& weight =
        fit->fitted.table.coefficients[firstColumnOf(data.sample.train.features, data.along)];

    Frame frame = fit->startFrame(scene);
    frame.sentence = addedSentence(data, left);
    frame.figures = addedFigures(scene, data, left);
    arrangeInColumns(frame.figures, {{0.6}, {0.4, {0.5, 0.5}}});
    const QString undefined = tr("It needs a feature that varies in some way that the others do not.");
    frame.readouts.insert(
        frame.readouts.begin(),
        {{"slope_alone", slopeOf(left->alone), tr("Slope alone"), Role::Rival,
          tr("It needs a feature that varies.")},
         {"added_slope", slopeOf(left->added), tr("Others fixed"), Role::Fit, undefined},
         {"added_se", weight.standardError, tr("SE"), Role::Fit,
          tr("Of that weight. It needs more rows than weights, and a feature that the others do not predict exactly.")},
         {"vif", weight.vif, "VIF", Role::Price, undefined}});
    const LineFit& added = left->added;
    frame.formulas = {
        {"inference-added",
         workingLine("= %1 / %2 = %3",
                     {added.count * added.covariance, added.count * added.deviationX * added.deviationX},
                     [](const std::vector<double>& each) { return each[0] / each[1]; })}};
    if (scene[interactionKey]) {
        frame.notices.prepend(tr("This view leaves the interaction out."));
    }
    if (isGenerated(scene) && scene[trueInteractionKey] != 0) {
        frame.notices << tr(
            "These points are drawn with no true interaction, so their weights differ from those in “Multiple regression”.");
    }
    noteDrawnSample(frame, data.sample.trainRows.size());
    return frame;
}

} // namespace

View addedVariableView() {
    return {.id = "added-variable",
            .label = tr("Holding the others fixed"),
            .tables = Tables::NumericTarget,
            .settings = {secondFeatureKey, targetKey, featuresKey, alongKey, rhoKey, pointsKey, noiseKey,
                         seedKey, holdoutKey, leftOutKey},
            .compute = computeAddedVariable,
            .generatedRows = additiveRows};
}

} // namespace sentei::labs::inference_lab
