#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/least_squares/figures.h"
#include "app/labs/least_squares/two_lines.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::least_squares_lab {
namespace {

enum class Whose { Yours, Best, Both };

Options<Whose> whoseOptions() {
    return {{Whose::Yours, "yours", tr("Yours")},
            {Whose::Best, "best", tr("Best")},
            {Whose::Both, "both", tr("Both")}};
}

constexpr Key<Whose> squaresKey{"squares", whoseOptions};

/// Adds each residual, and the square on it. Without an equal aspect, it is square on a square plot.
void addResidualSquares(Plot& plot, const LinePoints& points, const StraightLine& line, Role role) {
    const double xPerY = plot.equalAspect ? 1 : spanOf(plot.x) / spanOf(plot.y);
    const bool isOfBest = role == Role::Fit;
    Segments edges{.style = {.role = role,
                             .emphasis = points.x().size() > 40 ? Emphasis::Faint : Emphasis::Light,
                             .isAnswer = isOfBest},
                   .link = {.term = "loss"}};
    for (const int index : shapedPoints(points)) {
        const Xy point{points.x()[index], points.y()[index]};
        const double residual = point.y - line.at(point.x);
        // On the side where the line runs away from it.
        const double width = (line.slope < 0 ? residual : -residual) * xPerY;
        const std::vector<Xy> corners = rectangle(point, {point.x + width, line.at(point.x)});
        plot.regions.push_back(
            {.style = {.role = role,
                       .emphasis = isOfBest ? Emphasis::Faint : Emphasis::Light,
                       .isAnswer = isOfBest},
             .outline = corners,
             .link = {.row = points.sample.trainRows[index]},
             .tip = QStringLiteral("(%1)² = %2").arg(numberText(residual), numberText(residual * residual))});
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            edges.lines.emplace_back(corners[corner], corners[(corner + 1) % corners.size()]);
        }
    }
    plot.segments.push_back(edges);
    addResiduals(plot, points, line, role);
    plot.segments.back().style.isAnswer = isOfBest;
}

/// The contours of the sum of squares, in a plane that holds the `corners`, with both lines as points.
Plot lineLossPlot(const LineFit& fit, const StraightLine& own, const std::vector<StraightLine>& corners) {
    std::vector<StraightLine> held = corners;
    held.insert(held.end(), {fit.best, own});
    Plot plot = linesAsPointsPlot(held);
    const auto addContour = [&](double excess, const Style& style) {
        plot.curves.push_back({.style = style, .points = toPoints(fit.contour(excess))});
    };
    constexpr int rings = 10;
    double highest = 0;
    for (const StraightLine& corner : corners) {
        highest = std::max(highest, fit.squaresOf(corner) - fit.leastSquares);
    }
    for (int ring = 1; ring <= rings; ++ring) {
        addContour(highest * ring * ring / (rings * rings), {Role::Train, Emphasis::Faint});
    }
    addContour(fit.squaresOf(own) - fit.leastSquares, {Role::Rival});
    addLinesAsPoints(plot, fit, own);
    return plot;
}

void addSumBar(Plot& plot, const LinePoints& points, const StraightLine& line, Role role, double level) {
    constexpr std::size_t mostPieces = 40;
    const double sum = points.fit.squaresOf(line);
    const auto piece = [&](double from, double to, int row) {
        plot.regions.push_back({.style = {.role = role, .isAnswer = role == Role::Fit},
                                .outline = rectangle({from, level - 0.33}, {to, level + 0.33}),
                                .link = {.row = row, .term = row < 0 ? "loss" : ""},
                                .tip = numberText(to - from)});
    };
    if (points.x().size() > mostPieces) {
        piece(0, sum, -1);
    } else {
        double before = 0;
        for (std::size_t index = 0; index < points.x().size(); ++index) {
            const double square = std::pow(points.y()[index] - line.at(points.x()[index]), 2);
            piece(before, before + square, points.sample.trainRows[index]);
            before += square;
        }
    }
    plot.labels.push_back({{role}, {std::min(sum, plot.x.to), level}, numberText(sum)});
}

