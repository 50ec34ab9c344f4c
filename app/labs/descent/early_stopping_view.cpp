#include "app/labs/common/arrangement.h"
#include "app/labs/common/curve_figures.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "app/labs/descent/lab.h"
#include "core/linear/early_stopping.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::descent_lab {
namespace {

constexpr Key<int> iterationsKey{"iterations"};

constexpr int stoppedDegree = 9;
constexpr double mostIterations = 1e8;

/// Ten round numbers in each decade.
std::vector<double> iterationStops() {
    std::vector<double> stops;
    for (double decade = 1; decade < mostIterations; decade *= 10) {
        for (const double factor : {1.0, 1.3, 1.6, 2.0, 2.5, 3.2, 4.0, 5.0, 6.3, 8.0}) {
            stops.push_back(std::round(factor * decade));
        }
    }
    stops.push_back(mostIterations);
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    return stops;
}

/// A polynomial's RMSE along gradient descent.
struct StoppingCurves {
    EarlyStopping descent;
    std::vector<double> iterations;
    std::vector<double> train;
    std::vector<double> validation;
    /// The index of the least validation error.
    int best = 0;
};

StoppingCurves stoppingCurvesOf(const CurveData& data) {
    StoppingCurves curves{{data.train(), stoppedDegree}, iterationStops()};
    for (const double iterations : curves.iterations) {
        const Polynomial fit = curves.descent.fitWith(curves.descent.sharesAfter(iterations));
        curves.train.push_back(fit.rmse(data.train()));
        curves.validation.push_back(fit.rmse(data.test()));
    }
    curves.best = static_cast<int>(std::ranges::min_element(curves.validation) - curves.validation.begin());
    return curves;
}

Plot errorByIterationPlot(const StoppingCurves& curves, double iterations) {
    const Xy best{curves.iterations[curves.best], curves.validation[curves.best]};
    // A wild last fit must not flatten the dip.
    const double first = std::max(curves.train.front(), curves.validation.front());
    const double highest = std::clamp(curves.validation.back(), first, 3 * first);
    return {
        .x = {tr("iterations (log scale)"), curves.iterations.front(), curves.iterations.back(),
              Axis::Scale::Log},
        .y = {tr("RMSE"), 0, highest > 0 ? std::ceil(4.2 * highest) / 4 : 1},
        .guides = {presentValue(iterations)},
        .curves = {{{Role::Train, Emphasis::Strong}, trainName(), zipped(curves.iterations, curves.train)},
                   {{Role::Test, Emphasis::Strong},
                    tr("validation"),
                    zipped(curves.iterations, curves.validation)}},
        .dots = {{.style = {Role::Test}, .points = {best}, .form = Dots::Form::Ring}},
        .labels = {{{Role::Test}, best, tr("stop here")}},
        .picker = {iterationsKey.id, zipped(curves.iterations, curves.iterations)}};
}

/// The points, with descent's polynomial and the ridge fit that is closest to it.
Plot stoppedFitPlot(const CurveData& data, const Polynomial& stopped, const Polynomial& ridge) {
    Plot plot = fitPlot(data, stopped, false, false);
    plot.dots.back().name.clear();
    plot.curves.back().name = tr("descent");
    plot.curves.back().link.term = "descent";
    const std::vector<double> x = evenlySpaced(plot.x.from, plot.x.to, 300);
    plot.curves.push_back({.style = {.role = Role::Price, .emphasis = Emphasis::Strong, .dashed = true},
                           .name = tr("ridge"),
                           .points = zipped(x, ridge.at(x)),
                           .link = {.term = "ridge"}});
    return plot;
}

/// The share of each singular direction that descent and ridge keep.
Plot keptSharesPlot(std::span<const double> stopped, std::span<const double> ridge) {
    const int count = static_cast<int>(stopped.size());
    const std::vector<double> ranks = evenlySpaced(1, count, count);
    return {.x = {tr("direction i, strongest first"), 0.6, count + 0.6, Axis::Scale::Whole},
            .y = {{}, -0.08, 1.08},
            .curves = {{.style = {Role::Fit},
                        .points = zipped(ranks, stopped),
                        .marked = true,
                        .link = {.term = "descent"}},
                       {.style = {.role = Role::Price, .dashed = true},
                        .points = zipped(ranks, ridge),
                        .marked = true,
                        .link = {.term = "ridge"}}}};
}

/// Whether most of the rise in squared validation error since the best stop would vanish if the same x had no
/// noise in y.
bool noiseExplainsRise(const CurveData& data, const StoppingCurves& curves, double iterations) {
    const auto riseOf = [&](const EarlyStopping& descent) {
        const auto errorAfter = [&](double steps) {
            return std::pow(descent.fitWith(descent.sharesAfter(steps)).rmse(data.test()), 2);
        };
        return errorAfter(iterations) - errorAfter(curves.iterations[curves.best]);
    };
    const std::vector<double> clean = data.noiselessTargets();
    return !clean.empty() && riseOf({{data.trainUnitX, clean}, stoppedDegree}) < riseOf(curves.descent) / 2;
}

/// Within 15% of the least validation error is a good place to stop.
QString stoppingSentence(const CurveData& data, const StoppingCurves& curves, double iterations,
                         double validation, double lambda) {
    if (isGap(lambda)) {
        return tr("The points share one x, so descent has nothing to learn and stays at their mean.");
    }
    const double least = curves.validation[curves.best];
    const auto filled = [&](const QString& text, const QString& last) {
        return text.arg(numberText(validation), numberText(least), last);
    };
    const QString ridge = numberText(lambda, 2);
    if (validation <= 1.15 * least + 1e-9) {
        const double weakest = curves.descent.sharesAfter(iterations).back();
        return weakest < 0.5
                   ? filled(
                         tr("A good place to stop: validation RMSE is %1, and the least is %2. Descent has learnt the strong directions and not yet the weak ones, much as ridge does with λ = %3."),
                         ridge)
                   : filled(
                         tr("Validation RMSE is %1 and the least is %2, so stopping sooner gains little here. Descent has learnt %3 of even the weakest direction."),
                         percentText(weakest));
    }
    if (iterations < curves.iterations[curves.best]) {
        return filled(
            tr("Too early: validation RMSE is %1, and will fall to %2. Stopping here holds the weights back, much as ridge does with λ = %3."),
            ridge);
    }
    return filled(
        noiseExplainsRise(data, curves, iterations)
            ? tr("Too late: descent is now fitting the noise, and validation RMSE has risen to %1 from %2. Running longer is like weakening ridge, here to λ = %3.")
            : tr("Too late: the curve is closer to its own points, but validation RMSE has risen to %1 from %2. Running longer is like weakening ridge, here to λ = %3."),
        ridge);
}

Frame computeEarlyStopping(const Scene& scene, Context& context) {
    const auto data = generatedCurveData(scene, context);
    const auto curves = context.stage<stoppingCurvesOf>(data);
    const EarlyStopping& descent = curves->descent;
    const double iterations = scene[iterationsKey];
    const double lambda = descent.closestLambda(iterations);
    const std::vector<double> shares = descent.sharesAfter(iterations);
    const std::vector<double> ridgeShares = descent.ridgeShares(lambda);
    const Polynomial fit = descent.fitWith(shares);
    const Polynomial ridge = descent.fitWith(ridgeShares);
    const double validation = fit.rmse(data->test());

    Frame frame;
    frame.sentence = stoppingSentence(*data, *curves, iterations, validation, lambda);
    frame.figures = {{"by-iteration", tr("Error by iteration"), errorByIterationPlot(*curves, iterations)},
                     {"fit", tr("Degree 9"), stoppedFitPlot(*data, fit, ridge)},
                     {"shares", tr("Share learnt of each direction"), keptSharesPlot(shares, ridgeShares)}};
    arrangeInColumns(frame.figures, {{0.52}, {0.48, {0.62, 0.38}}});
    frame.readouts = {{"train_rmse", fit.rmse(data->train()), tr("Train RMSE"), Role::Train,
                       tr("The root mean squared error on the points that are fitted.")},
                      {"validation_rmse", validation, tr("Validation"), Role::Test,
                       tr("The root mean squared error on fresh points.")},
                      {"best_iterations", curves->iterations[curves->best], tr("Best stop"), Role::Test,
                       tr("The slider’s notch with the least validation error.")},
                      {"ridge_lambda", lambda, tr("Closest ridge λ"), Role::Price,
                       tr("The λ whose ridge weights are nearest to these. It needs x to vary.")},
                      {"best_validation_rmse", curves->validation[curves->best]},
                      {"rate", descent.rate()},
                      {"weights", fit.weights},
                      {"ridge_weights", ridge.weights}};
    frame.formulas = {{"descent-shares",
                       QStringLiteral("η = %1, t = %2, λ = %3")
                           .arg(numberText(descent.rate()), numberText(iterations), numberText(lambda, 2))}};
    frame.controls[iterationsKey.id] = {.stops = curves->iterations};
    frame.notices << tr(
        "dᵢ are the singular values of the centred columns. Each iterate is exact, in closed form, with η = 1/d₁².");
    return frame;
}

} // namespace

View earlyStoppingView() {
    // The slider's notches come from the frame; the step only keeps the declared ones few.
    return {
        .id = "early-stopping",
        .label = tr("Early stopping"),
        .settings = {Setting::integer(iterationsKey, tr("Iterations"), 1000)
                         .range(1, mostIterations, mostIterations / 100)
                         .input(Parameter::Input::Player)
                         .help(tr(
                             "How many steps gradient descent takes on a degree-9 polynomial, from w = 0.")),
                     curvePointsSetting(), noiseSetting(0.25), seedSetting(openingCurveSeed),
                     truthSetting().underMore(), placedOnCurveSetting(), leftOutOfCurveSetting()},
        .compute = computeEarlyStopping,
        .edit = editDataPoints};
}

} // namespace sentei::labs::descent_lab
