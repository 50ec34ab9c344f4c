#include "app/labs/diagnostics/figures.h"

#include "app/labs/common/dated_axis.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"
#include "core/data/lowess.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace sentei::labs::diagnostics_lab {
namespace {

/// Adds a dot for each row that has both coordinates, and numbers the rows that the sentence may name.
/// No row is thinned out, since the odd ones are the point.
void addRows(Plot& plot, const Shown& shown, const std::vector<double>& x, const std::vector<double>& y) {
    const std::vector<int>& rows = shown.data.sample.trainRows;
    Dots dots{
        .style = {Role::Train, emphasisForCount(2 * rows.size())}, .handle = pointHandle, .movable = false};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!isGap(x[index]) && !isGap(y[index])) {
            dots.points.push_back({x[index], y[index]});
            dots.links.push_back({.row = rows[index]});
        }
    }
    plot.dots.insert(plot.dots.begin(), dots);

    std::set<int> named;
    for (const std::optional<int> index :
         {shown.picked, shown.fit.checks.influential, shown.fit.checks.outlier}) {
        if (!index || isGap(x[*index]) || isGap(y[*index]) || !named.insert(*index).second) {
            continue;
        }
        const Xy at{x[*index], y[*index]};
        const bool isPicked = index == shown.picked;
        if (isPicked) {
            plot.dots.push_back({.style = {Role::Rival}, .points = {at}, .form = Dots::Form::Ring});
        }
        plot.labels.insert(
            plot.labels.begin(),
            {{isPicked ? Role::Rival : Role::Train}, at, shown.rowNumber(*index), {.row = rows[*index]}});
    }
}

/// From −reach to reach, or further if the values need it.
Axis axisAboutZero(const QString& title, const std::vector<double>& values, double reach) {
    const Extent extent = Extent().add(values).add(0);
    reach = Extent().add(reach).add(-extent.low).add(extent.high).high;
    return Extent().add(-reach).add(reach).axis(title);
}

Axis fittedAxis(const Shown& shown) {
    return datedLike(shown.data.sample.train.target,
                     Extent().add(shown.fit.rows.fitted).axis(tr("Fitted value")));
}

Curve smoother(const std::vector<double>& x, const std::vector<double>& y) {
    return {.style = {Role::Fit}, .points = toPoints(lowess(x, y)), .tip = tr("A smoother (LOWESS)")};
}

/// Says why a plot of standardised residuals is empty, if it is.
Plot withReasonIfEmpty(Plot plot) {
    if (plot.dots.front().points.empty()) {
        plot.labels.push_back(
            {{Role::Neutral},
             {std::midpoint(plot.x.from, plot.x.to), std::lerp(plot.y.from, plot.y.to, 0.75)},
             tr("undefined: no residual")});
    }
    return plot;
}

Curve fittedCurve(const FittedRows& data, const LinearProblem& problem, const Style& style,
                  const QString& name = {}) {
    const std::vector<double> x = placesAlong(data.xAxis, data.isLine() ? 2 : 60);
    return {.style = style, .name = name, .points = zipped(x, problem.fit().predict(data.featuresAt(x)))};
}

/// Up to the leverage that a point would have at either end of the data's axis, so that it can be followed.
Axis leverageAxis(const Shown& shown) {
    Extent extent = Extent().add(shown.fit.rows.leverage).add(2.5 * shown.fit.meanLeverage());
    if (shown.data.hasOneFeature) {
        const Table ends = shown.data.featuresAt({shown.data.xAxis.from, shown.data.xAxis.to});
        for (const Forecast& end : shown.fit.problem.forecast(ends, 0.95)) {
            extent.add(end.leverage / (1 + end.leverage));
        }
    }
    return {tr("Leverage h"), 0, 1.08 * std::min(extent.high, 1.0)};
}

/// Adds both branches, and a label on the upper (`side` 1) or lower one. False if there is no room for that.
bool addCooksContour(Plot& plot, int rank, double distance, double side) {
    // Past the axis, since a wider one may be held during a drag.
    const std::vector<double> leverages = evenlySpaced(plot.x.to / 200, std::min(2 * plot.x.to, 1.0), 150);
    const QString text = "D = " + numberText(distance);
    for (const double sign : {1, -1}) {
        const auto height = [&](double h) { return sign * residualAtCooksDistance(distance, h, rank); };
        plot.curves.push_back(
            {.style = {.role = Role::Price, .emphasis = Emphasis::Light, .dashed = distance < 1},
             .points = graphOf(leverages, height),
             .link = {.term = "cook"},
             .tip = text});
    }
    const double h = 0.8 * std::min(plot.x.to, 1.0);
    const double r = residualAtCooksDistance(distance, h, rank);
    if (r < plot.y.to) {
        plot.labels.push_back({{Role::Price}, {h, side * r}, text, {.term = "cook"}});
    }
    return r < plot.y.to;
}

