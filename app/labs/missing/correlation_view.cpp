#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/kit/trials.h"
#include "app/labs/missing/figures.h"
#include "app/labs/missing/lab.h"
#include "core/data/tree_examples.h"
#include "core/tree/gap_remedies.h"
#include "core/tree/grow.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::labs::missing_lab {
namespace {

constexpr int triedCorrelations = 21;

std::vector<double> correlations() {
    return evenlySpaced(0, 1, triedCorrelations);
}

/// The class depends on x1 alone, and x2 is there only to stand in for it.
Sample normalPair(double rho, const GeneratorOptions& options) {
    return normalChainSample(2, 1, rho, options);
}

Sample normalPairRows(const Scene& scene) {
    return inPresentLanguage(normalPair(scene[rhoKey], generatorOptionsOf(scene)));
}

/// One for each correlation.
using SurrogateTrials = std::vector<SurrogateTrial>;

SurrogateTrials surrogateTrials(GeneratorOptions train, int trial, const std::stop_token& stop) {
    train.replicate = 2 * trial;
    const GeneratorOptions fresh{
        .rows = 500, .noise = train.noise, .seed = train.seed, .replicate = train.replicate + 1};
    const std::vector<double> rhos = correlations();
    SurrogateTrials results(triedCorrelations);
    parallelFor(triedCorrelations, [&](int index) {
        throwIfStopped(stop);
        results[index] = trySurrogate(normalPair(rhos[index], train), normalPair(rhos[index], fresh));
    });
    return results;
}

std::vector<TrialMean> meansByCorrelation(std::span<const SurrogateTrials> trials,
                                          double SurrogateTrial::* measure, double scale = 1) {
    std::vector<TrialMean> means;
    for (int index = 0; index < triedCorrelations; ++index) {
        std::vector<double> values;
        std::ranges::transform(trials, std::back_inserter(values),
                               [&](const SurrogateTrials& trial) { return scale * (trial[index].*measure); });
        means.push_back(trialMean(values));
    }
    return means;
}

int nearestTriedRho(const Scene& scene) {
    return nearestIndex(correlations(), std::abs(scene[rhoKey]));
}

/// The nearest to the scene's, with its sign.
double triedRho(const Scene& scene) {
    return std::copysign(correlations()[nearestTriedRho(scene)], scene[rhoKey]);
}

Figure normalPairFigure(const Scene& scene) {
    const Sample sample = normalPair(triedRho(scene), generatorOptionsOf(scene));
    const TreeNode root = growTree(sample, {.maxDepth = 1}).nodes[0];
    Plot plot;
    if (root.surrogates.empty()) {
        plot.dots = {rowDots(Role::Train, {}, sample.features.columns[0].values,
                             sample.features.columns[1].values, {})};
    } else {
        plot = surrogatePlot(sample, {}, root.split, root.surrogates[0].split);
    }
    return {"pair", root.surrogates.empty() ? tr("No surrogate here") : tr("One trial"), plot};
}

Frame lossFrame(const Scene& scene, std::span<const SurrogateTrials> trials) {
    const std::vector<double> rhos = correlations();
    const int present = nearestTriedRho(scene);
    const double rho = rhos[present];
    const double share = scene[gapShareKey];
    const auto loss = meansByCorrelation(trials, &SurrogateTrial::surrogateLoss, share);
    const auto majority = meansByCorrelation(trials, &SurrogateTrial::majorityLoss, share);
    const auto fresh = meansByCorrelation(trials, &SurrogateTrial::freshAgreement);
    const auto trained = meansByCorrelation(trials, &SurrogateTrial::trainAgreement);

    Plot losses{
        .x = {tr("|ρ|, correlation"), -0.03, 1.03}, .guides = {presentValue(rho)}, .picker = {rhoKey.id}};
    Plot agreements = losses;
    losses.y = {tr("extra error rate"), 0, std::max(0.56 * share, 0.01)};
    addTrialMeans(losses, {.style = testResult(Style{Role::Neutral}), .name = tr("majority")}, rhos,
                  majority);
    addTrialMeans(losses, {.style = {Role::Test, Emphasis::Strong}, .name = tr("surrogate")}, rhos, loss);
    agreements.y = {tr("agreement"), 0.45, 1.02};
    addTrialMeans(agreements, {.style = {Role::Train, Emphasis::Light}, .name = trainName()}, rhos, trained);
    addTrialMeans(agreements, {.style = {Role::Test, Emphasis::Strong}, .name = tr("fresh")}, rhos, fresh);
    Curve theory{.style = {Role::Truth}, .name = tr("theory"), .link = {.term = "theory"}};
    for (const double each : evenlySpaced(0, 1, 201)) {
        theory.points.push_back({each, normalAgreement(each)});
    }
    agreements.curves.push_back(theory);

    const QStringList working = workingTexts(
        {std::asin(rho)}, [](const std::vector<double>& each) { return 0.5 + each[0] / std::numbers::pi; });
    const QString undefined = tr("It is undefined if the rows are too few to split.");
    Frame frame{
        .sentence =
            tr("At |ρ| = %1 the surrogate agrees on %2 of fresh rows. With the split’s feature missing in %3 of them it adds %4 to the error rate, where the majority adds %5.")
                .arg(numberText(rho), percentText(fresh[present].mean), percentText(share),
                     numberText(loss[present].mean, 2), numberText(majority[present].mean, 2)),
        .figures = {{"loss", tr("Extra test error"), losses},
                    {"agreement", tr("Agreement"), agreements},
                    normalPairFigure(scene)},
        .readouts = {{"extra_error", loss[present].mean, tr("Extra error"), Role::Test, undefined},
                     {"extra_error_se", loss[present].standardError},
                     testResult(Readout{"majority_extra_error", majority[present].mean, tr("By majority"),
                                        Role::Neutral, undefined}),
                     {"train_agreement", trained[present].mean, tr("Agrees, train"), Role::Train, undefined,
                      true},
                     {"agreement", fresh[present].mean, tr("Agrees, fresh"), Role::Test, undefined, true},
                     {"agreement_se", fresh[present].standardError},
                     {"theory_agreement", normalAgreement(rho), tr("In theory"), Role::Truth,
                      tr("For normal features, each split at its median."), true},
                     {"trials", static_cast<double>(trials.size())}},
        .formulas = {{"normal-agreement", QStringLiteral("= ½ + %1/π = %2").arg(working[0], working[1])}}};
    arrangeInColumns(frame.figures, {{1}, {1, {1, 1}}});
    frame.controls[rhoKey.id].value = triedRho(scene);
    return frame;
}

Frame measureSurrogates(const Scene& scene, Context& context) {
    const auto trials = context.lasting<Trials<surrogateTrials>>(generatorOptionsOf(scene));
    SlowWork work = trials->work(scene[trialsKey], context.stop,
                                 [&](int count) { return lossFrame(scene, trials->first(count)); });
    work.sketch = [&] { return std::vector{normalPairFigure(scene)}; };
    return context.finish(work);
}

} // namespace

View correlationView() {
    return {.id = "correlation",
            .label = tr("What a surrogate loses"),
            .settings = {rhoKey, gapShareKey, seedKey, trialsKey, pointsKey, noiseKey, leftOutKey},
            .compute = measureSurrogates,
            .generatedRows = normalPairRows};
}

} // namespace sentei::labs::missing_lab
