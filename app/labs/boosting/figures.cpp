#include "app/labs/boosting/figures.h"

#include <algorithm>

namespace sentei::labs::boosting_lab {
namespace {

/// Logarithmic, but with a place for round 0.
Axis boostingRoundAxis() {
    Axis axis{tr("round (log scale)"), 0, 1.1 * mostRounds, Axis::Scale::SignedLog};
    for (const double round : {0, 1, 2, 5, 10, 20, 50, 100, 200, 500}) {
        axis.ticks.push_back({round, numberText(round)});
    }
    return axis;
}

/// Leaves out a point that a nearby one at the same height would hide, on the logarithmic axis of rounds.
std::vector<Xy> withoutCrowding(const std::vector<Xy>& points) {
    std::map<double, double> lastAtHeight;
    std::vector<Xy> kept;
    for (const Xy point : points) {
        if (double& last = lastAtHeight[point.y]; point.x > 1.1 * last) {
            last = point.x;
            kept.push_back(point);
        }
    }
    return kept;
}

} // namespace

Plot residualsPlot(const ShownTree& next, const MapPlane& plane, double scale) {
    // Colours are reckoned from the root's mean and spread, and reach their ends at 1.5 deviations.
    Tree onScale = next.tree;
    onScale.nodes.front().impurity = std::pow(scale / 3, 2);
    Plot plot = partitionPlot({onScale, next.subtree, next.sample}, plane.view);
    if (!hiddenSplitColumns(next, plane.view).empty()) {
        plot.x.title = tr("%1 (the tree’s mean in each region)").arg(plot.x.title);
    }
    if (plane.view.columns[1] >= 0) {
        return plot;
    }
    const Extent residuals = Extent().add(0).add(next.sample.target.values);
    // The axis closes in by halves, so that from one round to the next the residuals are seen to shrink.
    const double halvings = std::floor(std::log2(scale / std::max(-residuals.low, residuals.high)));
    const double reach = std::isfinite(halvings) ? scale / std::exp2(halvings) : scale;
    Extent extent = Extent().add(-reach).add(reach);
    for (const Xy point : plot.curves.front().points) {
        extent.add(point.y);
    }
    const Axis drawn = std::exchange(plot.y, extent.axis(plot.y.title));
    for (Region& region : plot.regions) {
        for (Xy& corner : region.outline) {
            corner.y = corner.y == drawn.from ? plot.y.from : plot.y.to;
        }
    }
    plot.curves.front().name = tr("next tree");
    plot.curves.front().link = {.term = "tree"};
    plot.curves.front().style.role = Role::Price;
    plot.guides.push_back({.vertical = false});
    return plot;
}

Plot errorByRoundPlot(const std::vector<RoundCurve>& curves, bool isClassification) {
    Plot plot{.x = boostingRoundAxis()};
    Extent errors;
    for (const auto& [style, name, record] : curves) {
        if (isGap(record.bestError())) {
            continue;
        }
        errors.add(record.testErrors);
        const Link link{.term = name};
        plot.curves.push_back({.style = testResult(style),
                               .name = name,
                               .points = countedFrom(0, record.testErrors),
                               .link = link});
        plot.dots.push_back(
            {.style = answerPart(testResult(Style{style.role, Emphasis::Normal, style.index})),
             .points = {plot.curves.back().points[record.bestRound]},
             .links = {link}});
    }
    plot.y = ensembleErrorAxis(isClassification, errors);
    return plot;
}

Plot roundPickerPlot(const std::vector<RoundCurve>& curves, bool isClassification, int round) {
    Plot plot = errorByRoundPlot(curves, isClassification);
    plot.guides = {presentValue(round)};
    plot.picker = {roundsKey.id};
    return plot;
}

Plot sizeByRoundPlot(const std::vector<RoundCurve>& curves) {
    Plot plot{.x = boostingRoundAxis()};
    Extent sizes;
    for (const auto& [style, name, record] : curves) {
        sizes.add(record.sizes);
        Curve curve{
            .style = style, .name = name, .points = countedFrom(1, record.sizes), .link = {.term = name}};
        // Cross-validation's choice leaps from round to round, which a line would turn into a blot.
        if (style.role == Role::CrossValidation) {
            plot.dots.push_back({.style = {style.role, Emphasis::Light},
                                 .name = name,
                                 .points = withoutCrowding(curve.points)});
            plot.dots.back().links.resize(plot.dots.back().points.size(), curve.link);
        } else {
            plot.curves.push_back(std::move(curve));
        }
    }
    plot.y = {tr("leaves"), 0, 1.1 * sizes.high + 1, Axis::Scale::Whole};
    return plot;
}

Plot bestErrorBySizePlot(const std::vector<BoostingRecord>& records, double noiseVariance, int leaves) {
    Curve best{.style = {Role::Test}, .marked = true};
    Extent errors;
    Plot plot{.x = {tr("J, leaves (log scale)"), 1.8, 1.1 * records.back().leaves, Axis::Scale::Log},
              .picker = {leavesKey.id}};
    for (const BoostingRecord& record : records) {
        best.points.push_back({static_cast<double>(record.leaves), record.bestError()});
        errors.add(record.bestError());
        plot.x.ticks.push_back({best.points.back().x, numberText(record.leaves)});
    }
    plot.y = errors.add(noiseVariance).axis(tr("best test MSE"), 0.2);
    plot.regions = {{.style = {Role::Neutral, Emphasis::Light},
                     .name = tr("%1 to %2").arg(leastUsualLeaves).arg(mostUsualLeaves),
                     .outline = rectangle({leastUsualLeaves, plot.y.from}, {mostUsualLeaves, plot.y.to})}};
    plot.guides = {presentValue(leaves)};
    plot.curves = {{.style = {Role::Truth},
                    .name = tr("noise"),
                    .points = {{plot.x.from, noiseVariance}, {plot.x.to, noiseVariance}}},
                   best};
    plot.dots = {{.style = {Role::Test},
                  .points = {std::ranges::min(best.points, {}, &Xy::y)},
                  .form = Dots::Form::Ring}};
    plot.labels = {{{Role::Test}, best.points.front(), tr("stumps")}};
    return plot;
}

QString treeSizeName(int leaves) {
    return tr("J = %1").arg(leaves);
}

} // namespace sentei::labs::boosting_lab
