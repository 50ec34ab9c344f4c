#include "app/labs/least_squares/figures.h"

#include "app/labs/common/marks.h"
#include "app/labs/least_squares/own_line.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::least_squares_lab {
namespace {

/// The one decimal place that y, ŷ and y − ŷ are rounded to, so that they subtract as printed. It gives a
/// typical residual three digits, and y at most seven.
double residualPlace(const LinePoints& points) {
    const Extent y = Extent().add(points.y());
    const double largest = std::max(-y.low, y.high);
    const double typical =
        points.fit.leastSquares > 0 ? std::sqrt(points.fit.leastSquares / points.fit.count) : largest / 10;
    return largest > 0 ? std::pow(10, std::floor(std::log10(std::max(typical, 2e-4 * largest))) - 2) : 1;
}

} // namespace

void addBestLine(Plot& plot, const LineFit& fit) {
    plot.curves.push_back(lineAcross(plot, fit.best, answerPart(Style{Role::Fit, Emphasis::Strong}),
                                     fit.isUnique() ? tr("best line") : tr("least norm")));
    plot.curves.back().tip = lineText(fit.best, plot);
}

void addOwnLine(Plot& plot, const StraightLine& line) {
    constexpr Style style{Role::Rival, Emphasis::Strong};
    Curve curve = lineAcross(plot, line, style, tr("your line"));
    curve.handle = ownLineHandle;
    curve.tip = lineText(line, plot);
    plot.curves.push_back(curve);
    const auto [left, right] = gripPositions(plot.x);
    plot.dots.push_back({.style = style,
                         .points = {{left, line.at(left)}, {right, line.at(right)}},
                         .form = Dots::Form::Hollow,
                         .handle = gripHandle});
}

void addResiduals(Plot& plot, const LinePoints& points, const StraightLine& line, Role role) {
    Segments residuals{.style = {role, points.x().size() > 40 ? Emphasis::Faint : Emphasis::Normal},
                       .link = {.term = "residual"}};
    for (const int index : shapedPoints(points)) {
        const double x = points.x()[index];
        residuals.lines.push_back({{x, points.y()[index]}, {x, line.at(x)}});
    }
    plot.segments.push_back(residuals);
}

Xy asWeights(const StraightLine& line) {
    return {line.intercept, line.slope};
}

Plot linesAsPointsPlot(const std::vector<StraightLine>& held) {
    Extent intercepts;
    Extent slopes;
    for (const StraightLine& line : held) {
        intercepts.add(line.intercept);
        slopes.add(line.slope);
    }
    return {.x = intercepts.axis(tr("w₀, intercept"), 0.08),
            .y = slopes.axis(tr("w₁, slope"), 0.08),
            .backgroundHandle = ownWeightsHandle,
            .backgroundMovable = true};
}

void addLinesAsPoints(Plot& plot, const LineFit& fit, const StraightLine& own) {
    plot.dots.push_back({.style = answerPart(Style{Role::Fit, Emphasis::Strong}),
                         .points = {asWeights(fit.best)},
                         .handle = bestWeightsHandle});
    plot.dots.push_back(
        {.style = {Role::Rival, Emphasis::Strong}, .points = {asWeights(own)}, .handle = ownWeightsHandle});
    plot.labels.push_back(
        {answerPart(Style()), asWeights(fit.best), fit.isUnique() ? tr("best") : tr("least norm")});
    plot.labels.push_back({{Role::Rival}, asWeights(own), tr("yours")});
}

Grid designGrid(const LinePoints& points) {
    constexpr std::size_t mostRows = 100;
    Grid grid{
        .rows =
            {{{matrixName("1"), matrixName("x"), {}, matrixName("y"), matrixName("ŷ"), matrixName("y − ŷ")},
              GridRow::Kind::Header}},
        .textColumns = 0};
    const double place = residualPlace(points);
    const auto rounded = [place](double value) { return std::round(value / place); };
    constexpr int digits = 8;
    for (std::size_t index = 0; index < std::min(points.x().size(), mostRows); ++index) {
        const double x = points.x()[index];
        const double y = rounded(points.y()[index]);
        const double fitted = points.fit.leastSquares > 0 ? rounded(points.fit.best.at(x)) : y;
        grid.rows.push_back({.cells = {matrixEntry(1, Role::Neutral),
                                       matrixEntry(x, Role::Neutral),
                                       {},
                                       matrixEntry(y * place, Role::Train, digits),
                                       {numberText(fitted * place, digits), answerPart(Style())},
                                       {numberText((y - fitted) * place, digits), answerPart(Style())}},
                             .link = {.row = points.sample.trainRows[index]}});
    }
    if (points.x().size() > mostRows) {
        grid.rows.push_back(
            workedLine(tr("and %1 more rows").arg(numberText(points.fit.count - mostRows)), Role::Neutral));
    }
    return grid;
}

Cell matrixEntry(double value, Role role, int digits) {
    return {numberText(value, digits), {}, Style{role, Emphasis::Light}};
}

Cell matrixName(const QString& text) {
    return {text, {Role::Fit, Emphasis::Strong}};
}

GridRow workedLine(const QString& text, Role role) {
    return {{{text, {role}}}, GridRow::Kind::Line};
}

} // namespace sentei::labs::least_squares_lab
