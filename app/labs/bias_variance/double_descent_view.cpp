#include "app/labs/bias_variance/figures.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/kit/trials.h"
#include "core/data/moments.h"
#include "core/linear/double_descent.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace sentei::labs::bias_variance_lab {
namespace {

constexpr Key<int> featureCountKey{"feature_count"};
constexpr Key<int> sampleSizeKey{"sample_size"};
constexpr Key<double> ridgeKey{"ridge"};
constexpr int descentSamples = 41;
/// An error is a peak if it is this many times those on both sides.
constexpr double peakFactor = 2;

GeneratorOptions scatterOptionsOf(const Scene& scene) {
    GeneratorOptions options = generatorOptionsOf(scene);
    options.rows = scene[sampleSizeKey];
    return options;
}

Sample scatteredRows(const Scene& scene) {
    return scatteredCurveSample(scene[truthKey], scatterOptionsOf(scene));
}

std::vector<CosineFit> cosineTrial(TrueCurve truth, const GeneratorOptions& options, double lambda, int index,
                                   const std::stop_token& /*stop*/) {
    GeneratorOptions fresh = options;
    fresh.replicate = index;
    return fitMoreAndMoreCosines(truth, fresh, lambda);
}

/// One way of fitting, by the number of features less 1. These are medians over the samples: near D = N, a
/// mean would be that of the one worst sample.
struct Descent {
    Descent(std::span<const std::vector<CosineFit>> trials, int features)
        : shown(trials.front()[features - 1]) {
        for (int index = 0; index < mostCosineFeatures; ++index) {
            const auto medianOf = [&](double CosineFit::* measure) {
                std::vector<double> values(trials.size());
                std::ranges::transform(trials, values.begin(),
                                       [&](const auto& fits) { return fits[index].*measure; });
                return median(values);
            };
            train.push_back(medianOf(&CosineFit::trainError));
            test.push_back(medianOf(&CosineFit::testError));
            norm.push_back(medianOf(&CosineFit::norm));
        }
    }

    /// The number of features, from N/2 to 2N, with the greatest test error, and that error.
    int worstCountNear(int points) const {
        return static_cast<int>(std::max_element(test.begin() + points / 2, test.begin() + 2 * points) -
                                test.begin()) +
               1;
    }
    double worstNear(int points) const { return test[worstCountNear(points) - 1]; }
    bool peaksNear(int points) const {
        const double before = *std::min_element(test.begin(), test.begin() + points - 1);
        return worstNear(points) > peakFactor * std::max(before, test.back());
    }

    /// Of the first sample.
    CosineFit shown;
    std::vector<double> train;
    std::vector<double> test;
    std::vector<double> norm;
};

struct DescentState {
    int features = 0;
    int points = 0;
    Descent leastNorm;
    std::optional<Descent> ridge;

