#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/correlation/figures.h"
#include "app/labs/correlation/points.h"
#include "core/data/point_patterns.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::labs::correlation_lab {
namespace {

constexpr Key<bool> rectanglesKey{"rectangles"};

/// Adds the two means, and the rectangle from them to each point, coloured by the sign of its area.
void addCovarianceRectangles(Plot& plot, const LinePoints& points) {
    const Xy centre{points.fit.meanX, points.fit.meanY};
    const Emphasis edge = points.x().size() > 40 ? Emphasis::Faint : Emphasis::Light;
    std::array<Segments, 2> edges{{{.style = {Role::Rival, edge}, .name = tr("adds")},
                                   {.style = {Role::Price, edge}, .name = tr("subtracts")}}};
    for (const int index : shapedPoints(points)) {
        const Xy point{points.x()[index], points.y()[index]};
        const double area = (point.x - centre.x) * (point.y - centre.y);
        Segments& own = edges.at(area < 0 ? 1 : 0);
        own.link.term = "covariance";
        own.lines.push_back({point, {point.x, centre.y}});
        own.lines.push_back({point, {centre.x, point.y}});
        plot.regions.push_back({.style = {own.style.role, Emphasis::Light},
                                .outline = rectangle(centre, point),
                                .link = {.row = points.sample.trainRows[index]},
                                .tip = "(x − x̄)(y − ȳ) = " + numberText(area)});
    }
    plot.segments.insert(plot.segments.end(), edges.begin(), edges.end());
    constexpr Style mean{.role = Role::Neutral, .dashed = true};
    plot.guides = {{mean, centre.x, true, tr("mean x")}, {mean, centre.y, false, tr("mean y")}};
}

/// The points in standard units, where the best line's slope is r.
Plot standardUnitsPlot(const LinePoints& points) {
    const LineFit& fit = points.fit;
    Dots dots = rowDots(Role::Train, {}, points.x(), points.y(), points.sample.trainRows);
    dots.style.emphasis = std::min(dots.style.emphasis, Emphasis::Light);
    double reach = 2.7;
    for (Xy& point : dots.points) {
        point = {fit.deviationX > 0 ? (point.x - fit.meanX) / fit.deviationX : 0,
                 fit.deviationY > 0 ? (point.y - fit.meanY) / fit.deviationY : 0};
        reach = std::max({reach, 1.1 * std::abs(point.x), 1.1 * std::abs(point.y)});
    }
    Plot plot{.x = {tr("x, standardised"), -reach, reach},
              .y = {tr("y, standardised"), -reach, reach},
              .equalAspect = true,
              .guides = {{.at = 0}, {.at = 0, .vertical = false}},
              .dots = {dots}};
    if (const double r = fit.correlation; !isGap(r)) {
        const double side = r < 0 ? -1 : 1;
        const double at = 0.9 * reach;
        plot.curves = {
            lineAcross(plot, {0, side}, {.role = Role::Neutral, .emphasis = Emphasis::Light, .dashed = true}),
            lineAcross(plot, {0, r}, {Role::Fit, Emphasis::Strong})};
        plot.labels = {{{Role::Fit}, {at, r * at}, "r = " + numberText(r)},
                       {{Role::Neutral}, {-at, -side * at}, "r = " + numberText(side)}};
    }
    return plot;
}

/// The variance of y as one bar, cut into what the line explains and the rest.
Plot explainedSharePlot(const LineFit& fit) {
    const double share = fit.rSquared();
    Plot plot{.x = {{}, 0, 1}, .y = {{}, 0, 1}, .axesHidden = true};
    if (isGap(share)) {
        plot.labels = {{{Role::Neutral}, {0.5, 0.5}, tr("y does not vary")}};
        return plot;
    }
    plot.regions = {{.style = {Role::Neutral, Emphasis::Light},
                     .name = tr("left over, %1").arg(percentText(1 - share)),
                     .outline = rectangle({share, 0.1}, {1, 0.9})},
                    {.style = {Role::Train, Emphasis::Strong},
                     .name = tr("explained, %1").arg(percentText(share)),
                     .outline = rectangle({0, 0.1}, {share, 0.9})}};
    std::ranges::reverse(plot.regions);
    return plot;
}

/// Each group's points and best line in a colour of its own. `groups` has an index into `names`, or one past
/// them, for each point.
Plot groupedPointsPlot(const LinePoints& points, const std::vector<int>& groups, const QStringList& names) {
    static constexpr std::array shades{0, 2, 1, 7};
    Plot plot{.x = points.xAxis, .y = points.yAxis};
    for (int group = 0; group <= names.size(); ++group) {
        std::vector<int> members;
        for (int index = 0; index < std::ssize(groups); ++index) {
            if (groups[index] == group) {
                members.push_back(index);
            }
        }
        if (members.empty()) {
            continue;
        }
        const LinePoints own = someLinePoints(points, members);
        Dots dots = rowDots(Role::Category, names.value(group), own.x(), own.y(), own.sample.trainRows);
        dots.style = {Role::Category, std::min(dots.style.emphasis, Emphasis::Normal),
                      shades.at(group % shades.size())};
        plot.dots.push_back(dots);
        const Axis span = Extent().add(own.x()).axis({}, 0.15);
        if (own.fit.isUnique()) {
            plot.curves.push_back(
                {.style = {Role::Category, Emphasis::Normal, dots.style.index},
                 .points = {{span.from, own.fit.best.at(span.from)}, {span.to, own.fit.best.at(span.to)}}});
        }
    }
    return plot;
}

Formula slopeFormula(const LineFit& fit) {
    const QStringList texts =
        workingTexts({fit.correlation, fit.deviationY, fit.deviationX},
                     [](const std::vector<double>& each) { return each[0] * each[1] / each[2]; });
    return {"correlation-slope",
            QStringLiteral("= %1 × %2 / %3 = %4").arg(texts[0], texts[1], texts[2], texts[3])};
}

/// What a pattern shows until it is edited, with %1 for r. Empty if it has nothing of its own to tell.
QString storyOf(Pattern pattern) {
    switch (pattern) {
    case Pattern::Anscombe1:
        return tr("r = %1, and here it means what it seems to: a straight trend with even scatter about it.");
    case Pattern::Anscombe2:
        return tr(
            "r = %1, yet the points lie on a smooth curve. r measures only how well a straight line does.");
    case Pattern::Anscombe3:
        return tr(
            "r = %1, yet ten points lie on another line. Right-click the stray one to delete it, and r rises to 1.");
    case Pattern::Anscombe4:
        return tr(
            "r = %1, all from one point: the other ten share one x. Drag that point and the line follows it.");
    case Pattern::Parabola:
        return tr(
            "x decides y completely, yet r = %1: the rectangles cancel. No correlation does not mean no relation.");
    case Pattern::Outlier:
        return tr(
            "r = %1, all from one point’s huge rectangle. Right-click it to delete it, and r falls to 0.");
    case Pattern::Cloud:
    case Pattern::CommonCause:
        break;
    }
    return {};
}

QString covarianceSentence(const Scene& scene, const LinePoints& points) {
    const LineFit& fit = points.fit;
    if (isGap(fit.correlation)) {
        return tr(
            "r divides by the deviations of x and y, and one of them is 0, so r is undefined. Drag the points apart.");
    }
    const QString r = numberText(fit.correlation);
    const bool isUnedited = isGenerated(scene) && scene[placedKey].empty() && scene[leftOutKey].empty();
    if (const QString story = storyOf(scene[patternKey]); isUnedited && !story.isEmpty()) {
        return story.arg(r);
    }
    const bool rectanglesCancel = 3 * std::abs(fit.covariance) < meanRectangleArea(points.x(), points.y());
    QString text =
        rectanglesCancel
            ? tr("The rectangles nearly cancel, so r = %1. A straight line explains only %2 of the variance of y.")
            : tr("Here r = %1, and a straight line explains only %2 of the variance of y.");
    if (fit.correlation >= 0.2) {
        text = tr(
            "The rectangles that add outweigh those that subtract, so r = %1 and the best line rises. It explains r² = %2 of the variance of y.");
    } else if (fit.correlation <= -0.2) {
        text = tr(
            "The rectangles that subtract outweigh those that add, so r = %1 and the best line falls. It explains r² = %2 of the variance of y.");
    }
    return text.arg(r, percentText(fit.rSquared()));
}

void showCause(Frame& frame, const LinePoints& points) {
    std::vector<int> groups;
    groups.reserve(points.sample.trainRows.size());
    for (const int row : points.sample.trainRows) {
        groups.push_back(row < points.dataRowCount ? commonCauseOf(row) : commonCauseLevels);
    }
    const double within = correlationWithin(points.x(), points.y(), groups);
    frame.figures[1] = {"groups", tr("The same days, by weather"),
                        groupedPointsPlot(points, groups, {tr("cool"), tr("mild"), tr("hot")}),
                        frame.figures[1].area};
    frame.readouts.push_back(
        {"r_within", within, tr("r within"), Role::Price,
         tr("The correlation among days of the same weather. It needs x and y to vary there.")});
    if (points.fit.correlation > std::abs(within) + 0.2) {
        frame.sentence =
            tr("Ice cream and sunburn go together, r = %1, yet neither causes the other: hot days bring both. Among days of the same weather, r is %2.")
                .arg(numberText(points.fit.correlation), numberText(within, 2));
    }
}

Frame computeCovariance(const Scene& scene, Context& context) {
    return covarianceFrame(scene, pointsOf(scene, context));
}

} // namespace