/// The two sums of squares as bars, cut into the points' squares.
Plot squareSumsPlot(const LinePoints& points, const StraightLine& own) {
    // Doubling only when it must, the axis holds still under most moves.
    double reach = points.fit.totalSquares() > 0 ? points.fit.totalSquares() : 1;
    reach *= std::exp2(std::max(0.0, std::ceil(std::log2(1.2 * points.fit.squaresOf(own) / reach))));
    Plot plot{.x = {{}, 0, reach},
              .y = {.from = -0.6, .to = 1.6, .ticks = {{0, tr("best")}, {1, tr("yours")}}}};
    addSumBar(plot, points, own, Role::Rival, 1);
    addSumBar(plot, points, points.fit.best, Role::Fit, 0);
    return plot;
}

QString squaresSentence(const LineFit& fit, double own) {
    if (own <= 1e-12 * fit.totalSquares()) {
        return tr("Your line passes through every point, so its squares add up to 0. No line can do better.");
    }
    return (own <= 1.01 * fit.leastSquares
                ? tr("Your squares add up to %1, within 1% of the least possible, %2. You are at the bottom of the bowl: any real move makes the total grow.")
                : tr("Your squares add up to %1, and the best line’s to only %2. Drag your line to shrink them: one long residual costs more than several short ones."))
        .arg(numberText(own), numberText(fit.leastSquares));
}

Frame computeSquares(const Scene& scene, Context& context) {
    return squaresFrame({scene, pointsOf(scene, context)});
}

} // namespace

Frame squaresFrame(const TwoLines& lines) {
    if (!lines.fit.isUnique()) {
        return leastNormFrame(lines);
    }
    const Whose whose = lines.scene[squaresKey];
    Plot plot = lines.pointsPlot();
    if (whose != Whose::Best) {
        addResidualSquares(plot, lines.points, lines.own, Role::Rival);
    }
    if (whose != Whose::Yours) {
        addResidualSquares(plot, lines.points, lines.fit.best, Role::Fit);
    }
    addBestLine(plot, lines.fit);
    addOwnLine(plot, lines.own);
    const StraightLine middle = lines.units.fromData(lines.points.unedited.best);
    std::vector<StraightLine> corners;
    for (const Xy side : rectangle({-1.2, -0.8}, {1.2, 0.8})) {
        corners.push_back(lines.units.toData({middle.intercept + side.x, middle.slope + side.y}));
    }

    Frame frame = frameOf(lines);
    frame.figures = {
        {"fit", tr("Residuals as squares"), plot},
        {"contours", tr("Each line is a point on the loss"), lineLossPlot(lines.fit, lines.own, corners)},
        {"sums", tr("The squares added up"), squareSumsPlot(lines.points, lines.own)}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {0.7, 0.3}}});
    labelReadouts(frame, {{"your_rss", tr("Your sum")},
                          {"rss", tr("Least sum")},
                          {"your_weights", tr("Your w")},
                          {"weights", tr("Best ŵ")}});

    const double own = lines.fit.squaresOf(lines.own);
    frame.formulas = {{"line-squares", tr("= %1 for your line").arg(numberText(own))}};
    frame.sentence = squaresSentence(lines.fit, own);
    if (lines.fit.count > mostShapedPoints) {
        frame.notices.prepend(
            tr("Squares are drawn on %1 of the points. The sums use them all.").arg(mostShapedPoints));
    }
    return frame;
}

View squaresView() {
    return {.id = "squares",
            .label = tr("Squares"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featureKey, interceptKey, slopeKey,
                         Setting::choice(squaresKey, tr("Squares on"), Whose::Yours)
                             .help(tr("Whose residuals are drawn as squares.")),
                         pointsKey, noiseKey, seedKey, placedKey, leftOutKey},
            .compute = computeSquares,
            .edit = editPointsOrLine,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::least_squares_lab