    const Descent& chosen() const { return ridge ? *ridge : leastNorm; }
};

Curve curveByFeatures(Style style, const QString& name, const std::vector<double>& values) {
    std::vector<double> counts(values.size());
    std::iota(counts.begin(), counts.end(), 1);
    return {.style = style, .name = name, .points = zipped(counts, values)};
}

Plot plotAgainstFeatures(const DescentState& state, const Axis& y) {
    return {.x = {tr("D, features (log scale)"), 1, mostCosineFeatures, Axis::Scale::Log},
            .y = y,
            .guides = {presentValue(state.features),
                       {.style = {.role = Role::Neutral, .emphasis = Emphasis::Light, .dashed = true},
                        .at = static_cast<double>(state.points),
                        .label = "D = N"}},
            .picker = {featureCountKey.id}};
}

Plot descentErrorPlot(const DescentState& state, double noise) {
    // From a little under σ², which no test error is below, to the height of a usual peak.
    const double variance = noise * noise + 1e-6;
    Plot plot = plotAgainstFeatures(
        state, {tr("squared error (log scale)"), 0.2 * variance, 2 + 6000 * variance, Axis::Scale::Log});
    std::vector<double> train = state.leastNorm.train;
    // An exact fit's error of 0 has no place on the axis, so the curve runs off its foot.
    std::ranges::replace(train, 0.0, plot.y.from / 100);
    plot.curves = {curveByFeatures({Role::Train}, trainName(), train),
                   curveByFeatures({Role::Test}, testName(), state.leastNorm.test)};
    if (state.ridge) {
        plot.curves.push_back(
            curveByFeatures(testResult(Style{Role::Rival}), tr("ridge’s test"), state.ridge->test));
    }
    return plot;
}

Plot descentNormPlot(const DescentState& state) {
    Plot plot = plotAgainstFeatures(state, {tr("‖w‖ (log scale)"), 0.1, 3000, Axis::Scale::Log});
    plot.curves = {curveByFeatures({Role::Fit}, tr("least norm"), state.leastNorm.norm)};
    if (state.ridge) {
        plot.curves.push_back(curveByFeatures({Role::Rival}, tr("ridge"), state.ridge->norm));
    }
    plot.curves.front().link = plot.curves.back().link = {.term = "norm"};
    return plot;
}

Plot descentFitPlot(const Scene& scene, const DescentState& state) {
    Plot plot = plotAroundTruth(CurveSource(scene));
    const Sample sample = scatteredRows(scene);
    const std::vector<double>& x = sample.features.columns.front().values;
    std::vector<double> places = evenlySpaced(0, 1, 401);
    places.insert(places.end(), x.begin(), x.end());
    const auto addFit = [&](Role role, const QString& name, const CosineFit& fit) {
        plot.curves.push_back({.style = {role}, .name = name, .points = graphOf(places, [&](double at) {
                                                                  return fit.at(at);
                                                              })});
    };
    addFit(Role::Fit, tr("least norm"), state.leastNorm.shown);
    if (state.ridge) {
        addFit(Role::Rival, tr("ridge"), state.ridge->shown);
    }
    plot.dots.push_back(rowDots(Role::Train, {}, x, sample.target.values, {}));
    return plot;
}

QString readingOfRidge(const DescentState& state) {
    const auto [ridge, leastNorm] =
        textsApart(state.ridge->worstNear(state.points), state.leastNorm.worstNear(state.points));
    if (state.leastNorm.peaksNear(state.points) && !state.ridge->peaksNear(state.points) &&
        peakFactor * state.ridge->worstNear(state.points) < state.leastNorm.worstNear(state.points)) {
        return tr("Ridge removes the peak: around D = N its test error is at most %1, where the fit of least norm reaches %2.")
            .arg(ridge, leastNorm);
    }
    return tr("Around D = N, ridge’s test error reaches %1, and that of the fit of least norm %2.")
        .arg(ridge, leastNorm);
}

QString readingOfDescent(const DescentState& state) {
    if (state.ridge) {
        return readingOfRidge(state);
    }
    const Descent& fits = state.leastNorm;
    const double error = fits.test[state.features - 1];
    const double worst = fits.worstNear(state.points);
    const bool hasPeak = fits.peaksNear(state.points);
    const QString errorText = numberText(error);
    if (state.features < state.points) {
        const double least = *std::min_element(fits.test.begin(), fits.test.begin() + state.features);
        return error > peakFactor * least
                   ? tr("As D nears N, the fit strains to reach every point: the test error has risen from %1 to %2.")
                         .arg(numberText(least), errorText)
                   : tr("With fewer features than points, this is plain least squares. Its test error is %1.")
                         .arg(errorText);
    }
    if (hasPeak && peakFactor * error < worst && state.features > fits.worstCountNear(state.points)) {
        return tr("A second descent: every point is still fitted exactly, but spare features allow smaller weights. The test error is down from %1 to %2.")
            .arg(numberText(worst), errorText);
    }
    return (hasPeak && peakFactor * error >= worst
                ? tr("At the peak: with barely enough features to pass through every point, ‖w‖ is %1 and the test error %2.")
                : tr("The fit passes through every point. ‖w‖ is %1, and the test error %2."))
        .arg(numberText(fits.norm[state.features - 1]), errorText);
}

Frame descentFrame(const Scene& scene, const DescentState& state, int samples) {
    const Descent& chosen = state.chosen();
    const int index = state.features - 1;
    const QString isMedian = tr("The median over the samples: ridge’s if λ is above 0.");
    Frame frame{
        .sentence = readingOfDescent(state),
        .figures = {{"fit", tr("The first sample, with D = %1").arg(state.features),
                     descentFitPlot(scene, state)},
                    {"errors", tr("Error, the median of %1 samples").arg(samples),
                     descentErrorPlot(state, scene[noiseKey])},
                    {"norm", tr("The size of the weights"), descentNormPlot(state)}},
        .readouts = {{"train_error", chosen.train[index], tr("Training error"), Role::Train, isMedian},
                     testResult(Readout{"test_error", chosen.test[index],
                                        state.ridge ? tr("Ridge’s test error") : tr("Test error"),
                                        state.ridge ? Role::Rival : Role::Test, isMedian}),
                     {"norm", chosen.norm[index], "‖w‖", state.ridge ? Role::Rival : Role::Fit, isMedian},
                     testResult(Readout{"peak_error", state.leastNorm.worstNear(state.points)}),
                     testResult(Readout{"test_curve", chosen.test}),
                     {"norm_curve", chosen.norm}},
        .formulas = {{"bias-variance-cosines"},
                     state.ridge
                         ? Formula{"bias-variance-ridge", "λ = " + numberText(scene[ridgeKey])}
                         : Formula{"bias-variance-least-norm",
                                   QStringLiteral("Φ: %1 × %2").arg(state.points).arg(state.features)}}};
    arrangeInColumns(frame.figures, {{0.46}, {0.54, {0.58, 0.42}}});
    return frame;
}

Frame computeDescent(const Scene& scene, Context& context) {
    const auto trialsAt = [&](double lambda) {
        return context.lasting<Trials<cosineTrial>>(scene[truthKey], scatterOptionsOf(scene), lambda);
    };
    const auto leastNorm = trialsAt(0);
    const auto ridge = trialsAt(scene[ridgeKey]);
    const auto runTo = [&](int count) {
        leastNorm->runTo(count, context.stop);
        ridge->runTo(count, context.stop);
    };
    const auto draw = [&](int count) {
        const int features = scene[featureCountKey];
        DescentState state{features, scene[sampleSizeKey], {leastNorm->first(count), features}};
        if (scene[ridgeKey] > 0) {
            state.ridge.emplace(ridge->first(count), features);
        }
        return descentFrame(scene, state, count);
    };
    return context.finish({.lastStep = descentSamples,
                           .stepsTaken = std::min(leastNorm->done(), ridge->done()),
                           .advanceTo = runTo,
                           .draw = draw});
}

} // namespace

View doubleDescentView() {
    return {.id = "double-descent",
            .label = tr("Double descent"),
            .settings = {truthKey,
                         Setting::integer(featureCountKey, tr("D, features"), 100)
                             .range(1, mostCosineFeatures)
                             .input(Parameter::Input::Player)
                             .help(tr("A constant, and then ever quicker cosines. Each has a weight.")),
                         Setting::number(ridgeKey, tr("λ, ridge"), 0)
                             .logRange(1e-5, 1, 0.1)
                             .orZero()
                             .help(tr("Above 0, a ridge fit is drawn beside the fit of least norm.")),
                         Setting::integer(sampleSizeKey, tr("N, points"), 20)
                             .range(10, 24)
                             .help(tr("The points of each sample, which lie unevenly along x.")),
                         noiseKey, seedKey},
            .compute = computeDescent,
            .generatedRows = scatteredRows};
}

} // namespace sentei::labs::bias_variance_lab
