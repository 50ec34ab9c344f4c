#include "app/labs/priors/lab.h"

#include "app/labs/common/arrangement.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/texts_apart.h"
#include "core/linear/linear_problem.h"
#include "core/linear/posterior.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::labs::priors_lab {
namespace {

Options<Prior::Shape> priorOptions() {
    return {{Prior::Shape::Gaussian, "gaussian", tr("Gaussian")},
            {Prior::Shape::Laplace, "laplace", tr("Laplace")}};
}

constexpr Key<Prior::Shape> priorKey{"prior", priorOptions};
constexpr Key<double> scaleKey{"scale"};
constexpr Key<double> sigmaKey{"sigma"};
constexpr Key<double> slopeKey{"slope"};

constexpr auto priorScaleHandle = "prior-scale";
constexpr auto likelihoodPeakHandle = "likelihood-peak";
constexpr double beliefReach = 3.2;

Setting scaleSetting() {
    return Setting::number(scaleKey, tr("Prior’s scale"), 0.5)
        .logRange(0.02, 3, 0.02)
        .help(tr(
            "τ for the Gaussian, and b for Laplace. A narrow prior is a firm belief that the weight is near 0."));
}

Setting slopeSetting() {
    return Setting::number(slopeKey, tr("True weight"), 1.5)
        .range(-3, 3, 0.01)
        .help(tr("The slope of the line that the points are drawn around."));
}

Sample sampleOf(const Scene& scene) {
    return centredLineSample(scene[slopeKey], {.rows = scene[pointsKey],
                                               .noise = scene[sigmaKey],
                                               .seed = static_cast<std::uint64_t>(scene[seedKey])});
}

WeightPosterior posteriorOf(const Scene& scene, const Sample& sample) {
    return {sample.features.columns[0].values,
            sample.target.values,
            scene[sigmaKey],
            {scene[priorKey], scene[scaleKey]}};
}

/// The three curves against w. `height` is given a curve's negative log, and its least value.
template <typename Height>
Plot threeBeliefsPlot(const WeightPosterior& posterior, const QStringList& names, const Height& height) {
    Plot plot{.x = {"w", -beliefReach, beliefReach}, .guides = {{.at = 0}}};
    // A peak may be far narrower than an even grid's step.
    std::vector<double> nearPeaks;
    const double scale = posterior.prior().scale;
    for (const double step : evenlySpaced(-4, 4, 41)) {
        nearPeaks.insert(nearPeaks.end(),
                         {step * scale, posterior.leastSquares() + step * posterior.standardError(),
                          posterior.mode() + step * std::min(scale, posterior.standardError())});
    }
    const std::vector<double> places = placesAlong(plot.x, 201, nearPeaks);
    const double least = posterior.negativeLog(posterior.mode());
    const auto addCurve = [&](Style style, const QString& name, const QString& term, const auto& heightAt) {
        plot.curves.push_back(
            {.style = style, .name = name, .points = graphOf(places, heightAt), .link = {.term = term}});
    };
    addCurve({Role::Price}, names[0], "penalty",
             [&](double w) { return height(posterior.prior().negativeLog(w), 0); });
    addCurve({Role::Train}, names[1], "loss",
             [&](double w) { return height(posterior.negativeLogLikelihood(w), 0); });
    addCurve({Role::Fit, Emphasis::Strong}, names[2], "posterior",
             [&](double w) { return height(posterior.negativeLog(w), least); });
    const Xy peak{std::clamp(posterior.leastSquares(), -beliefReach, beliefReach), height(0, 0)};
    plot.dots = {{.style = {Role::Fit}, .points = {{posterior.mode(), height(least, least)}}},
                 hollowDot(Role::Train, peak, likelihoodPeakHandle)};
    return plot;
}

/// The prior, the likelihood and the posterior, each scaled to a peak of 1.
Plot beliefsPlot(const WeightPosterior& posterior) {
    const auto height = [](double negativeLog, double least) { return std::exp(least - negativeLog); };
    Plot plot = threeBeliefsPlot(posterior, {tr("prior"), tr("likelihood"), tr("posterior")}, height);
    plot.y = {
        .title = tr("share of peak"), .from = 0, .to = 1.3, .ticks = {{0, "0"}, {0.5, "0.5"}, {1, "1"}}};
    Region under{.style = {Role::Fit, Emphasis::Faint}, .outline = plot.curves.back().points};
    under.outline.insert(under.outline.end(), {{plot.x.to, 0}, {plot.x.from, 0}});
    plot.regions.push_back(under);
    const Prior& prior = posterior.prior();
    const Xy shoulder{-prior.scale, height(prior.negativeLog(prior.scale), 0)};
    plot.dots.push_back(hollowDot(Role::Price, shoulder, priorScaleHandle));
    plot.labels = {{{Role::Fit}, {posterior.mode(), 1}, tr("MAP")},
                   {{Role::Train}, {posterior.leastSquares(), 1}, tr("least squares")},
                   {{Role::Price},
                    shoulder,
                    (prior.shape == Prior::Shape::Gaussian ? "τ = " : "b = ") + numberText(prior.scale)}};
    // Two names on what looks like one peak could not be told apart.
    if (std::abs(posterior.mode() - posterior.leastSquares()) < beliefReach / 30) {
        plot.labels.erase(plot.labels.begin() + 1);
        plot.labels.front().text = tr("MAP ≈ least squares");
    }
    return plot;
}

/// Their negative logs, of which the first two add up to the third.
Plot negativeLogsPlot(const WeightPosterior& posterior) {
    Plot plot = threeBeliefsPlot(posterior, {tr("penalty"), tr("loss"), tr("sum")},
                                 [](double negativeLog, double /*least*/) { return negativeLog; });
    // The axis moves only in large steps, when the minimum nears its top.
    double top = 10;
    while (posterior.negativeLog(posterior.mode()) > 0.8 * top) {
        top *= 4;
    }
    plot.y = {"−log", -0.06 * top, top};
    return plot;
}

/// The rows, with the true line, that of least squares and the MAP estimate's.
Plot posteriorLinesPlot(const Sample& sample, const WeightPosterior& posterior, double trueSlope) {
    const std::vector<double>& x = sample.features.columns[0].values;
    const Extent across = Extent().add(x);
    const Extent up = Extent().add(sample.target.values);
    const double width = std::max({3.0, std::ceil(-across.low), std::ceil(across.high)});
    const double height = 6 * std::max({1.0, std::ceil(-up.low / 6), std::ceil(up.high / 6)});
    Plot plot{.x = {"x", -width, width}, .y = {"y", -height, height}};
    const auto addLine = [&](Style style, const QString& name, double slope, const QString& term) {
        plot.curves.push_back({.style = style,
                               .name = name,
                               .points = {{-width, -width * slope}, {width, width * slope}},
                               .link = {.term = term}});
    };
    addLine({Role::Truth, Emphasis::Light}, tr("truth"), trueSlope, {});
    addLine({Role::Train, Emphasis::Light}, tr("least squares"), posterior.leastSquares(), "loss");
    addLine({Role::Fit}, tr("MAP"), posterior.mode(), "posterior");
    plot.dots.push_back(rowDots(Role::Train, {}, x, sample.target.values, {}));
    plot.dots.back().style.emphasis = std::min(plot.dots.back().style.emphasis, Emphasis::Normal);
    return plot;
}

/// The MAP estimate against xᵀy, with the zone in which Laplace's is 0.
Plot modeByEvidencePlot(const WeightPosterior& posterior) {
    const double reach = std::max(beliefReach, 1.1 * std::abs(posterior.leastSquares()));
    Plot plot{.x = {"xᵀy", -reach * posterior.xDotX(), reach * posterior.xDotX()},
              .y = {"w", -reach, reach},
              .guides = {{.at = 0, .vertical = false}}};
    const double lambda = posterior.lambda();
    if (posterior.prior().shape == Prior::Shape::Laplace) {
        plot.regions.push_back({.style = {Role::Price, Emphasis::Light},
                                .name = "|xᵀy| ≤ λ",
                                .outline = rectangle({-lambda, -reach}, {lambda, reach})});
    }
    plot.curves = {{.style = {Role::Train, Emphasis::Light},
                    .points = {{plot.x.from, -reach}, {plot.x.to, reach}},
                    .link = {.term = "loss"}},
                   {.style = {Role::Fit},
                    .points = graphOf(placesAlong(plot.x, 2, {-lambda, lambda}),
                                      [&](double xDotY) { return posterior.modeFor(xDotY); }),
                    .link = {.term = "posterior"}}};
    plot.dots.push_back({.style = {Role::Fit}, .points = {{posterior.xDotY(), posterior.mode()}}});
    return plot;
}

QString sentence(const WeightPosterior& posterior) {
    const QString lambda = numberText(posterior.lambda());
    const QString from = numberText(posterior.leastSquares());
    const QString to = numberText(posterior.mode());
    if (from == to) {
        return tr("The prior hardly moves the estimate: it stays at %1, as with a penalty of λ = %2.")
            .arg(to, lambda);
    }
    if (posterior.prior().shape == Prior::Shape::Gaussian) {
        return posterior.lambda() < 0.05 * posterior.xDotX()
                   ? tr("The data outweigh the Gaussian prior: the estimate only moves from %1 to %2, as ridge’s does with λ = %3.")
                         .arg(from, to, lambda)
                   : tr("The Gaussian prior pulls the estimate from %1 to %2, exactly as ridge does with λ = %3. More points, less noise or a wider prior weaken the pull.")
                         .arg(from, to, lambda);
    }
    const auto [pull, bar] = textsApart(std::abs(posterior.xDotY()), posterior.lambda());
    return posterior.mode() == 0
               ? tr("The data are too weak to move the posterior’s peak off the prior’s sharp tip: |xᵀy| = %1 is within λ = %2, so the estimate is exactly 0, as the lasso’s is.")
                     .arg(pull, bar)
               : tr("The Laplace prior pulls the estimate from %1 to %2, exactly as the lasso does with λ = %3. It stops short of 0 because |xᵀy| = %4 is above λ.")
                     .arg(from, to, bar, pull);
}

Frame compute(const Scene& scene, Context& /*context*/) {
    const Sample sample = sampleOf(scene);
    const WeightPosterior posterior = posteriorOf(scene, sample);
    const Penalty penalty = posterior.prior().penalty();
    const bool isRidge = penalty.kind == PenaltyKind::Ridge;
    const double lambda = posterior.lambda();
    const double mode = posterior.mode();
    const LinearModel fit = LinearProblem(sample, {.standardize = false}).fit(penalty, lambda);

    Frame frame;
    frame.sentence = sentence(posterior);
    frame.figures = {{"beliefs", tr("Beliefs multiply"), beliefsPlot(posterior)},
                     {"negative-logs", tr("Their negative logs add"), negativeLogsPlot(posterior)},
                     {"data", tr("The data"), posteriorLinesPlot(sample, posterior, scene[slopeKey])},
                     {"by-evidence", tr("MAP estimate by xᵀy"), modeByEvidencePlot(posterior)}};
    arrangeInColumns(frame.figures, {{0.62, {0.54, 0.46}}, {0.38, {0.54, 0.46}}});
    frame.readouts = {
        {"map", mode, tr("MAP"), Role::Fit,
         tr("The maximum a posteriori estimate: where the posterior peaks.")},
        {"penalised_fit", fit.coefficients().front(), isRidge ? tr("Ridge fit") : tr("Lasso fit"), Role::Fit,
         tr("What the ordinary solver finds at this λ, knowing nothing of priors.")},
        {"least_squares", posterior.leastSquares(), tr("Least squares"), Role::Train,
         tr("Where the likelihood peaks.")},
        {"lambda", lambda, "λ", Role::Price,
         tr("The strength of the penalty that this prior and this noise amount to.")},
        {"xty", posterior.xDotY(), "xᵀy", Role::Train, tr("How hard the data pull the weight away from 0.")},
        {"xtx", posterior.xDotX()}};
    const QString ratio = isRidge ? "λ = %1² / %2² = %3" : "λ = %1² / %2 = %3";
    const QStringList texts =
        workingTexts({scene[sigmaKey], scene[scaleKey]}, [&](const std::vector<double>& given) {
            return given[0] * given[0] / std::pow(given[1], isRidge ? 2 : 1);
        });
    const QString prior = priorKey.idOf(scene[priorKey]);
    frame.formulas = {
        {"prior-lambda-" + prior, ratio.arg(texts[0], texts[1], texts[2])},
        {"prior-" + prior, objectiveValues(posterior.loss(mode), lambda, penalty.of(std::array{mode}))}};
    frame.notices << tr("x and y are centred, so the model is y = wx + noise, with no intercept.");
    return frame;
}

Changes edit(const Scene& scene, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag) {
        return {};
    }
    if (gesture.handle == priorScaleHandle) {
        return {scaleSetting().toNearest(-gesture.at.x)};
    }
    // The noise keeps its draw, so the peak stays this far from the true weight.
    const double error = posteriorOf(scene, sampleOf(scene)).leastSquares() - scene[slopeKey];
    return {slopeSetting().toNearest(gesture.at.x - error)};
}

View onlyView() {
    return {
        .settings =
            {Setting::choice(priorKey, tr("Prior"), Prior::Shape::Gaussian)
                 .help(tr(
                     "What is believed of the weight before any data. Gaussian gives ridge, and Laplace the lasso.")),
             scaleSetting(),
             Setting::number(sigmaKey, tr("σ, noise"), 1.5)
                 .range(0.1, 3, 0.05)
                 .help(tr("The noise’s standard deviation, which the model is told.")),
             pointsSetting(10).logRange(2, 500, 0.025), slopeSetting(), seedSetting(14)},
        .compute = compute,
        .edit = edit,
        .generatedRows = sampleOf};
}

} // namespace

Lab lab() {
    return Lab(
        {.id = "priors",
         .section = Section::Penalties,
         .title = tr("Priors"),
         .question = tr("Why is a penalty a belief?"),
         .tips =
             tr("Drag the likelihood’s peak to move the data, and the prior’s shoulder to change its scale."),
         .views = {onlyView()}});
}

} // namespace sentei::labs::priors_lab
