#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/logistic/scores.h"
#include "app/labs/logistic/two_classes.h"
#include "core/data/class_examples.h"
#include "core/data/moments.h"

#include <algorithm>
#include <array>

namespace sentei::labs::logistic_lab {
namespace {

constexpr Key<double> shareKey{"positive_share"};
constexpr std::array sharesOnCurves{0.5, 0.35, 0.2, 0.1, 0.05, 0.02, 0.01};

struct RareScores {
    /// Of the training rows, as near to the one asked for as the rows allow.
    double share = 0;
    ClassScores scores;
};

RareScores scoreWithRarePositives(const SplitSample& rows, double share, int seed,
                                  const std::stop_token& stop) {
    const Sample train = withRarePositives(rows.train, share, seed);
    return {mean(train.target.values),
            logisticScores(train, withRarePositives(rows.test, share, seed), stop)};
}

/// The accuracy of calling every row negative.
double accuracyOfAlwaysNo(const ClassScores& scores) {
    return scores.roc.front().outcomes.accuracy();
}

Plot measuresByRarityPlot(const std::vector<Staged<RareScores>>& fits, const RareScores& present,
                          double threshold) {
    const auto curve = [&](Style style, const QString& name, const auto& measure) {
        Curve drawn{.style = present.scores.result(style), .name = name};
        for (const Staged<RareScores>& fit : fits) {
            drawn.points.push_back({fit->share, measure(fit->scores)});
        }
        return drawn;
    };
    return {.x = {tr("share of positive rows, falling"),
                  0.55,
                  0.009,
                  Axis::Scale::Log,
                  1,
                  {{0.5, "50%"}, {0.2, "20%"}, {0.1, "10%"}, {0.05, "5%"}, {0.02, "2%"}, {0.01, "1%"}}},
            .y = {{}, -0.02, 1.02},
            .guides = {presentValue(present.share)},
            .curves = {curve({.role = Role::Neutral, .dashed = true}, tr("accuracy of “always no”"),
                             accuracyOfAlwaysNo),
                       curve({Role::Fit}, tr("accuracy"),
                             [&](const ClassScores& each) { return each.at(threshold).accuracy(); }),
                       curve({.role = Role::Category, .index = 1}, tr("recall"),
                             [&](const ClassScores& each) { return each.at(threshold).recall(); }),
                       curve({.role = Role::Category, .index = 2}, "AUC",
                             [](const ClassScores& each) { return each.auc; })},
            .picker = {shareKey.id}};
}

QString raritySentence(const ClassScores& scores, const Outcomes& outcomes) {
    if (isGap(scores.auc)) {
        return tr(
            "The scored rows lack one of the classes, so there is no ROC curve. Hold out a larger share.");
    }
    const double alwaysNo = accuracyOfAlwaysNo(scores);
    const bool misleads = outcomes.accuracy() >= 0.85 && outcomes.recall() <= 0.5;
    return (misleads
                ? tr("Accuracy misleads: %1 sounds good, but calling every row negative scores %2, and the model finds only %3 of the %4 positive rows.")
                : tr("Accuracy is %1, against %2 for calling every row negative. The model finds %3 of the %4 positive rows."))
        .arg(percentText(outcomes.accuracy()), percentText(alwaysNo), numberText(outcomes.truePositives),
             numberText(outcomes.positives()));
}

std::vector<Figure> figuresOfScores(const ClassScores& scores, double threshold) {
    return {{"scores", tr("Scores of logistic regression, by true class"), scoresPlot(scores, threshold)},
            confusionFigure(scores, scores.at(threshold))};
}

Frame frameOfRarity(const Scene& scene, const SplitSample& rows, const RareScores& present,
                    const std::vector<Staged<RareScores>>& fits) {
    const ClassScores& scores = present.scores;
    const double threshold = scene[thresholdKey];
    const Outcomes outcomes = scores.at(threshold);
    Frame frame{
        .sentence = raritySentence(scores, outcomes),
        .figures = figuresOfScores(scores, threshold),
        .readouts = outcomeReadouts(scores, outcomes),
        .formulas = {scores.result(Formula{
            "logistic-accuracy", shareValues(tr("accuracy"), outcomes.truePositives + outcomes.trueNegatives,
                                             outcomes.positives() + outcomes.negatives())})}};
    frame.figures.push_back(
        {"measures", tr("As the positives grow rare"), measuresByRarityPlot(fits, present, threshold)});
    frame.readouts.push_back(scores.result(Readout{"always_no_accuracy", accuracyOfAlwaysNo(scores)}));
    frame.readouts.push_back({"share", present.share});
    arrangeInColumns(frame.figures, {{0.5, {0.72, 0.28}}, {0.5}});
    rows.describeIn(frame);
    if (scene.table) {
        const double own = mean(rows.train.target.values);
        frame.notices.append((
            present.share < own
                ? tr("“%1” is %2 of the training rows. Positive rows are dropped at random, which leaves %3.")
                      .arg(className(scores.target, 1), percentText(own), percentText(present.share))
                : tr("“%1” is %2 of the training rows, and none is dropped.")
                      .arg(className(scores.target, 1), percentText(own))));
    }
    frame.notices << scores.notices;
    return frame;
}

Frame computeRare(const Scene& scene, Context& context) {
    const auto rows =
        context.stage<rowsForLogistic>(classRows(scene, context, {0.8, 0.6}, 10'000), 10'000, scene[seedKey]);
    const auto fitAt = [&](double share) {
        return context.stage<scoreWithRarePositives>(rows, share, scene[seedKey]);
    };
    const auto firstFits = [&](int count) {
        std::vector<Staged<RareScores>> fits(count);
        std::transform(sharesOnCurves.begin(), sharesOnCurves.begin() + count, fits.begin(), fitAt);
        return fits;
    };
    const auto present = fitAt(scene[shareKey]);
    return context.finish(
        {.sketch = [&] { return figuresOfScores(present->scores, scene[thresholdKey]); },
         .lastStep = static_cast<int>(sharesOnCurves.size()),
         .advanceTo = firstFits,
         .draw = [&](int count) { return frameOfRarity(scene, rows, present, firstFits(count)); }});
}

} // namespace

View rareView() {
    return {
        .id = "rare",
        .label = tr("Rare classes"),
        .tables = Tables::AnyTarget,
        .settings =
            {targetKey, featuresKey, positiveKey,
             Setting::number(shareKey, tr("Share of positive rows"), 0.05)
                 .logRange(0.01, 0.5)
                 .help(tr(
                     "Positive rows are dropped at random, among the training and the held-out rows alike, until they are this rare.")),
             thresholdKey, distanceKey, seedKey, holdoutKey, leftOutKey},
        .compute = computeRare};
}

} // namespace sentei::labs::logistic_lab
