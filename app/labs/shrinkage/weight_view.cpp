#include "app/labs/common/arrangement.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/table_choice.h"
#include "app/labs/shrinkage/lab.h"
#include "core/linear/shrinkage.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::shrinkage_lab {
namespace {

enum class Rule { Ridge, Lasso, ElasticNet, L0 };

Options<Rule> ruleOptions() {
    const auto asElsewhere = [](Rule rule, PenaltyKind kind) {
        return Option<Rule>{rule, penaltyKey.idOf(kind), penaltyKey.labelOf(kind)};
    };
    return {asElsewhere(Rule::Ridge, PenaltyKind::Ridge),
            asElsewhere(Rule::Lasso, PenaltyKind::Lasso),
            asElsewhere(Rule::ElasticNet, PenaltyKind::ElasticNet),
            {Rule::L0, "l0", "L0"}};
}

/// Stands in for `penaltyKey`, which has no L0.
constexpr Key<Rule> ruleKey{penaltyKey.id, ruleOptions};
constexpr Key<double> unpenalisedKey{"w0"};
constexpr auto unpenalisedHandle = "unpenalised";
constexpr double mostUnpenalisedWeight = 4;

/// A penalty on one weight.
struct ShrinkageRule {
    QString readout;
    QString name;
    /// Its colour among the categories.
    int shade = 0;
    /// The prices at λ = 1.
    Shrinker unitPrices;
    bool isChosen = false;