/// Writes a test's p at the top of the plot that shows its pattern, where the rows leave most room. `text`
/// has %1 for it.
void addTestResult(Plot& plot, const ResidualPattern& pattern, const QString& text) {
    if (isGap(pattern.p)) {
        return;
    }
    const auto highestUnder = [&](double place) {
        const double middle = std::lerp(plot.x.from, plot.x.to, std::clamp(place, 0.3, 0.7));
        Extent heights;
        for (const Xy& point : plot.dots.front().points) {
            heights.add(std::abs(point.x - middle) < 0.3 * (plot.x.to - plot.x.from) ? point.y : gap);
        }
        return heights.high;
    };
    const double across = std::ranges::min({0.02, 0.5, 0.98}, {}, highestUnder);
    plot.labels.insert(plot.labels.begin(),
                       {{pattern.isClear ? Role::Price : Role::Neutral},
                        {std::lerp(plot.x.from, plot.x.to, across), std::lerp(plot.y.from, plot.y.to, 0.97)},
                        text.arg(pattern.p < 0.001 ? "p < 0.001" : "p = " + numberText(pattern.p, 2))});
}

} // namespace

Plot cooksPlot(const Shown& shown) {
    const std::vector<double>& distances = shown.fit.rows.cooksDistance;
    std::vector<double> numbers(distances.size());
    std::ranges::transform(shown.data.sample.trainRows, numbers.begin(), [](int row) { return row + 1; });
    const double highest = Extent().add(distances).high;
    Plot plot{.x = Extent().add(numbers).axis(tr("Row")),
              .y = {"D", 0, highest > 0 ? 1.15 * highest : 1},
              .guides = {{{Role::Price, Emphasis::Light}, 1, false}}};
    plot.x.scale = Axis::Scale::Whole;
    addRows(plot, shown, numbers, distances);
    return withReasonIfEmpty(plot);
}

Plot dataPlot(const Shown& shown) {
    const FittedRows& data = shown.data;
    Plot plot{.x = data.xAxis,
              .y = data.yAxis,
              .curves = {fittedCurve(data, shown.fit.problem, {Role::Fit, Emphasis::Strong})},
              .backgroundHandle = newPointHandle};
    if (shown.without != nullptr) {
        plot.curves.push_back(fittedCurve(data, shown.without->problem, {.role = Role::Rival, .dashed = true},
                                          tr("without row %1").arg(shown.rowNumber(*shown.picked))));
    }
    addRows(plot, shown, data.sample.train.features.columns[0].values, data.sample.train.target.values);
    plot.dots.front().movable = true;
    return plot;
}

Figure weightsFigure(const Shown& shown) {
    const std::size_t mostWeights = 5;
    const RegressionTable& table = shown.fit.table;
    const RegressionTable other = shown.without != nullptr ? shown.without->table : table;
    const QString fitted = shown.data.sample.testRows.empty() ? tr("All rows") : tr("Training rows");
    Grid grid{.rows = {{{{}, {fitted}}, GridRow::Kind::Header}}, .isAnswer = true};
    if (shown.without != nullptr) {
        grid.rows[0].cells.push_back({tr("Without %1").arg(shown.rowNumber(*shown.picked)), {Role::Rival}});
    }
    const auto addLine = [&](const QString& name, double with, double without) {
        grid.rows.push_back({{{name}, {numberText(with)}}});
        if (shown.without != nullptr) {
            grid.rows.back().cells.push_back({numberText(without), {Role::Rival}});
        }
    };
    addLine(tr("Intercept"), table.intercept.value, other.intercept.value);
    std::vector<int> columns = columnsByShift(shown.fit, shown.without);
    columns.resize(std::min(columns.size(), mostWeights));
    std::ranges::sort(columns);
    for (const int column : columns) {
        addLine(QString::fromStdString(shown.fit.problem.columnNames()[column]),
                table.coefficients[column].value, other.coefficients[column].value);
    }
    addLine("s", table.residualStandardError, other.residualStandardError);
    addLine("R²", table.rSquared, other.rSquared);
    return {"weights",
            columns.size() < table.coefficients.size()
                ? tr("The fit: %1 of %2 weights").arg(columns.size()).arg(table.coefficients.size())
                : tr("The fit"),
            grid};
}

