#include "app/labs/inference/line_study.h"

#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/readout_labels.h"
#include "core/data/line_samples.h"

namespace sentei::labs::inference_lab {
namespace {

LinePoints pointsAroundLine(double slope, const GeneratorOptions& options, const RowChoice& rows) {
    return generatedLinePoints(lineSample(slope, options), rows, {{-0.5, 0.5}, {10.5, 9.5}});
}

LineStudy studiedLine(const LinePoints& unedited, const std::vector<PlacedPoint>& placed,
                      const std::stop_token& stop) {
    LinePoints points = withPlacedPoints(unedited, placed);
    const LinearProblem problem(points.sample.train, {}, stop);
    return {std::move(points), problem, problem.regressionTable(stop)};
}

Sample rowsAroundLine(const Scene& scene) {
    return lineSample(scene[slopeKey], generatorOptionsOf(scene));
}

} // namespace

StraightLine LineStudy::line() const {
    return {table.intercept.value, slope().value};
}

Plot LineStudy::plot() const {
    Plot result = editablePointsPlot(points);
    result.curves.push_back(lineAcross(result, line(), {Role::Fit}));
    return result;
}

Frame LineStudy::startFrame(const Scene& scene) const {
    const QString reason = whyUntestable(table);
    const auto readout = [&](const QString& id, double value, const QString& meaning) {
        return unlabelledReadout(id, value, Role::Fit, isGap(value) ? reason : meaning);
    };
    Frame frame{.sentence = reason, .readouts = tableReadouts(table, scene[levelKey])};
    frame.readouts.insert(
        frame.readouts.end(),
        {readout("fitted_slope", slope().value, tr("The least-squares estimate of the slope.")),
         readout("slope_se", slope().standardError,
                 tr("The estimated standard deviation of the fitted slope, from sample to sample.")),
         readout("t", slope().t, tr("The fitted slope, in standard errors.")),
         readout("p", slope().p, tr("The chance of a t at least this far from 0, if the true slope is 0."))});
    points.describeIn(frame);
    if (hasTable(scene)) {
        frame.notices << tableNotices(points.sample);
    }
    return frame;
}

Staged<LinePoints> uneditedPoints(const Scene& scene, Context& context) {
    return hasTable(scene) ? context.stage<tableLinePoints>(TableChoice::ofOneFeature(scene))
                           : context.stage<pointsAroundLine>(scene[slopeKey], generatorOptionsOf(scene),
                                                             RowChoice::of(scene));
}

Staged<LineStudy> lineStudyOf(const Scene& scene, Context& context) {
    return context.stage<studiedLine>(uneditedPoints(scene, context), scene[placedKey]);
}

View lineView(const QString& id, const QString& label, decltype(View::compute) compute,
              const std::vector<Setting>& own) {
    std::vector<Setting> settings{targetKey, featureKey, slopeKey,  pointsKey, noiseKey,
                                  seedKey,   holdoutKey, placedKey, leftOutKey};
    settings.insert(settings.end(), own.begin(), own.end());
    return {.id = id,
            .label = label,
            .tables = Tables::NumericTarget,
            .settings = settings,
            .compute = compute,
            .edit = editDataPoints,
            .generatedRows = rowsAroundLine};
}

} // namespace sentei::labs::inference_lab