    Shrinker at(double lambda) const {
        return {lambda * unitPrices.l0, lambda * unitPrices.l1, lambda * unitPrices.l2};
    }
    Style style() const { return {Role::Category, isChosen ? Emphasis::Strong : Emphasis::Light, shade}; }
};

std::vector<ShrinkageRule> rulesOf(const Scene& scene) {
    const auto entry = [&](Rule rule, const QString& readout, int shade, Shrinker unitPrices) {
        return ShrinkageRule{readout, ruleKey.labelOf(rule), shade, unitPrices, rule == scene[ruleKey]};
    };
    const double factor = priceOf(scene).factor;
    const double mix = scene[mixKey];
    return {entry(Rule::Ridge, "ridge", 2, {.l2 = factor}), entry(Rule::Lasso, "lasso", 3, {.l1 = 1}),
            entry(Rule::ElasticNet, "elastic_net", 4, {.l1 = mix, .l2 = factor * (1 - mix)}),
            entry(Rule::L0, "l0", 0, {.l0 = 1})};
}

Axis oneWeightAxis(const QString& title) {
    return {title, -1.05 * mostUnpenalisedWeight, 1.05 * mostUnpenalisedWeight};
}

/// ŵ against w⁰ for each rule, with the chosen one's zone of zeros.
Plot rulesPlot(const std::vector<ShrinkageRule>& rules, double lambda, double unpenalised) {
    Plot plot{.x = oneWeightAxis(tr("w⁰, the least-squares weight")),
              .y = oneWeightAxis("ŵ"),
              .guides = {{.at = 0}, {.at = 0, .vertical = false}}};
    plot.curves.push_back(
        {.style = referenceStyle, .points = {{plot.x.from, plot.x.from}, {plot.x.to, plot.x.to}}});
    for (const ShrinkageRule& rule : rules) {
        const Shrinker shrinker = rule.at(lambda);
        const double edge = shrinker.threshold();
        const double past = edge + 1e-9;
        plot.curves.push_back({.style = rule.style(),
                               .name = rule.name,
                               .points = graphOf(placesAlong(plot.x, 2, {-past, -edge, edge, past}),
                                                 [&](double weight) { return shrinker.shrink(weight); })});
        if (!rule.isChosen) {
            continue;
        }
        if (edge > 0) {
            plot.regions.push_back({.style = {Role::Neutral, Emphasis::Faint},
                                    .outline = rectangle({-edge, plot.y.from}, {edge, plot.y.to})});
            plot.labels.push_back(
                {{Role::Neutral}, {0, 0.85 * plot.y.to}, tr("exactly 0 within ±%1").arg(numberText(edge))});
        }
        const Xy found{unpenalised, shrinker.shrink(unpenalised)};
        plot.segments.push_back(
            {.style = {Role::Fit, Emphasis::Light}, .lines = {{{unpenalised, unpenalised}, found}}});
        plot.dots.push_back(
            {.style = {Role::Fit, Emphasis::Strong}, .points = {found}, .handle = unpenalisedHandle});
        plot.labels.insert(plot.labels.begin(), {{Role::Fit}, found, "ŵ = " + numberText(found.y)});
    }
    plot.labels.push_back({{Role::Neutral}, {0.85 * plot.x.from, 0.85 * plot.x.from}, "ŵ = w⁰"});
    return plot;
}

Plot oneWeightObjectivePlot(const Shrinker& shrinker, double unpenalised) {
    Plot plot{.x = oneWeightAxis("w"), .y = {{}, -0.3, 9}, .guides = {{.at = 0}}};
    const auto loss = [&](double weight) { return Shrinker::loss(weight, unpenalised); };
    const auto penalty = [&](double weight) { return shrinker.penalty(weight); };
    const auto sum = [&](double weight) { return loss(weight) + penalty(weight); };
    const std::vector<double> places = placesAlong(plot.x, 200, {-1e-9, 0, 1e-9});
    plot.curves = {{.style = {Role::Train, Emphasis::Light},
                    .name = tr("loss"),
                    .points = graphOf(places, loss),
                    .link = {.term = "loss"}},
                   {.style = {Role::Price, Emphasis::Light},
                    .name = tr("penalty"),
                    .points = graphOf(places, penalty),
                    .link = {.term = "penalty"}},
                   {.style = {Role::Fit}, .name = tr("sum"), .points = graphOf(places, sum)}};
    const double best = shrinker.shrink(unpenalised);
    plot.dots = {{.style = {Role::Fit}, .points = {{best, sum(best)}}},
                 {.style = {Role::Train},
                  .points = {{unpenalised, 0}},
                  .form = Dots::Form::Hollow,
                  .handle = unpenalisedHandle}};
    plot.labels = {{{Role::Fit}, {best, sum(best)}, "ŵ"}, {{Role::Train}, {unpenalised, 0}, "w⁰"}};
    return plot;
}

Plot shrunkByLambdaPlot(const std::vector<ShrinkageRule>& rules, double lambda, double unpenalised) {
    Plot plot = plotAgainstLambda(
        Extent().add(0).add(std::copysign(mostUnpenalisedWeight, unpenalised)).axis("ŵ"), lambda);
    for (const ShrinkageRule& rule : rules) {
        const auto shrunk = [&](double at) { return rule.at(at).shrink(unpenalised); };
        plot.curves.push_back({.style = rule.style(), .points = graphOf(placesAlong(plot.x, 501), shrunk)});
        if (rule.isChosen) {
            plot.dots.push_back(
                {.style = {Role::Fit}, .points = {{std::max(lambda, plot.x.from), shrunk(lambda)}}});
        }
    }
    return plot;
}

QString weightSentence(const Shrinker& shrinker, double unpenalised) {
    const int digits = std::max(digitsThatTellApart(unpenalised, shrinker.shrink(unpenalised)),
                                digitsThatSuffice({1 + shrinker.l2}, [&](const std::vector<double>& shown) {
                                    return (shown[0] > 1) == (shrinker.l2 > 0);
                                }));
    const QStringList texts = workingTexts(
        {unpenalised, shrinker.threshold(), 1 + shrinker.l2},
        [](const std::vector<double>& given) {
            return std::copysign(std::max(std::abs(given[0]) - given[1], 0.0), given[0]) / given[2];
        },
        digits);
    const QString& before = texts[0];
    const QString& threshold = texts[1];
    const QString& divisor = texts[2];
    const QString& after = texts[3];
    if (shrinker.penalty(1) == 0) {
        return tr("With λ = 0 nothing shrinks: every rule leaves w⁰ as it is.");
    }
    if (shrinker.threshold() == 0) {
        return tr("Ridge divides every weight by %1, so %2 becomes %3. Large weights lose the most, and none is brought to exactly 0.")
            .arg(divisor, before, after);
    }
    if (shrinker.shrink(unpenalised) == 0) {
        return tr("w⁰ = %1 is within %2 of 0, so the better fit would not outweigh the penalty: ŵ is exactly 0.")
            .arg(before, threshold);
    }
    if (shrinker.l0 > 0) {
        return tr("L0 is a hard threshold: it keeps %1 whole, and drops any weight within √(2λ) = %2 of 0.")
            .arg(before, threshold);
    }
    return shrinker.l2 == 0
               ? tr("The lasso is a soft threshold: it moves every weight by %1 towards 0 and stops there, so %2 becomes %3.")
                     .arg(threshold, before, after)
               : tr("The elastic net does both: it moves a weight by %1 towards 0 like the lasso, then divides by %2 like ridge, so %3 becomes %4.")
                     .arg(threshold, divisor, before, after);
}

Frame weightFrame(const Scene& scene, Context& /*context*/) {
    const double lambda = scene[lambdaKey];
    const double unpenalised = scene[unpenalisedKey];
    const std::vector<ShrinkageRule> rules = rulesOf(scene);
    const ShrinkageRule& rule = *std::ranges::find_if(rules, &ShrinkageRule::isChosen);
    const Shrinker chosen = rule.at(lambda);
    const double weight = chosen.shrink(unpenalised);

    Frame frame;
    frame.sentence = weightSentence(chosen, unpenalised);
    frame.figures = {{"rules", tr("Before and after"), rulesPlot(rules, lambda, unpenalised)},
                     {"objective", tr("What ŵ minimises"), oneWeightObjectivePlot(chosen, unpenalised)},
                     {"by-lambda", tr("ŵ by λ"), shrunkByLambdaPlot(rules, lambda, unpenalised)}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {1, 1}}});
    for (const ShrinkageRule& each : rules) {
        frame.readouts.push_back({each.readout, each.at(lambda).shrink(unpenalised), each.name,
                                  each.isChosen ? Role::Fit : Role::Neutral, tr("ŵ under this penalty.")});
    }
    frame.readouts.insert(
        frame.readouts.end(),
        {{"weight", weight}, {"threshold", chosen.threshold()}, effectiveLambdaReadout(priceOf(scene))});
    const QString id = ruleKey.idOf(scene[ruleKey]);
    const bool hasL2Term = scene[ruleKey] == Rule::Ridge || scene[ruleKey] == Rule::ElasticNet;
    const QString name = hasL2Term ? inConvention(id, scene) : id;
    frame.formulas = {
        {"shrinkage-cost-" + name,
         objectiveValues(Shrinker::loss(weight, unpenalised), lambda, rule.unitPrices.penalty(weight))},
        {"shrinkage-" + name, tr("= %1 for w⁰ = %2 and λ = %3")
                                  .arg(numberText(weight), numberText(unpenalised), numberText(lambda))}};
    frame.notices << tr(
        "These rules hold for orthonormal columns, where each weight is fitted by itself. Only the Directions view uses the table.");
    return frame;
}

Setting unpenalisedSetting() {
    return Setting::number(unpenalisedKey, tr("w⁰, least squares"), 3)
        .range(-mostUnpenalisedWeight, mostUnpenalisedWeight, 0.05)
        .help(tr("The weight with no penalty."));
}

Changes dragWeight(const Scene& /*scene*/, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Drag ? Changes{unpenalisedSetting().toNearest(gesture.at.x)}
                                               : Changes();
}

} // namespace

View weightView() {
    Setting mix = mixSetting();
    mix.conditions = {isOneOf(ruleKey, Rule::ElasticNet)};
    return {
        .id = "weight",
        .label = tr("Weight"),
        .settings =
            {Setting::choice(ruleKey, tr("Penalty"), Rule::Lasso)
                 .help(
                     tr("The rule to follow. L0 charges λ for any weight that is not 0, whatever its size.")),
             lambdaKey, mix, unpenalisedSetting(), conventionKey, leftOutKey},
        .compute = weightFrame,
        .edit = dragWeight};
}

} // namespace sentei::labs::shrinkage_lab
