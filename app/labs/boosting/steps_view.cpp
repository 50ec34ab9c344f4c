#include "app/labs/boosting/boosted_fit.h"
#include "app/labs/boosting/figures.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/canvas.h"
#include "app/labs/common/settings.h"

#include <algorithm>

namespace sentei::labs::boosting_lab {
namespace {

QString residualsTitle(const BoostedFit& fit) {
    const std::vector<std::string>& classes = fit.data->train.target.levels;
    return classes.size() < 2
               ? tr("The residuals, y − f")
               : tr("The residuals, y − p(%1)")
                     .arg(QString::fromStdString(classes[classes.size() == 2 ? 1 : fit.shownScore()]));
}

QString stepSentence(const BoostedFit& fit, const BoostingRecord& record, const std::vector<double>& train,
                     int round) {
    const auto text = [&](double value) { return fit.errorText(value); };
    const QString rate = numberText(fit.rate);
    if (round == 0 || !fit.data->hasTestRows()) {
        return tr("Boosting starts from the best constant. Each round fits a tree to the residuals, which are what the fit still misses, and adds %1 times that tree.")
            .arg(rate);
    }
    const double least = record.bestError();
    const double error = record.testErrors[round];
    const QString bestRound = numberText(record.bestRound);
    if (!fit.data->isClearlyWorse(record.testErrors.front(), least)) {
        return tr("No round does clearly better than the constant that boosting starts from. Its test error is %1, and that after round %2 is %3.")
            .arg(text(record.testErrors.front()), numberText(round), text(error));
    }
    if (!fit.data->isClearlyWorse(error, least)) {
        return (fit.data->isClearlyWorse(record.testErrors.back(), least)
                    ? tr("In hindsight, a good place to stop: the test error is at or near its least, %1 at round %2, and by round %3 it rises to %4.")
                    : tr("The test error is at or near its least, which in hindsight is %1 at round %2. At round %3, the last tried, it is %4."))
            .arg(text(least), bestRound, QString::number(record.sizes.size()),
                 text(record.testErrors.back()));
    }
    if (round < record.bestRound) {
        return tr("The residuals still hold a pattern, and each round adds %1 times a tree fitted to them. The test error will fall to %2 by round %3, the best in hindsight.")
            .arg(rate, text(least), bestRound);
    }
    const double trainAtBest = train[record.bestRound];
    return train[round] < trainAtBest && text(train[round]) != text(trainAtBest)
               ? tr("Overfitting: since round %1, the best in hindsight, the training error has fallen from %2 to %3, but the test error has risen from %4 to %5.")
                     .arg(bestRound, text(trainAtBest), text(train[round]), text(least), text(error))
               : tr("Since round %1, the best in hindsight, the test error has risen from %2 to %3. The training error was %4, and is now %5.")
                     .arg(bestRound, text(least), text(error), text(trainAtBest), text(train[round]));
}

Frame stepsFrame(const BoostedFit& fit, const MapPlane& plane, int reached, const std::stop_token& stop) {
    const bool rates = fit.data->isClassification();
    const BoostingRecord record = recordOf(*fit.grown, fit.leaves, reached, stop);
    const int round = fit.shownRound(record);
    fit.grown->growTo(round + 1, stop); // For the next tree.
    const Boosting& model = fit.grown->model();
    const Tree& tree = model.tree(round, fit.shownScore());
    const Subtree whole(tree);
    const Sample residuals{fit.data->train.features,
                           {tr("residual").toStdString(), model.residuals(round, stop)[fit.shownScore()]}};
    const ShownTree next{tree, whole, residuals};
    const Extent atFirst = Extent().add(model.residuals(0)[fit.shownScore()]);
    const std::vector<double> fitted = fit.data->root.classCount == 2
                                           ? model.probabilities(plane.cases, round, stop).back()
                                           : model.predict(plane.cases, round, stop);
    const std::vector<double> train = fit.grown->trainErrors(reached + 1, stop);
    Plot errors = roundPickerPlot({{{Role::Test}, testName(), record}}, rates, round);
    errors.curves.insert(errors.curves.begin(),
                         {.style = {Role::Train}, .name = trainName(), .points = countedFrom(0, train)});
    errors.y = ensembleErrorAxis(rates, Extent().add(0).add(train).add(record.testErrors));

    Plot map = predictionMap(plane, fit.data->root, fitted);
    map.canvas = canvasOf(fit.data->train, plane.view.columns);

    Frame frame = frameOf(fit, record);
    frame.sentence = stepSentence(fit, record, train, round);
    frame.figures = {
        {"fit", tr("The fit after round %1").arg(round), map},
        {"residuals", residualsTitle(fit), residualsPlot(next, plane, std::max(-atFirst.low, atFirst.high))},
        {"errors", tr("Error by round"), errors},
        {"tree", tr("The next tree, fitted to the residuals"), treeDiagram(next)}};
    arrangeInRows(frame.figures, {{0.52, {1, 1}}, {0.48, {1, 1}}});
    frame.readouts.insert(frame.readouts.begin(),
                          errorReadout("train_error", train[round],
                                       rates ? tr("Train error") : tr("Train MSE"), Role::Train, rates));
    plane.describeIn(frame);
    return frame;
}

Frame computeSteps(const Scene& scene, Context& context) {
    const BoostedFit fit(scene, context);
    const auto plane = mapPlane(scene, context, fit.data);
    return context.finish(growthOf(std::vector{fit.grown}, mostRounds, context.stop, [&](int reached) {
        return stepsFrame(fit, *plane, reached, context.stop);
    }));
}

} // namespace

View stepsView() {
    return {.id = "steps",
            .label = tr("Steps"),
            .tables = Tables::AnyTarget,
            .settings = {dataKey, targetKey, featuresKey, roundsKey, leavesKey, rateKey, noiseKey, seedKey,
                         minLeafKey, taskKey, pointsKey, holdoutKey, mapAcrossSetting(), mapUpSetting(),
                         leftOutKey},
            .compute = computeSteps,
            .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::boosting_lab
