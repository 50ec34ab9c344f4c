#include "app/labs/collinearity/figures.h"
#include "app/labs/collinearity/study.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/settings.h"

#include <algorithm>

namespace sentei::labs::collinearity_lab {
namespace {

/// From this correlation on, the features are called twins.
constexpr double twinRho = 0.9;

Frame lassoFrame(const Scene& scene, Context& context) {
    const Study study(scene, context);
    const TwinFeatures& twins = study.twins;
    const double lambda = scene[lambdaKey];
    const double mix = scene[mixKey];
    Frame frame = frameOf(study);
    const Penalty lasso{PenaltyKind::Lasso};
    const Penalty net{PenaltyKind::ElasticNet, mix};
    const auto keptOne = [&](const Penalty& penalty) {
        return [&study, penalty, lambda](const TwinFeatures& other) {
            return shareKeepingOne(other.penalised(study.resamples->leastSquares(other), penalty, lambda));
        };
    };
    const auto cloudFigure = [&](const QString& id, const Penalty& penalty) {
        Plot plot = weightCloudPlot(twins, twins.penalised(study.cloud, penalty, lambda), keepsOnlyOne,
                                    tr("only one kept"));
        plot.x = {plot.x.title, std::min(-0.3, twins.truth[0] - 1.3), std::max(2.5, twins.truth[0] + 1.3)};
        plot.y = {plot.y.title, std::min(-0.3, twins.truth[1] - 1.3), std::max(2.5, twins.truth[1] + 1.3)};
        return Figure{id, penaltyKey.labelOf(penalty.kind), plot};
    };
    Axis shares{{}, -0.05, 1.05};
    for (const double share : {0.0, 0.5, 1.0}) {
        shares.ticks.push_back({share, percentText(share)});
    }
    frame.figures = {cloudFigure("lasso", lasso),
                     cloudFigure("elastic-net", net),
                     {"kept-one", tr("Resamples that keep only one feature"),
                      byRhoPlot(twins, shares,
                                {{{Role::Fit}, penaltyKey.labelOf(lasso.kind), keptOne(lasso)},
                                 {{Role::Rival}, penaltyKey.labelOf(net.kind), keptOne(net)}})}};
    arrangeInRows(frame.figures, {{0.63, {1, 1}}, {0.37}});
    const double byLasso = keptOne(lasso)(twins);
    const double byNet = keptOne(net)(twins);
    const QString note = tr("The share of the resamples in which exactly one weight is 0.");
    frame.readouts.insert(
        frame.readouts.begin(),
        {{"lasso_keeps_one", byLasso, tr("Lasso keeps one"), Role::Fit, note, true},
         {"elastic_net_keeps_one", byNet, tr("Elastic net keeps one"), Role::Rival, note, true}});
    frame.formulas = {
        {"collinearity-net", QStringLiteral("λ = %1, α = %2").arg(numberText(lambda), numberText(mix))}};
    // ‖w‖₁ is blind to the sharing only between weights of one sign.
    const bool twinsAreTheCause = twins.rho >= twinRho && twins.truth[0] * twins.truth[1] >= 0 &&
                                  byLasso > 2 * keptOne(lasso)(study.uncorrelated());
    frame.sentence =
        (twinsAreTheCause && byLasso > byNet
             ? tr("The lasso keeps only one of the twins in %1 of the resamples: ‖w‖₁ does not care how they share a weight. With the elastic net, which prefers equal shares, that happens in %2.")
             : tr("The lasso keeps only one feature in %1 of the resamples, and the elastic net in %2. The lower chart shows how that depends on ρ."))
            .arg(percentText(byLasso), percentText(byNet));
    return frame;
}

} // namespace

View lassoView() {
    Setting mix = mixSetting();
    mix.conditions.clear(); // The elastic net is always on show.
    return twinsView("lasso", tr("Lasso or elastic net"), lassoFrame, {rhoKey, lambdaKey, mix});
}

} // namespace sentei::labs::collinearity_lab
