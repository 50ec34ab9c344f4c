#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/forest/lab.h"
#include "core/data/parallel_for.h"
#include "core/tree/forest_simulation.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::forest_lab {
namespace {

constexpr Key<int> samplesKey{"samples"};
constexpr int simulatedMembers = 100;
constexpr int fewerTrees = 16;

struct VarianceStudy {
    /// At the scene's m.
    std::shared_ptr<ForestSimulation> forest;
    std::shared_ptr<ForestSimulation> mean;
    /// With fewer trees, by rising m.
    std::vector<std::shared_ptr<ForestSimulation>> byColumns;
};

int leastInLeaf(const Scene& scene) {
    return unlessUsual(scene[minLeafKey]).value_or(5);
}

ForestOptions simulatedOptions(const Scene& scene, std::optional<int> m) {
    return {m, leastInLeaf(scene), static_cast<std::uint64_t>(scene[seedKey])};
}

VarianceStudy varianceStudy(const Scene& scene, Context& context) {
    constexpr int p = ForestSimulation::featureCount;
    const int m = std::min(unlessUsual(scene[mtryKey]).value_or(p / 3), p);
    VarianceStudy study{
        context.lasting<ForestSimulation>(simulatedOptions(scene, m), simulatedMembers),
        context.lasting<ForestSimulation>(simulatedOptions(scene, std::nullopt), simulatedMembers)};
    for (const int tried : {1, 4, 9, 16, 30, p}) {
        study.byColumns.push_back(
            context.lasting<ForestSimulation>(simulatedOptions(scene, tried), fewerTrees));
    }
    return study;
}

/// What so many trees would leave of one tree's variance at ρ = 0, 0.1, …, 1.
std::vector<double> varianceSharesByRho(int trees) {
    std::vector<double> shares;
    for (int tenths = 0; tenths <= 10; ++tenths) {
        shares.push_back(varianceOfAverage(tenths / 10.0, 1, trees));
    }
    return shares;
}

/// The measured variance by B over ρσ² + (1 − ρ)σ²/B and its floor. A click sets B.
Plot varianceByTreesPlot(const AveragingSpread& spread, const QString& membersTitle, int trees) {
    const double single = spread.memberVariance();
    Plot plot = plotByTreeCount(membersTitle, {tr("variance"), 0, 1.15 * single}, trees);
    const auto onCurve = [&](double members) {
        return Xy{members, varianceOfAverage(spread.rho(), single, members)};
    };
    Curve formula{.style = {Role::Fit}, .name = tr("formula"), .link = {.term = "excess"}};
    for (const double power : evenlySpaced(0, 1, 80)) {
        formula.points.push_back(onCurve(std::pow(mostTrees, power)));
    }
    const Link floor{.term = "floor"};
    plot.regions.push_back({.style = {Role::Price, Emphasis::Light},
                            .outline = rectangle({plot.x.from, 0}, {plot.x.to, spread.floor()}),
                            .link = floor});
    plot.curves = {{.style = {.role = Role::Price, .dashed = true},
                    .points = {{plot.x.from, spread.floor()}, {plot.x.to, spread.floor()}},
                    .link = floor},
                   formula};
    Dots measured{.style = {Role::Test}, .name = tr("measured")};
    for (const int members : {1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100}) {
        if (members <= spread.members()) {
            measured.points.push_back({static_cast<double>(members), spread.varianceOfFirst(members)});
        }
    }
    plot.dots = {measured, {.style = {Role::Fit}, .points = {onCurve(trees)}, .form = Dots::Form::Ring}};
    plot.labels.push_back({{Role::Price},
                           {1.5, spread.floor()},
                           tr("floor ρσ², with ρ = %1").arg(numberText(spread.rho(), 2)),
                           floor});
    return plot;
}

/// `measured` holds m and ρ, by rising m. A click sets m.
Plot rhoByColumnsPlot(const std::vector<Xy>& measured, Xy present) {
    const double greatest = std::max(std::ranges::max(measured, {}, &Xy::y).y, present.y);
    // They are two estimates of one number, and need not agree.
    const auto measuredOn = [](int trees) { return tr("measured on %1 trees").arg(trees); };
    return {.x = {tr("m, features open to a split"), 0, measured.back().x + 1, Axis::Scale::Whole},
            .y = {tr("ρ"), 0, std::max(0.12, 1.1 * greatest)},
            .guides = {presentValue(present.x)},
            .curves = {{.style = {Role::Price},
                        .name = measuredOn(fewerTrees),
                        .points = measured,
                        .marked = true,
                        .link = {.term = "floor"}}},
            .dots = {{.style = {Role::Fit},
                      .name = measuredOn(simulatedMembers),
                      .points = {present},
                      .form = Dots::Form::Ring}},
            .labels = {{{Role::Price}, measured.back(), tr("bagging")}},
            .picker = {mtryKey.id}};
}

Figure forestVarianceFigure(const Scene& scene, const AveragingSpread& spread) {
    return {"variance", tr("A forest on 50 normal features, N = 100"),
            varianceByTreesPlot(spread, tr("B, trees (log scale)"), scene[treesKey])};
}

QString varianceWorking(const AveragingSpread& spread, int trees) {
    const QStringList texts =
        workingTexts({spread.floor(), spread.memberVariance() - spread.floor()},
                     [trees](const std::vector<double>& parts) { return parts[0] + parts[1] / trees; });
    return QStringLiteral("= %1 + %2/%3 = %4").arg(texts[0], texts[1], numberText(trees), texts[2]);
}

Frame varianceFrame(const Scene& scene, const VarianceStudy& study, int sets) {
    const int trees = scene[treesKey];
    const double m = study.forest->columnsPerSplit();
    const AveragingSpread& spread = study.forest->spread(sets);
    const double variance = varianceOfAverage(spread.rho(), spread.memberVariance(), trees);
    std::vector<double> ms;
    std::vector<double> rhos;
    for (const auto& simulation : study.byColumns) {
        ms.push_back(simulation->columnsPerSplit());
        rhos.push_back(simulation->spread(sets).rho());
    }
    Frame frame{
        .sentence =
            tr("Two trees correlate by %1, so B = %2 leaves %3 of one tree’s variance, and no B gets under %4. Bootstrapped means correlate by %5: bagging only brings them back to the plain mean.")
                .arg(numberText(spread.rho(), 2), numberText(trees),
                     percentText(variance / spread.memberVariance()), percentText(spread.rho()),
                     numberText(study.mean->spread(sets).rho(), 2)),
        .figures = {forestVarianceFigure(scene, spread),
                    {"rho", tr("Correlation of two trees"),
                     rhoByColumnsPlot(zipped(ms, rhos), {m, spread.rho()})},
                    {"mean", tr("A bagged mean"),
                     varianceByTreesPlot(study.mean->spread(sets), tr("B, bootstrap samples (log scale)"),
                                         trees)}},
        .readouts =
            {{"rho", spread.rho(), tr("ρ, two trees"), Role::Price,
              tr("The correlation of two trees’ predictions at one point, across fresh training sets.")},
             {"tree_variance", spread.memberVariance(), tr("σ², one tree")},
             {"variance", variance, tr("Variance of B trees")},
             {"floor", spread.floor(), tr("Floor ρσ²"), Role::Price},
             {"mean_rho", study.mean->spread(sets).rho(), tr("ρ, two means"), Role::Neutral,
              tr("For two bootstrapped means it is N/(2N − 1), about one half.")},
             {"mtry", m},
             {"mtry_tried", ms},
             {"rho_by_mtry", rhos},
             {"variance_share_by_rho", varianceSharesByRho(trees)}},
        .formulas = {{"forest-variance", varianceWorking(spread, trees)}}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {1, 1}}});
    frame.controls[mtryKey.id] =
        columnsPerSplitHint(study.forest->columnsPerSplit(), ForestSimulation::featureCount);
    frame.controls[minLeafKey.id].value = static_cast<double>(leastInLeaf(scene));
    if (hasTable(scene)) {
        frame.notices << tr(
            "This view needs fresh training sets, so it simulates them and does not use the table.");
    }
    return frame;
}