Plot residualsPlot(const Shown& shown) {
    const RowDiagnostics& rows = shown.fit.rows;
    Plot plot{.x = fittedAxis(shown),
              .y = axisAboutZero(tr("Residual e"), rows.residuals, 3 * shown.fit.table.residualStandardError),
              .guides = {levelGuide(Role::Neutral, 0)},
              .curves = {smoother(rows.fitted, rows.residuals)}};
    addRows(plot, shown, rows.fitted, rows.residuals);
    addTestResult(plot, shown.fit.checks.bend, tr("curvature: %1"));
    return plot;
}

Plot quantilesPlot(const Shown& shown, const NormalEnvelope& envelope) {
    const std::vector<double>& residuals = shown.fit.rows.standardizedResiduals;
    std::vector<int> order(residuals.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int index) { return isGap(residuals[index]); });
    std::ranges::stable_sort(order, {}, [&](int index) { return residuals[index]; });
    std::vector<double> scores(residuals.size(), gap);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        scores[order[rank]] = envelope.scores[rank];
    }

    Plot plot{.x = axisAboutZero(tr("Normal quantile"), envelope.scores, 1),
              .y = axisAboutZero(tr("Standardised r"), residuals, 4)};
    plot.curves = {{.style = {.role = Role::Neutral, .emphasis = Emphasis::Light, .dashed = true},
                    .points = {{plot.x.from, plot.x.from}, {plot.x.to, plot.x.to}}}};
    Region band{.style = {Role::Neutral, Emphasis::Light},
                .tip = tr("95% of simulated normal samples lie wholly inside this band.")};
    std::vector<Xy> top;
    for (std::size_t rank = 0; rank < envelope.band.size(); ++rank) {
        // A long sample's middle ranks are far closer than a pixel.
        const double score = envelope.scores[rank];
        if (top.empty() || score > top.back().x + 0.02 || rank + 1 == envelope.band.size()) {
            band.outline.push_back({score, envelope.band[rank].low});
            top.push_back({score, envelope.band[rank].high});
        }
    }
    if (!top.empty()) {
        band.outline.insert(band.outline.end(), top.rbegin(), top.rend());
        plot.regions = {band};
    }
    addRows(plot, shown, scores, residuals);
    addTestResult(plot, shown.fit.checks.tails, tr("heavy tails: %1"));
    return withReasonIfEmpty(plot);
}

Plot scalePlot(const Shown& shown) {
    const RowDiagnostics& rows = shown.fit.rows;
    std::vector<double> roots = rows.standardizedResiduals;
    std::ranges::transform(roots, roots.begin(), [](double r) { return std::sqrt(std::abs(r)); });
    Plot plot{.x = fittedAxis(shown),
              .y = {"√|r|", 0, 1.08 * Extent().add(roots).add(2.2).high},
              .curves = {smoother(rows.fitted, roots)}};
    addRows(plot, shown, rows.fitted, roots);
    addTestResult(plot, shown.fit.checks.spread, tr("trend: %1"));
    return withReasonIfEmpty(plot);
}

Plot leveragePlot(const Shown& shown) {
    const RowDiagnostics& rows = shown.fit.rows;
    // No |r| exceeds √(N − k), and a dragged point comes close to that.
    const double reach =
        shown.data.hasOneFeature ? std::clamp(std::sqrt(shown.fit.table.residualFreedom), 3.0, 8.0) : 4;
    Plot plot{.x = leverageAxis(shown),
              .y = axisAboutZero(tr("Standardised r"), rows.standardizedResiduals, reach),
              .guides = {levelGuide(Role::Neutral, 0)}};
    addCooksContour(plot, shown.fit.rank(), 1, 1);
    const double highest = Extent().add(rows.cooksDistance).high;
    if (!addCooksContour(plot, shown.fit.rank(), 0.5, -1) && highest > 0) {
        // Among many rows none comes near the usual contours, so a lower one shows their shape.
        addCooksContour(plot, shown.fit.rank(), std::min(0.1, std::pow(10, std::floor(std::log10(highest)))),
                        1);
    }
    addRows(plot, shown, rows.leverage, rows.standardizedResiduals);

    Dots undefined{.style = {Role::Neutral},
                   .name = tr("r undefined"),
                   .form = Dots::Form::Cross,
                   .handle = pointHandle,
                   .movable = false};
    for (int index = 0; index < shown.fit.rowCount(); ++index) {
        if (isGap(rows.standardizedResiduals[index])) {
            undefined.points.push_back({rows.leverage[index], 0});
            undefined.links.push_back({.row = shown.data.sample.trainRows[index]});
        }
    }
    if (!undefined.points.empty()) {
        plot.dots.push_back(undefined);
    }
    return plot;
}

} // namespace sentei::labs::diagnostics_lab
