#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/common/settings.h"
#include "app/labs/descent/figures.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::descent_lab {
namespace {

/// Nearer than this to its goal, a descent has arrived.
constexpr double arrival = 0.01;

Valley valleyOf(const Scene& scene) {
    const double scale = scene[scaleKey];
    const Valley raw{leastSquares, {1 / scale, scene[rhoKey], scale}};
    return scene[standardizeKey] ? raw.standardized() : raw;
}

/// Gradient descent on the scene's valley, with weight decay or, for λ = 0, without.
struct GradientRun {
    GradientRun(const Scene& scene, double lambda)
        : options(optionsOf(scene, lambda)), valley(valleyOf(scene)), objective(valley.withRidge(lambda)),
          path(gradientDescent(valley, options)), step(scene[stepKey]),
          stepsNeeded(stepsToArrive(path, objective.centre, arrival)) {}

    DescentOptions options;
    Valley valley;
    /// The valley with ridge's penalty. Its centre is the goal.
    Valley objective;
    DescentPath path;
    int step;
    /// `gap` if it does not arrive in `mostSteps`.
    double stepsNeeded;
};

Plot byRatePlot(const Valley& valley, const DescentOptions& present) {
    const Valley objective = valley.withRidge(present.lambda);
    constexpr double floor = 1e-8;
    constexpr double ceiling = 1e4;
    const auto pointAt = [&](double eta) {
        DescentOptions options = present;
        options.eta = eta;
        const double left = distanceBetween(gradientDescent(valley, options).back(), objective.centre);
        return Xy{eta, isGap(left) ? divergedWeight : std::max(left, floor)};
    };
    Curve curve{.style = {Role::Fit}};
    std::ranges::transform(evenlySpaced(0, 2, 401), std::back_inserter(curve.points), pointAt);
    return {.x = {"η", 0, 2},
            .y = {{}, floor, ceiling, Axis::Scale::Log},
            .regions = {{.style = answerPart(Style{Role::Price, Emphasis::Light}),
                         .outline = rectangle({objective.rateLimit(), floor}, {2.1, ceiling})}},
            .guides = {presentValue(present.eta)},
            .curves = {curve},
            .dots = {{.points = {pointAt(present.eta)}}},
            .labels = {{answerPart(Style{Role::Price}), {objective.rateLimit() / 2 + 1, 1}, tr("diverges")}},
            .picker = {etaKey.id}};
}

QString pastLimitSentence(const Valley& objective, const DescentOptions& options, const DescentPath& path) {
    const double limit = objective.rateLimit();
    const bool isAtLimit = options.eta < limit * (1 + 1e-12);
    QString text =
        isAtLimit
            ? tr("η = %1 is exactly the limit, 2 over the largest eigenvalue, or %2. Descent jumps from side to side for ever.")
            : tr("η = %1 is past the limit, 2 over the largest eigenvalue, or %2. Each step overshoots the valley by more than the last, and descent diverges.");
    if (objective.offsetOf(path.front()).across < 1e-9 && objective.offsetOf(path.back()).across < arrival) {
        text = tr(
            "η = %1 is not below the limit, %2, but this start lies exactly on the valley’s floor. From a start to either side, descent would not converge.");
    }
    const int digits = isAtLimit ? 3 : digitsThatTellApart(options.eta, limit);
    return text.arg(numberText(options.eta, digits), numberText(limit, digits));
}

/// The sentence for a run that cannot converge, or need not; empty for any other.
QString stalledSentence(const GradientRun& run) {
    if (run.options.eta > run.objective.rateLimit() * (1 - 1e-12)) {
        return pastLimitSentence(run.objective, run.options, run.path);
    }
    return run.stepsNeeded == 0
               ? tr("Descent starts at the minimum, and stays there. Click the contours to start elsewhere.")
               : QString();
}

QString paceSentence(const GradientRun& run) {
    return isGap(run.stepsNeeded) ? tr("It needs more than %1 steps.").arg(mostSteps)
                                  : tr("It arrives at step %1.").arg(run.stepsNeeded);
}

/// What sets the pace of plain descent. The pace itself goes in the one place marker that is left.
QString valleySentence(const GradientRun& run) {
    const Valley& valley = run.objective;
    const DescentOptions& options = run.options;
    constexpr int fewSteps = 25;
    const auto [largest, least] = valley.eigenvalues();
    const bool isNarrow = largest >= 3 * least;
    // Up to a ratio of 2, the gradient misses the minimum by under 20°.
    if (largest <= 2 * least && run.stepsNeeded <= fewSteps) {
        return tr(
            "The valley is nearly round, so the gradient points almost straight at the minimum, and one η suits every direction. %1");
    }
    const auto [wide, narrow] = run.valley.standardized().eigenvalues();
    if (isNarrow && 1.5 * wide / narrow > largest / least) {
        return tr(
            "It is the features’ correlation that makes this valley narrow, and standardising cannot mend that. %1");
    }
    // Each step multiplies an offset by 1 − η times its eigenvalue.
    const auto [across, along] = valley.offsetOf(options.start);
    const double overshoot = options.eta * largest - 1;
    const bool crawls = isNarrow && along * std::pow(1 - options.eta * least, fewSteps) > arrival;
    if (crawls && overshoot <= 0) {
        return tr(
            "The steps are short, so descent never overshoots, but it crawls along the valley’s floor. %1 Raise η, or standardise.");
    }
    if (crawls && across * std::pow(overshoot, 3) > arrival) {
        return wide < 3 * narrow
                   ? tr("The valley is narrow: descent zigzags across it and crawls along it. %1 Standardise the features to round the valley.")
                   : tr("The valley is narrow: descent zigzags across it and crawls along it. %1 Standardising would widen it, but the correlation keeps it from being round.");
    }
    return tr("The valley’s sharpest curvature is %1 and its gentlest %2, so from most starts an η near %3 is the quickest. %4")
        .arg(numberText(largest), numberText(least), numberText(valley.quickestRate(), 2));
}

QString decaySentence(const GradientRun& run, const QString& kept) {
    return run.options.lambda > 0
               ? tr("Each step first multiplies w by 1 − ηλ = %1, then goes downhill. The two pulls balance exactly at the ridge solution. %2")
                     .arg(kept, paceSentence(run))
               : tr("With λ = 0 nothing decays, and descent heads for least squares. %1")
                     .arg(paceSentence(run));
}

/// The present step's "w − η × ∇L", in numbers.
QString stepWorking(const GradientRun& run) {
    const Valley::Weights& weights = run.path[run.step];
    return QStringLiteral("%1 − %2 × %3")
        .arg(pointText(toPoint(weights)), numberText(run.options.eta),
             pointText(toPoint(run.valley.gradient(weights))));
}

/// A view labels those that it shows.
std::vector<Readout> readoutsOf(const GradientRun& run) {
    const Valley::Weights& weights = run.path[run.step];
    const auto eigenvalues = run.objective.eigenvalues();
    const QString diverged = tr("It is undefined once the weights have diverged past 10¹².");
    return {
        unlabelledReadout("weights", listed(weights), Role::Fit, diverged),
        unlabelledReadout("loss", run.valley.loss(weights), Role::Train, diverged),
        unlabelledReadout(
            "eta_limit", run.objective.rateLimit(), Role::Price,
            tr("2 over the largest eigenvalue of XᵀX, with λ added under weight decay. Past it, descent diverges.")),
        unlabelledReadout("eigenvalue_ratio", eigenvalues[0] / eigenvalues[1], Role::Fit,
                          tr("The largest eigenvalue over the least. 1 is a round valley.")),
        unlabelledReadout(
            "steps_needed", run.stepsNeeded, Role::Fit,
            tr("To come within %1 of the minimum, if %2 steps are enough.").arg(arrival).arg(mostSteps)),
        unlabelledReadout("solution", listed(run.objective.centre), Role::Price,
                          tr("The exact minimum, (XᵀX + λI)⁻¹Xᵀy.")),
        {"distance", distanceBetween(weights, run.objective.centre)},
        {"eigenvalues", listed(eigenvalues)}};
}

/// `sentence` is for a run that is not stalled.
Frame frameOf(const GradientRun& run, const std::optional<NamedGoal>& goal, const QString& sentence) {
    const std::vector<DescentTrail> trails{{run.path}};
    const QString stalled = stalledSentence(run);
    Frame frame{.sentence = stalled.isEmpty() ? sentence : stalled, .readouts = readoutsOf(run)};
    frame.figures = {
        {"contours", tr("The way down the loss"), valleyPlot(run.valley, trails, run.step, goal)},
        distanceFigure(trails, run.step, run.objective.centre),
        {"by-rate", tr("Distance after %1 steps, by η").arg(mostSteps), byRatePlot(run.valley, run.options)}};
    arrangeInColumns(frame.figures, {{0.6}, {0.4, {1, 1}}});
    return frame;
}

Frame computeGradient(const Scene& scene, Context& /*context*/) {
    const GradientRun run(scene, 0);
    Frame frame = frameOf(run, std::nullopt, valleySentence(run).arg(paceSentence(run)));
    labelReadouts(frame, {{"loss", tr("Loss")},
                          {"eta_limit", tr("Limit of η")},
                          {"eigenvalue_ratio", tr("Eigenvalue ratio")},
                          {"steps_needed", tr("Steps needed")}});
    frame.formulas = {{"descent-step", stepWorking(run)}};
    return frame;
}

Frame computeDecay(const Scene& scene, Context& /*context*/) {
    const GradientRun run(scene, scene[lambdaKey]);
    const double share = 1 - run.options.eta * run.options.lambda;
    const QString kept = numberText(share, digitsThatTellApart(share, 1));
    Frame frame = frameOf(run, NamedGoal{run.objective.centre, tr("ridge")}, decaySentence(run, kept));
    labelReadouts(frame, {{"weights", "w"}, {"solution", tr("Ridge ŵ")}, {"eta_limit", tr("Limit of η")}});
    frame.formulas = {{"descent-decay", kept + " × " + stepWorking(run)}};
    return frame;
}

} // namespace

View gradientView() {
    return {.id = "gradient",
            .label = tr("Gradient descent"),
            .settings = {stepKey, etaKey, standardizeKey, scaleKey, rhoKey, firstStartKey, secondStartKey},
            .compute = computeGradient,
            .edit = editStart};
}

View decayView() {
    return {.id = "decay",
            .label = tr("Weight decay"),
            .settings = {stepKey, etaKey, lambdaSetting(0.3).range(0, 3, 0.01), standardizeKey, scaleKey,
                         rhoKey, firstStartKey, secondStartKey},
            .compute = computeDecay,
            .edit = editStart};
}

} // namespace sentei::labs::descent_lab
