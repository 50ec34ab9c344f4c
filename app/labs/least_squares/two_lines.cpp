#include "app/labs/least_squares/two_lines.h"

#include "app/labs/common/line_figures.h"
#include "app/labs/common/readout_labels.h"
#include "core/data/point_patterns.h"

#include <cmath>

namespace sentei::labs::least_squares_lab {
namespace {

LinePoints straightPoints(const GeneratorOptions& options, const RowChoice& rows) {
    return generatedLinePoints(straightSample(options), rows, {{-2.2, -2.2}, {4.2, 4.2}});
}

std::vector<Readout> readoutsOf(const TwoLines& lines) {
    const LineFit& fit = lines.fit;
    const auto list = [](const std::array<double, 2>& pair) { return std::vector(pair.begin(), pair.end()); };
    const auto weights = [&](const QString& id, const StraightLine& line, Role role) {
        return unlabelledReadout(id, list({line.intercept, line.slope}), role, tr("Intercept and slope."),
                                 lineDigits(line, lines.points.xAxis, lines.points.yAxis));
    };
    return {unlabelledReadout("your_rss", fit.squaresOf(lines.own), Role::Rival,
                              tr("The sum of your line’s squared residuals.")),
            unlabelledReadout("rss", fit.leastSquares, Role::Fit,
                              tr("The least sum of squared residuals that any line has.")),
            unlabelledReadout("your_log_likelihood", fit.logLikelihood(lines.own, lines.sigma), Role::Rival,
                              tr("The sum of the logs of the densities, under your line.")),
            unlabelledReadout("log_likelihood", fit.logLikelihood(fit.best, lines.sigma), Role::Fit,
                              tr("The highest log-likelihood that any line has at this σ.")),
            weights("your_weights", lines.own, Role::Rival),
            weights("weights", fit.best, Role::Fit),
            unlabelledReadout("xt_residual", list(fit.residualProducts), Role::Price,
                              tr("Each column of X times the residuals. Zero means a right angle.")),
            unlabelledReadout("weight_norm", std::hypot(fit.best.intercept, fit.best.slope), Role::Price,
                              tr("The length of ŵ. Here the intercept counts too.")),
            unlabelledReadout("rank", fit.isUnique() ? 2.0 : 1.0, Role::Fit,
                              tr("How many of X’s two columns are independent.")),
            {"xtx", std::vector{fit.gram().a, fit.gram().b, fit.gram().b, fit.gram().c}},
            {"xty", list(fit.targetProducts())}};
}

} // namespace

Sample generatedRows(const Scene& scene) {
    return straightSample(generatorOptionsOf(scene));
}

Staged<LinePoints> pointsOf(const Scene& scene, Context& context) {
    return stagedLinePoints<straightPoints>(scene, context, generatorOptionsOf(scene));
}

LinePoints pointsOf(const Scene& scene) {
    const RowChoice rows = RowChoice::of(scene);
    return withPlacedPoints(hasTable(scene) ? tableLinePoints(TableChoice::ofOneFeature(scene))
                                            : straightPoints(generatorOptionsOf(scene), rows),
                            scene[placedKey]);
}

Plot TwoLines::pointsPlot() const {
    Plot plot = editablePointsPlot(points);
    plot.equalAspect = isGenerated(scene);
    return plot;
}

Frame frameOf(const TwoLines& lines) {
    Frame frame{.readouts = readoutsOf(lines)};
    describeOwnLine(frame, lines.scene);
    lines.points.describeIn(frame);
    return frame;
}

Changes editPointsOrLine(const Scene& scene, const Gesture& gesture) {
    if (gesture.handle == pointHandle || gesture.handle == newPointHandle) {
        return editDataPoints(scene, gesture);
    }
    return editOwnLine(scene, gesture, pointsOf(scene));
}

} // namespace sentei::labs::least_squares_lab