Frame computeVariance(const Scene& scene, Context& context) {
    constexpr int leastSets = 2;
    const VarianceStudy study = varianceStudy(scene, context);
    std::vector all{study.forest, study.mean};
    all.insert(all.end(), study.byColumns.begin(), study.byColumns.end());
    // Even the study's first frame takes hundreds of trees, and a few already place the curve.
    const auto sketch = [&] {
        constexpr int trees = 10;
        ForestSimulation rough(simulatedOptions(scene, study.forest->columnsPerSplit()), trees);
        rough.runTo(leastSets, context.stop);
        return std::vector{forestVarianceFigure(scene, rough.spread(leastSets))};
    };
    const auto runTo = [&](int sets) {
        parallelFor(static_cast<int>(all.size()), [&](int index) { all[index]->runTo(sets, context.stop); });
    };
    return context.finish(
        {.sketch = sketch,
         .firstStep = leastSets,
         .lastStep = scene[samplesKey],
         .stepsTaken = std::ranges::min(all, {}, &ForestSimulation::trainingSets)->trainingSets(),
         .advanceTo = runTo,
         .draw = [&](int sets) { return varianceFrame(scene, study, sets); }});
}

} // namespace

View varianceView() {
    return {.id = "variance",
            .label = tr("Variance"),
            .tables = Tables::AnyTarget, // Only to say that it does not use one.
            .settings = {treesKey, mtryKey,
                         Setting::integer(samplesKey, tr("Training sets"), 50)
                             .range(10, 100, 10)
                             .help(tr("The variance is measured across this many fresh training sets.")),
                         seedKey, minLeafKey},
            .compute = computeVariance};
}

} // namespace sentei::labs::forest_lab
