#include "app/labs/common/curve_figures.h"

#include "app/labs/common/error_scale.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "core/data/moments.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs {
namespace {

Segments residualLines(const CurveData& data, const Polynomial& fit, const Dots& train) {
    Segments residuals{
        .style = {Role::Train, train.style.emphasis > Emphasis::Light ? Emphasis::Light : Emphasis::Faint},
        .link = {.term = "loss"}};
    for (const Xy point : train.points) {
        residuals.lines.push_back({point, {point.x, fit.at(data.toUnit(point.x))}});
    }
    return residuals;
}

} // namespace

Plot fitPlot(const CurveData& data, const Polynomial& fit, bool withResiduals, bool withTestPoints) {
    Plot plot{.x = data.xAxis, .y = data.yAxis, .backgroundHandle = newPointHandle};
    const SplitSample& sample = data.sample;
    if (withTestPoints && sample.test.rowCount() > 0) {
        Dots test = rowDots(Role::Test, testName(), sample.test.features.columns[0].values,
                            sample.test.target.values, sample.testRows);
        test.style.emphasis = data.truth
                                  ? Emphasis::Faint
                                  : std::min(emphasisForCount(sample.train.rowCount()), Emphasis::Normal);
        plot.dots.push_back(test);
    }
    Dots train = rowDots(Role::Train, trainName(), sample.train.features.columns[0].values,
                         sample.train.target.values, sample.trainRows);
    train.handle = pointHandle;
    if (withResiduals) {
        plot.segments.push_back(residualLines(data, fit, train));
    }
    plot.dots.push_back(train);

    if (data.truth) {
        plot.curves.push_back({.style = {Role::Truth},
                               .name = tr("truth"),
                               .points = graphOf(evenlySpaced(0, 1, 401),
                                                 [&](double x) { return trueValue(*data.truth, x); })});
    }
    plot.curves.push_back({.style = {Role::Fit, Emphasis::Strong},
                           .name = tr("polynomial"),
                           .points = graphOf(evenlySpaced(plot.x.from, plot.x.to, 500),
                                             [&](double x) { return fit.at(data.toUnit(x)); })});
    return plot;
}

double spreadOf(const CurveData& data) {
    const double spread =
        std::fmax(deviation(data.sample.train.target.values), deviation(data.sample.test.target.values));
    return spread > 0 ? spread : 1;
}

Plot rmsePlot(const CurveData& data, const RmseCurves& curves, const Axis& xAxis) {
    Plot plot{.x = xAxis, .y = {tr("RMSE"), 0, 1.5 * spreadOf(data)}};
    const auto addCurve = [&](Role role, const QString& name, const std::vector<double>& errors,
                              const QString& term) {
        if (!errors.empty()) {
            plot.curves.push_back({.style = {role},
                                   .name = name,
                                   .points = zipped(curves.x, errors),
                                   .marked = xAxis.scale == Axis::Scale::Whole,
                                   .link = {.term = term}});
        }
    };
    addCurve(Role::Train, trainName(), curves.train, "loss");
    addCurve(Role::Test, testName(), curves.test, "test");
    addCurve(Role::CrossValidation, crossValidationName(), curves.crossValidated, "cross-validation");

    const auto markBest = [&](Role role, int best, const std::vector<double>& errors, const QString& text) {
        if (best >= 0) {
            markPoint(plot, {role, Emphasis::Light}, {curves.x[best], errors[best]}, text, Dots::Form::Ring);
        }
    };
    if (curves.bestByCrossValidation >= 0) {
        plot.y = showingMinimum(plot.y, curves.crossValidated[curves.bestByCrossValidation]);
    }
    markBest(Role::CrossValidation, curves.bestByCrossValidation, curves.crossValidated, tr("CV’s choice"));
    markBest(Role::Test, curves.bestByTest, curves.test, tr("best in hindsight"));
    return plot;
}

Plot rmseByLambdaPlot(const CurveData& data, const RmseCurves& curves, double lambda, double leastLambda,
                      double mostLambda) {
    Plot plot = rmsePlot(data, curves, {tr("λ (log scale)"), leastLambda, mostLambda, Axis::Scale::Log});
    plot.guides.push_back(presentValue(std::max(lambda, leastLambda), lambda == 0 ? "← λ = 0" : QString()));
    plot.picker.parameter = lambdaKey.id;
    return plot;
}

std::vector<Readout> rmseReadouts(const CurveData& data, const Polynomial& fit) {
    return {{"train_rmse", fit.rmse(data.train()), tr("Train RMSE"), Role::Train,
             tr("The root mean squared error on the points that were fitted.")},
            {"test_rmse", fit.rmse(data.test()), tr("Test RMSE"), Role::Test,
             data.testUnitX.empty()
                 ? tr("No rows are held out to test on.")
                 : tr("The root mean squared error on points that the fit has not seen.")}};
}

Formula curveObjective(const Scene& scene, const CurveData& data, const Polynomial& fit) {
    const double rmse = fit.rmse(data.train());
    const double loss = rmse * rmse * static_cast<double>(data.trainUnitX.size()) / 2;
    return penalisedObjective("linear", scene, loss, scene[lambdaKey], std::span(fit.weights).subspan(1));
}

} // namespace sentei::labs
