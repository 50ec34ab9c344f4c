#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/correlation/figures.h"
#include "app/labs/correlation/points.h"
#include "core/data/point_patterns.h"

namespace sentei::labs::correlation_lab {
namespace {

Frame computeQuartet(const Scene& /*scene*/, Context& /*context*/) {
    const QStringList titles{tr("1. A straight trend"), tr("2. A curve"), tr("3. One stray point"),
                             tr("4. One point decides")};
    Frame frame;
    std::vector<double> correlations;
    for (int set = 1; set <= titles.size(); ++set) {
        const Sample sample = anscombeSample(set);
        const std::vector<double>& x = sample.features.columns[0].values;
        const LineFit fit(x, sample.target.values);
        Plot plot{.x = {"x", 2, 20},
                  .y = {"y", 2, 14},
                  .dots = {rowDots(Role::Train, {}, x, sample.target.values, {})}};
        addRegressionLine(plot, fit);
        plot.labels = {{{Role::Fit}, {17, 4}, "r = " + numberText(fit.correlation)}};
        frame.figures.push_back({"anscombe-" + QString::number(set), titles[set - 1], plot});
        frame.figures.back().veiledTitle = tr("Set %1").arg(set);
        correlations.push_back(fit.correlation);
        if (set == 1) {
            frame.readouts = readoutsOf(fit, plot.x, plot.y);
            frame.formulas = {correlationFormula(fit)};
        }
    }
    arrangeInRows(frame.figures, {{1, {1, 1}}, {1, {1, 1}}});
    labelReadouts(frame,
                  {{"r", "r"}, {"r_squared", "R²"}, {"intercept", tr("Intercept")}, {"slope", tr("Slope")}});
    frame.readouts.push_back({"quartet_r", correlations});
    frame.sentence = tr(
        "Four sets with the same means, deviations, r and best line, to two decimals. Only the first suits a straight line: look at the points before you trust r.");
    return frame;
}

} // namespace

View quartetView() {
    return {.id = "quartet",
            .label = tr("Anscombe’s quartet"),
            .settings = {patternKey},
            .compute = computeQuartet,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::correlation_lab
