#include "app/labs/collinearity/figures.h"
#include "app/labs/collinearity/study.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/common/settings.h"

#include <algorithm>
#include <functional>

namespace sentei::labs::collinearity_lab {
namespace {

struct NamedCloud {
    QString name;
    Style style;
    WeightCloud cloud;
};

Grid cloudScoresGrid(const TwinFeatures& twins, const std::vector<NamedCloud>& methods) {
    Grid grid{.rows = {{{{tr("Method")}, {tr("Flipped")}, {tr("Weight RMSE")}, {tr("Test RMSE")}},
                        GridRow::Kind::Header}}};
    for (const auto& [name, style, cloud] : methods) {
        grid.rows.push_back({{{name, {style.role, Emphasis::Strong, style.index}},
                              {percentText(twins.flippedShare(cloud))},
                              {numberText(twins.weightRmse(cloud))},
                              {numberText(twins.testRmse(cloud), 4), {Role::Test}}}});
    }
    return answerPart(grid);
}

/// `scored` is least squares, then the remedies: drop, merge, first component and ridge.
QString remediesSentence(const Study& study, const std::vector<NamedCloud>& scored) {
    const auto errorOf = [&](const NamedCloud& method) { return study.twins.weightRmse(method.cloud); };
    const double plain = errorOf(scored.front());
    const auto helps = [&](const NamedCloud& method) { return errorOf(method) < 0.98 * plain - 1e-9; };
    if (study.twins.rho > 0 && study.hasThinRows() && helps(scored[2]) && helps(scored.back())) {
        return tr(
            "Each remedy reins in the direction that the data can hardly see, trading variance for bias. For two standardised columns, the first principal component is their mean. Drag the truth to see the bias.");
    }
    const NamedCloud& best = *std::ranges::min_element(scored, {}, errorOf);
    return helps(best)
               ? tr("Each remedy assumes something about the weights, and misses where the truth disagrees. Here the lowest weight RMSE is %1 (%2), against %3 for least squares.")
                     .arg(numberText(errorOf(best)), best.name, numberText(plain))
               : tr("Each remedy assumes something about the weights, and misses where the truth disagrees. Here none clearly beats least squares, whose weight RMSE is %1.")
                     .arg(numberText(plain));
}

Frame remediesFrame(const Scene& scene, Context& context) {
    const Study study(scene, context);
    const TwinFeatures& twins = study.twins;
    const double lambda = scene[lambdaKey];
    Frame frame = frameOf(study);
    std::vector<NamedCloud> scored{{tr("Least squares"), {Role::Fit}, study.cloud}};
    std::vector<RhoSeries> series{{scored[0].style, {}, [&](const TwinFeatures& other) {
                                       return other.weightRmse(study.resamples->leastSquares(other));
                                   }}};
    const auto add = [&](const QString& id, const QString& name, const Style& style, auto refit) {
        const WeightCloud cloud = refit(twins, study.cloud);
        Plot plot = flipsPlot(twins, cloud);
        plot.dots.back().style.emphasis = Emphasis::Normal;
        plot.x = {plot.x.title, plot.x.from + 0.5, plot.x.to - 0.5};
        addVarianceEllipse(plot, twins);
        frame.figures.push_back({id, name, plot});
        frame.readouts.insert(frame.readouts.end(), {{id + "_flipped_share", twins.flippedShare(cloud)},
                                                     {id + "_weight_rmse", twins.weightRmse(cloud)},
                                                     {id + "_test_rmse", twins.testRmse(cloud)}});
        scored.push_back({name, style, cloud});
        series.push_back({style, {}, [&study, refit](const TwinFeatures& other) {
                              return other.weightRmse(refit(other, study.resamples->leastSquares(other)));
                          }});
    };
    add("drop", tr("Drop x₂"), {.role = Role::Category, .index = 3},
        std::mem_fn(&TwinFeatures::withSecondDropped));
    add("merge", tr("Merge them"), {Role::Rival, Emphasis::Strong},
        [](const TwinFeatures&, const WeightCloud& cloud) { return TwinFeatures::merged(cloud); });
    add("component", tr("First component"), {.role = Role::Train, .dashed = true},
        std::mem_fn(&TwinFeatures::onFirstComponent));
    add("ridge", tr("Ridge"), {Role::Price}, [lambda](const TwinFeatures& other, const WeightCloud& cloud) {
        return other.penalised(cloud, {PenaltyKind::Ridge}, lambda);
    });
    frame.figures.push_back(
        {"scores", tr("Against least squares, the grey ellipse"), cloudScoresGrid(twins, scored)});
    frame.figures.push_back(
        {"errors", tr("RMSE of the weights"), byRhoPlot(twins, {{}, 0.02, 10, Axis::Scale::Log}, series)});
    arrangeInRows(frame.figures, {{0.56, {1, 1, 1, 1}}, {0.44, {0.54, 0.46}}});
    labelReadouts(frame, {{"vif", tr("VIF")}, {"condition_number", tr("Condition number")}});
    frame.formulas = {{"collinearity-ridge", tr("ridge, with λ = %1").arg(numberText(lambda))}};
    frame.sentence = remediesSentence(study, scored);
    return frame;
}

} // namespace

View remediesView() {
    return twinsView("remedies", tr("Remedies"), remediesFrame, {rhoKey, lambdaKey});
}

} // namespace sentei::labs::collinearity_lab
