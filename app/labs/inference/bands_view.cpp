#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/inference/line_study.h"
#include "app/tables/dates.h"
#include "core/data/line_samples.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace sentei::labs::inference_lab {
namespace {

constexpr auto caseHandle = "case";

/// The forecasts across the x axis.
struct Sweep {
    std::vector<double> x;
    std::vector<Forecast> forecasts;
};

/// A constant x says nothing of any other.
std::vector<Forecast> lineForecasts(const LineStudy& study, const Table& rows, double level) {
    return study.table.modelFreedom == 0 ? std::vector<Forecast>(rows.rowCount())
                                         : study.problem.forecast(rows, level);
}

Sweep sweepOf(const LineStudy& study, double level) {
    const std::vector<double> x = evenlySpaced(study.points.xAxis.from, study.points.xAxis.to, 81);
    return {x, lineForecasts(study, {{{"x", x}}}, level)};
}

Region bandRegion(const Sweep& sweep, Interval Forecast::* kind, const Style& style, const QString& name,
                  const QString& term) {
    Region band{.style = style, .name = name, .link = {.term = term}};
    for (std::size_t index = 0; index < sweep.x.size(); ++index) {
        band.outline.push_back({sweep.x[index], (sweep.forecasts[index].*kind).low});
    }
    for (std::size_t index = sweep.x.size(); index-- > 0;) {
        band.outline.push_back({sweep.x[index], (sweep.forecasts[index].*kind).high});
    }
    return band;
}

/// The noise before any edit, by which the axes leave room for the bands.
double uneditedNoise(const LinePoints& points) {
    return std::sqrt(points.unedited.leastSquares / std::max(points.unedited.count - 2, 1.0));
}

Axis axisWithBands(const LinePoints& points) {
    Extent extent = Extent().add(points.yAxis.from).add(points.yAxis.to);
    for (const double x : {points.xAxis.from, points.xAxis.to}) {
        const double y = points.unedited.isUnique() ? points.unedited.best.at(x) : points.unedited.meanY;
        extent.add(y - 2.2 * uneditedNoise(points)).add(y + 2.2 * uneditedNoise(points));
    }
    Axis axis = points.yAxis;
    axis.from = extent.low;
    axis.to = extent.high;
    return axis;
}

Plot bandsPlot(const Scene& scene, const LineStudy& study, const Sweep& sweep, double x,
               const Forecast& forecast) {
    Plot plot = study.plot();
    if (hasTable(scene)) {
        plot.y = axisWithBands(study.points);
    } else {
        const StraightLine truth{trueLineValue(scene[slopeKey], 0), scene[slopeKey]};
        plot.curves.push_back(lineAcross(plot, truth, {Role::Truth}, tr("truth")));
    }
    if (const Sample& test = study.points.sample.test; test.rowCount() > 0) {
        Dots dots = rowDots(Role::Test, testName(), test.features.columns[0].values, test.target.values,
                            study.points.sample.testRows);
        dots.style.emphasis = plot.dots[0].style.emphasis;
        plot.dots.push_back(dots);
    }
    if (!isGap(sweep.forecasts.front().confidence.low)) {
        plot.regions = {bandRegion(sweep, &Forecast::prediction, {predictionRole, Emphasis::Light},
                                   tr("prediction"), "prediction"),
                        bandRegion(sweep, &Forecast::confidence, {confidenceRole, Emphasis::Light},
                                   tr("confidence"), "confidence")};
    }
    for (const auto& [role, interval] :
         {std::pair{predictionRole, forecast.prediction}, {confidenceRole, forecast.confidence}}) {
        plot.segments.push_back({.style = {role},
                                 .lines = {{{x, interval.low}, {x, interval.high}}},
                                 .ends = Segments::Ends::Capped});
    }
    // A derived feature follows its sources, which are typed.
    const bool isDerived =
        hasTable(scene) && !scene.table->info[scene.table->column(plot.x.title)].formula.isEmpty();
    plot.dots.push_back(hollowDot(Role::Fit, {x, forecast.value}, isDerived ? "" : caseHandle));
    return plot;
}

Plot marginsPlot(const Scene& scene, const LineStudy& study, const Sweep& sweep, double x) {
    const double reach = hasTable(scene) ? 3.5 * uneditedNoise(study.points) : 6;
    Plot plot{.x = study.points.xAxis,
              .y = {{}, 0, reach > 0 ? reach : spanOf(study.points.yAxis)},
              .guides = {presentValue(x)}};
    const auto addMargins = [&](Interval Forecast::* kind, Role role, const QString& name,
                                const QString& term) {
        Curve curve{.style = {role}, .name = name, .link = {.term = term}};
        for (std::size_t index = 0; index < sweep.x.size(); ++index) {
            const Interval& interval = sweep.forecasts[index].*kind;
            curve.points.push_back({sweep.x[index], (interval.high - interval.low) / 2});
        }
        plot.curves.push_back(curve);
    };
    addMargins(&Forecast::prediction, predictionRole, tr("one new row"), "prediction");
    addMargins(&Forecast::confidence, confidenceRole, tr("the mean"), "confidence");
    return plot;
}

QString bandsSentence(const LineStudy& study, double x, const Forecast& forecast, double level) {
    const LinePoints& points = study.points;
    if (isGap(x)) {
        return tr("The feature is undefined for the new case, so it has no prediction.");
    }
    const bool isDated = points.xAxis.scale == Axis::Scale::Date;
    const QString place = isDated ? app::dateText(x) : numberText(x, 7);
    const Extent seen = Extent().add(points.x());
    const QString reading =
        tr("At %1 = %2, the %3 confidence interval for the mean of %4 is %5. The prediction interval for one new row, %6, adds that row’s own noise.")
            .arg(points.xAxis.title, place, percentText(level), points.yAxis.title,
                 intervalText(forecast.confidence), intervalText(forecast.prediction));
    return x >= seen.low && x <= seen.high
               ? reading
               : reading + u' ' + tr("This is outside the data, where both trust the line to go on.");
}

Frame computeBands(const Scene& scene, Context& context) {
    const auto study = lineStudyOf(scene, context);
    const double level = scene[levelKey];
    const NewCase newCase = newCaseOf(scene.table, uneditedPoints(scene, context)->sample, scene[caseKey]);
    const double x = newCase.row.columns[0].values[0];
    const Forecast forecast = lineForecasts(study, newCase.row, level).front();
    const Sweep sweep = sweepOf(study, level);

    Frame frame = study->startFrame(scene);
    const bool hasBands = frame.sentence.isEmpty();
    if (hasBands) {
        frame.sentence = bandsSentence(study, x, forecast, level);
    }
    frame.figures = {
        {"bands", tr("%1 bands").arg(percentText(level)), bandsPlot(scene, study, sweep, x, forecast)},
        {"margins", tr("Half-widths"), marginsPlot(scene, study, sweep, x)},
        {"coefficients", tr("The line"),
         coefficientGrid(study->problem.columnNames(), study->table, level, false)}};
    arrangeInColumns(frame.figures, {{0.61}, {0.39, {0.72, 0.28}}});
    std::ranges::copy(forecastReadouts(forecast), std::back_inserter(frame.readouts));
    labelReadouts(frame, {{"prediction", "ŷ"}, {"s", tr("Noise, s")}, {"critical_t", "t*"}});
    if (const Sample& test = study->points.sample.test; hasBands && test.rowCount() > 0) {
        frame.readouts.push_back(testCoverage(study->problem.forecast(test.features, level), test.target));
    }
    frame.formulas = {marginFormula(study->table, forecast, level, false),
                      marginFormula(study->table, forecast, level, true)};
    newCase.describeIn(frame);
    return frame;
}

/// The nearest round number on the axis, of a few hundred.
double roundedOn(const Axis& axis, double value) {
    const int decimals =
        axis.scale == Axis::Scale::Date ? 0 : static_cast<int>(std::ceil(std::log10(100 / spanOf(axis))));
    const double scale = std::pow(10, std::abs(decimals));
    const double inside = std::clamp(value, axis.from, axis.to);
    return decimals > 0 ? std::round(inside * scale) / scale : std::round(inside / scale) * scale;
}

Changes editBands(const Scene& scene, const Gesture& gesture) {
    if (gesture.handle != QLatin1String(caseHandle)) {
        return editDataPoints(scene, gesture);
    }
    if (gesture.kind != Gesture::Kind::Drag) {
        return {};
    }
    Context context;
    const Context::Run run(context, scene, {});
    const auto points = uneditedPoints(scene, context);
    return {newCaseOf(scene.table, points->sample, scene[caseKey])
                .with(points->xAxis.title, roundedOn(points->xAxis, gesture.at.x))};
}

} // namespace

View bandsView() {
    View view = lineView("bands", tr("Bands around the line"), computeBands, {levelKey, caseKey});
    view.edit = editBands;
    return view;
}

} // namespace sentei::labs::inference_lab