Frame covarianceFrame(const Scene& scene, const LinePoints& points) {
    const LineFit& fit = points.fit;
    Frame frame{.readouts = readoutsOf(fit, points.xAxis, points.yAxis)};
    Plot plot = editablePointsPlot(points);
    if (scene[rectanglesKey]) {
        addCovarianceRectangles(plot, points);
        if (fit.count > mostShapedPoints) {
            frame.notices << tr("Rectangles are drawn on %1 of the points. The numbers use them all.")
                                 .arg(mostShapedPoints);
        }
    }
    addRegressionLine(plot, fit);
    frame.figures = {{"points", tr("Covariance as signed areas"), plot},
                     {.id = "standardised",
                      .title = tr("In standard units, the slope is r"),
                      .content = standardUnitsPlot(points),
                      .veiledTitle = tr("In standard units")},
                     {"explained", tr("R² = r², of the variance of y"), explainedSharePlot(fit)}};
    arrangeInColumns(frame.figures, {{0.6}, {0.4, {0.79, 0.21}}});
    labelReadouts(frame, {{"r", "r"}, {"r_squared", "R²"}, {"covariance", tr("Covariance")}});
    frame.formulas = {correlationFormula(fit), slopeFormula(fit)};
    frame.sentence = covarianceSentence(scene, points);
    if (isGenerated(scene) && scene[patternKey] == Pattern::CommonCause) {
        showCause(frame, points);
    }
    points.describeIn(frame);
    return frame;
}

View covarianceView() {
    return {.id = "covariance",
            .label = tr("Covariance, r and R²"),
            .tables = Tables::NumericTarget,
            .settings = {patternKey, targetKey, featureKey, rhoKey, pointsKey,
                         Setting::toggle(rectanglesKey, tr("Show rectangles"), true)
                             .help(tr("Draws (x − x̄)(y − ȳ) for each point. Their mean is the covariance.")),
                         seedKey, placedKey, leftOutKey},
            .compute = computeCovariance,
            .edit = editScenePoints,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::correlation_lab
