#include "app/labs/bias_variance/figures.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/curve_fit.h"
#include "app/labs/common/error_scale.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"

#include <algorithm>

namespace sentei::labs::bias_variance_lab {
namespace {

constexpr Key<int> foldKey{"fold"};

/// The fit without one fold, and its misses on that fold.
Plot foldFitPlot(const CurveSource& source, const Sample& sample, const FoldFit& round) {
    Plot plot = plotAroundTruth(source);
    plot.curves.front().style.emphasis = Emphasis::Normal;
    plot.curves.push_back(
        {.style = {Role::Fit, Emphasis::Strong},
         .name = tr("fit"),
         .points = graphOf(evenlySpaced(0, 1, 301), [&](double x) { return round.fit.at(x); })});
    const auto addRows = [&](Role role, const QString& name, const std::vector<int>& rows) {
        const Sample part = takeRows(sample, rows);
        plot.dots.push_back(rowDots(role, name, part.features.columns[0].values, part.target.values, rows));
        plot.dots.back().style.emphasis = emphasisForCount(sample.rowCount());
    };
    addRows(Role::Train, trainName(), round.rows.train);
    addRows(Role::CrossValidation, tr("held out"), round.rows.test);
    Segments misses{.style = {Role::CrossValidation}, .link = {.term = "fold"}};
    for (const Xy point : plot.dots.back().points) {
        misses.lines.push_back({point, {point.x, round.fit.at(point.x)}});
    }
    plot.segments.push_back(misses);
    return plot;
}

Plot foldErrorsPlot(const CurveSource& source, const std::vector<FoldFit>& rounds, int fold,
                    double meanError) {
    // A fit that has to extrapolate can miss by thousands, which would flatten every other bar.
    const auto [least, most] = std::ranges::minmax(rounds, {}, &FoldFit::error);
    const double floor = squaredErrorAxis(source).to / 100;
    Plot plot{.x = {tr("fold k"), 0.4, static_cast<double>(rounds.size()) + 0.6, Axis::Scale::Whole},
              .y = {tr("eₖ (log)"), std::clamp(least.error / 2, floor / 100, floor),
                    std::max(2 * most.error, 100 * floor), Axis::Scale::Log},
              .picker = {foldKey.id}};
    for (int index = 0; index < std::ssize(rounds); ++index) {
        const double place = index + 1;
        plot.regions.push_back(
            {.style = {Role::CrossValidation, index == fold ? Emphasis::Strong : Emphasis::Normal},
             .outline = rectangle({place - 0.35, plot.y.from},
                                  {place + 0.35, std::max(rounds[index].error, plot.y.from)}),
             .link = {.term = index == fold ? "fold" : ""},
             .tip = u'e' + subscript(index + 1) + " = " + numberText(rounds[index].error)});
        plot.picker.stops.push_back({place, place});
    }
    plot.curves.push_back({.style = {.role = Role::Fit, .emphasis = Emphasis::Light, .dashed = true},
                           .name = tr("mean"),
                           .points = {{plot.x.from, meanError}, {plot.x.to, meanError}}});
    return plot;
}

Plot foldChoicePlot(const CurveSource& source, const Comparison& compared, const CvCurve& cv,
                    const std::vector<double>& trueErrors) {
    Plot plot = plotAgainstComplexity(source, compared);
    plot.y.to = std::max(plot.y.to, 1.5 * cv.error[cv.minimum]);
    plot.y = showingMinimum(plot.y, cv.error[cv.minimum]);
    plot.curves = {{.style = {Role::CrossValidation},
                    .name = crossValidationName(),
                    .points = zipped(compared.values, cv.error),
                    .marked = !compared.isByLambda},
                   {.style = testResult(Style{Role::Truth}),
                    .name = tr("true error"),
                    .points = zipped(compared.values, trueErrors)}};
    const int best = leastErrorIndex(trueErrors);
    markPoint(plot, {Role::CrossValidation}, {compared.values[cv.minimum], cv.error[cv.minimum]},
              tr("CV’s choice"), Dots::Form::Ring);
    markPoint(plot, testResult(Style{Role::Truth}), {compared.values[best], trueErrors[best]},
              tr("true best"), Dots::Form::Ring);
    return plot;
}

QString choiceSentence(const Comparison& compared, const std::vector<double>& trueErrors, int choice,
                       int best) {
    if (choice == best) {
        return tr("Each fold takes a turn as the test set. From this one sample, cross-validation chooses %1, which is also the true best.")
            .arg(compared.nameOf(choice));
    }
    if (numberText(trueErrors[choice]) == numberText(trueErrors[best]) || trueErrors[choice] < 1e-18) {
        return tr("Each fold takes a turn as the test set. From this one sample, cross-validation chooses %1, which all but ties with the true best, %2.")
            .arg(compared.nameOf(choice), compared.nameOf(best));
    }
    return tr("Each fold takes a turn as the test set. From this one sample, cross-validation chooses %1, whose true error is %2. The true best is %3, with %4.")
        .arg(compared.nameOf(choice), numberText(trueErrors[choice]), compared.nameOf(best),
             numberText(trueErrors[best]));
}

Frame computeFolds(const Scene& scene, Context& context) {
    const CurveSource source(scene);
    const Comparison compared(scene);
    const Sample sample = generatedCurveSample(scene);
    const Folds folds = randomFolds(sample.target, scene[foldsKey], scene[seedKey]);
    const int fold = std::min(scene[foldKey], folds.count) - 1;
    const PolynomialCandidates model = chosenModel(scene);
    const std::vector<FoldFit> rounds = fitEachFold(sample, folds, model.degree, model.lambdas.front());
    const PolynomialSweep present = model.fit(sample, folds, context.stop);
    const PolynomialSweep sweep = compared.candidates.fit(sample, folds, context.stop);
    std::vector<double> trueErrors(sweep.fits.size());
    std::ranges::transform(sweep.fits, trueErrors.begin(),
                           [&](const Polynomial& fit) { return trueError(fit, source.truth, source.noise); });
    const int choice = sweep.cv.minimum;
    const int best = leastErrorIndex(trueErrors);
    const double error = present.cv.error.front();

    Frame frame;
    frame.sentence = choiceSentence(compared, trueErrors, choice, best);
    frame.figures = {
        {"fold", tr("Fold %1 of %2").arg(fold + 1).arg(folds.count),
         foldFitPlot(source, sample, rounds[fold])},
        {"choice", tr("Estimate and truth"), foldChoicePlot(source, compared, sweep.cv, trueErrors)},
        {"fold-errors", tr("Error on each fold"), foldErrorsPlot(source, rounds, fold, error)}};
    arrangeInColumns(frame.figures, {{0.54}, {0.46, {0.6, 0.4}}});
    frame.readouts = {
        {"fold_error", rounds[fold].error, tr("This fold"), Role::CrossValidation,
         tr("The mean squared error on the held-out points.")},
        {"cv_error", error, tr("CV error"), Role::CrossValidation,
         tr("The mean squared error over all the folds.")},
        testResult(
            Readout{"true_error", trueError(present.fits.front(), source.truth, source.noise),
                    tr("True error"), Role::Truth,
                    tr("What the fit to all the points will make on new ones. Only made-up data can tell.")}),
        {"cv_choice", compared.values[choice], tr("CV’s choice"), Role::CrossValidation,
         tr("The degree or λ of least cross-validated error.")},
        testResult(Readout{"true_best", compared.values[best], tr("True best"), Role::Truth,
                           tr("The degree or λ of least true error, on this sample.")}),
        {"choice_excess", trueErrors[choice] - trueErrors[best]}};
    frame.formulas = {
        {"bias-variance-folds", tr("= %1, over %2 folds").arg(numberText(error)).arg(folds.count)}};
    frame.controls[foldKey.id] = {.value = fold + 1.0, .stops = evenlySpaced(1, folds.count, folds.count)};
    noteLeaveOneOut(frame, scene, folds.count);
    frame.notices << tr(
        "A fold’s fit has fewer points, and extrapolates if an end is held out, so cross-validation is hard on supple models.");
    return frame;
}

} // namespace

View foldsView() {
    Setting folds = foldsSetting();
    folds.parameter.initial = 5.0;
    return {.id = "folds",
            .label = tr("Folds", "the view of cross-validation"),
            .settings = {truthKey, againstKey, degreeKey, lambdaKey, pointsKey,
                         Setting::integer(foldKey, tr("Fold held out"), 1)
                             .range(1, folds.parameter.maximum)
                             .input(Parameter::Input::Player)
                             .help(tr("The fold that is kept from the fit, to test it on.")),
                         noiseKey, folds, seedKey},
            .compute = computeFolds,
            .generatedRows = generatedCurveSample};
}

} // namespace sentei::labs::bias_variance_lab
