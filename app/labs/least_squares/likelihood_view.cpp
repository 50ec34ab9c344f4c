#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/least_squares/figures.h"
#include "app/labs/least_squares/two_lines.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace sentei::labs::least_squares_lab {
namespace {

constexpr double openingSigma = 0.8;
constexpr int mostGaussians = 12;

/// Adds a Gaussian about the line at each point's x, with a bar for the density of its y.
void addGaussians(Plot& plot, const LinePoints& points, const StraightLine& line, double sigma) {
    const double peak = 0.085 * spanOf(plot.x);
    const auto height = [peak](double z) { return peak * std::exp(-z * z / 2); };
    Segments densities{
        .style = {Role::Train, Emphasis::Strong}, .name = tr("density of y"), .link = {.term = "loss"}};
    Segments bases{.style = {Role::Rival, Emphasis::Light}};
    for (const int index : shapedPoints(points, mostGaussians)) {
        const Xy point{points.x()[index], points.y()[index]};
        const double centre = line.at(point.x);
        Region bell{.style = {Role::Rival}, .link = {.row = points.sample.trainRows[index]}};
        for (const double z : evenlySpaced(-3.2, 3.2, 41)) {
            bell.outline.push_back({point.x + height(z), centre + z * sigma});
        }
        plot.regions.push_back(bell);
        bases.lines.push_back({point, {point.x, centre}});
        densities.lines.push_back({point, {point.x + height((point.y - centre) / sigma), point.y}});
    }
    plot.segments.insert(plot.segments.end(), {bases, densities});
    // Large dots would hide the bars.
    plot.dots.front().style.emphasis = std::min(plot.dots.front().style.emphasis, Emphasis::Normal);
}

/// A measure of the lines that share the `intercept` of `own`, against their slope. A click sets `slope`.
Plot bySlopePlot(const LineFit& fit, const StraightLine& own, const LineUnits& units,
                 const std::function<double(const StraightLine&)>& measure) {
    const StraightLine present = units.fromData(own);
    const auto pointAt = [&](double slope) {
        const StraightLine line = units.toData({present.intercept, slope});
        return Xy{line.slope, measure(line)};
    };
    const double best = units.fromData(fit.best).slope;
    Curve curve{.style = {Role::Train}, .link = {.term = "loss"}};
    Extent slopes;
    Extent values = Extent().add(measure(fit.best));
    for (const double slope :
         evenlySpaced(std::min(present.slope, best - 1), std::max(present.slope, best + 1), 81)) {
        curve.points.push_back(pointAt(slope));
        slopes.add(curve.points.back().x);
        values.add(curve.points.back().y);
    }
    Plot plot{.x = slopes.axis(tr("slope w₁, at your intercept"), 0.02),
              .y = values.axis({}, 0.16),
              .guides = {{.style = {.emphasis = Emphasis::Light, .dashed = true, .isAnswer = true},
                          .at = fit.bestSlopeThrough(units.origin.x, own.at(units.origin.x))},
                         {answerPart(Style{Role::Fit, Emphasis::Light}), measure(fit.best), false,
                          tr("best line")}},
              .curves = {curve},
              .dots = {{.style = {Role::Rival, Emphasis::Strong}, .points = {pointAt(present.slope)}}},
              .labels = {{{Role::Rival}, pointAt(present.slope), tr("yours")}},
              .picker = {slopeKey.id}};
    for (const double slope : ownSlopeStops()) {
        plot.picker.stops.push_back({pointAt(slope).x, slope});
    }
    return plot;
}

Frame computeLikelihood(const Scene& scene, Context& context) {
    const auto points = pointsOf(scene, context);
    const TwoLines lines{scene, points};
    Plot plot = editablePointsPlot(lines.points);
    addGaussians(plot, lines.points, lines.own, lines.sigma);
    addBestLine(plot, lines.fit);
    addOwnLine(plot, lines.own);
    const auto likelihood = [&](const StraightLine& line) {
        return lines.fit.logLikelihood(line, lines.sigma);
    };
    const auto squares = [&](const StraightLine& line) { return lines.fit.squaresOf(line); };
    // An axis that followed σ would hide how the peak flattens.
    Plot peak = bySlopePlot(lines.fit, lines.own, lines.units, likelihood);
    const Axis atOpening = bySlopePlot(lines.fit, lines.own, lines.units, [&](const StraightLine& line) {
                               return lines.fit.logLikelihood(line, openingSigma * lines.units.size.y);
                           }).y;
    peak.y = Extent().add(std::array{peak.y.from, peak.y.to, atOpening.from, atOpening.to}).axis({}, 0);

    Frame frame = frameOf(lines);
    frame.figures = {{"fit", tr("A Gaussian at each x"), plot},
                     {"likelihood", tr("The log-likelihood peaks"), peak},
                     {"squares", tr("Where the squares are least"),
                      bySlopePlot(lines.fit, lines.own, lines.units, squares)}};
    arrangeInColumns(frame.figures, {{0.6}, {0.4, {1, 1}}});
    labelReadouts(frame, {{"your_rss", tr("Your sum")},
                          {"rss", tr("Least sum")},
                          {"your_log_likelihood", tr("Your ln p")},
                          {"log_likelihood", tr("Highest ln p")}});

    const double own = likelihood(lines.own);
    const double misfit = squares(lines.own) / (2 * lines.sigma * lines.sigma);
    const QStringList working = workingTexts(
        {own + misfit, misfit}, [](const std::vector<double>& each) { return each[0] - each[1]; });
    frame.formulas = {
        {"line-likelihood", QStringLiteral("= %1 − %2 = %3").arg(working[0], working[1], working[2])}};
    if (lines.fit.count > mostGaussians) {
        frame.notices.prepend(
            tr("Bars are drawn on %1 of the points. The likelihood uses them all.").arg(mostGaussians));
    }
    const double highest = likelihood(lines.fit.best);
    const int digits = digitsThatTellApart(own, highest);
    frame.sentence =
        std::exp(own - highest) >= 0.9
            ? tr("Your line makes these points about as likely as any line can. Change σ: the peak grows sharper or flatter, but stays where the squares are least.")
            : tr("The likelihood multiplies the blue bars. Its log is a constant less the squares over 2σ², so it rises from your %1 to %2 exactly where the squares are least.")
                  .arg(numberText(own, digits), numberText(highest, digits));
    return frame;
}

} // namespace

View likelihoodView() {
    return {.id = "likelihood",
            .label = tr("Likelihood"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featureKey, interceptKey, slopeKey,
                         Setting::number(sigmaKey, tr("σ, assumed noise"), openingSigma)
                             .range(0.1, 2, 0.01)
                             .help(tr("The deviation of each Gaussian. On a table, in deviations of y.")),
                         pointsKey, noiseKey, seedKey, placedKey, leftOutKey},
            .compute = computeLikelihood,
            .edit = editPointsOrLine,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::least_squares_lab
