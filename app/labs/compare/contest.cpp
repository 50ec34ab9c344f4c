#include "app/labs/compare/contest.h"

#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/tables/comparison_wording.h"
#include "app/tables/levels.h"
#include "core/compare/stepped_truth.h"
#include "core/data/sample_parts.h"

#include <algorithm>
#include <utility>

namespace sentei::labs::compare_lab {
namespace {

/// The linear models are fitted hundreds of times, and each level would be a column of theirs.
void leaveOutWideCategories(SplitSample& rows) {
    constexpr int mostLevels = 50;
    std::vector<int> kept;
    QStringList leftOut;
    for (int index = 0; index < std::ssize(rows.train.features.columns); ++index) {
        if (std::ssize(rows.train.features.columns[index].levels) > mostLevels) {
            leftOut << featureName(rows.train.features, index);
        } else {
            kept.push_back(index);
        }
    }
    if (leftOut.isEmpty() || kept.empty()) {
        return;
    }
    rows.train = takeFeatures(rows.train, kept);
    rows.test = takeFeatures(rows.test, kept);
    rows.notices.prepend(
        tr("This lab leaves out categories of over %1 levels: %2. The command sentei compare takes them.")
            .arg(QString::number(mostLevels), app::namesOfAFew(leftOut)));
}

void sampleLargeTable(SplitSample& rows, int seed) {
    constexpr int mostCells = 300'000;
    int width = 0;
    for (const Column& feature : rows.train.features.columns) {
        width += std::max(static_cast<int>(feature.levels.size()) - 1, 1);
    }
    const int mostRows = std::clamp(mostCells / width / 100 * 100, 200, 5000);
    if (std::cmp_greater(std::max(rows.trainRows.size(), rows.testRows.size()), mostRows)) {
        rows.notices.prepend(
            tr("This lab draws at most %1 of these rows at random to compare on, and as many to test on. The command sentei compare uses them all.")
                .arg(numberText(mostRows)));
        rows.keepFirstRows(mostRows, seed);
    }
}

Contest contestOn(SplitSample rows, int folds, const TuningOptions& tuning) {
    app::checkComparable(rows.train);
    rows.notices = app::comparisonNotices(rows.train) + rows.notices;
    Contest contest{.folds = rows.folds(folds, static_cast<int>(tuning.seed)),
                    .models = modelsFor(rows.train.target),
                    .tuning = tuning};
    contest.rows = std::move(rows);
    return contest;
}

Contest contestOnTable(const TableChoice& choice, Task task, int folds, const TuningOptions& tuning) {
    SplitSample rows = treeRowsOfTable(choice, task, RowsWithGaps::Keep);
    leaveOutWideCategories(rows);
    sampleLargeTable(rows, static_cast<int>(tuning.seed));
    return contestOn(std::move(rows), folds, tuning);
}

Contest contestOnTruth(const Truth& truth, const RowChoice& rows, int folds, const TuningOptions& tuning) {
    Contest contest = contestOn(
        splitGenerated(steppedSample(truth.stepped, truth.signal, truth.generator), rows), folds, tuning);
    contest.truth = truth;
    return contest;
}

Contest roughened(Contest contest) {
    contest.tuning.trees = std::min(contest.tuning.trees, 10);
    contest.tuning.rate = 0.5;
    contest.isRough = true;
    return contest;
}

TuningOptions tuningOf(const Scene& scene) {
    return {scene[treesKey], static_cast<std::uint64_t>(scene[seedKey])};
}

void addMeans(Frame& frame, const QString& id, const QString& errorsId, const std::vector<FoldMean>& means) {
    std::vector<double> values;
    std::vector<double> errors;
    for (const FoldMean& each : means) {
        values.push_back(each.mean);
        errors.push_back(each.standardError);
    }
    frame.readouts.push_back({id, values});
    frame.readouts.push_back({errorsId, errors});
}

} // namespace

Truth Truth::of(const Scene& scene) {
    const bool isNoise = scene[generatedKey] == Generated::Noise;
    return {isNoise ? 0 : scene[steppedKey], isNoise ? 0.0 : 1.0, generatorOptionsOf(scene)};
}

Sample generatedRows(const Scene& scene) {
    const Truth truth = Truth::of(scene);
    return steppedSample(truth.stepped, truth.signal, truth.generator);
}

Staged<Contest> generatedContest(const Scene& scene, Context& context, const Truth& truth) {
    return context.stage<contestOnTruth>(truth, RowChoice::of(scene), scene[foldsKey], tuningOf(scene));
}

Staged<Contest> contestOf(const Scene& scene, Context& context) {
    return hasTable(scene) ? context.stage<contestOnTable>(TableChoice::ofFeatures(scene), scene[taskKey],
                                                           scene[foldsKey], tuningOf(scene))
                           : generatedContest(scene, context, Truth::of(scene));
}

FoldScore scoreStep(const Contest& contest, int step, const std::stop_token& stop) {
    return scoreOnFold(contest.models[step % contest.modelCount()], contest.rows.train,
                       contest.folds.split(step / contest.modelCount()), contest.tuning, stop);
}

ModelPtr fitToAllRows(const Contest& contest, int model, const std::stop_token& stop) {
    return fitTuned(contest.models[model], contest.rows.train, contest.tuning, stop);
}

Study::Study(const Staged<Contest>& contest, Context& context)
    : contest_(contest), scores_(context.lasting<Trials<scoreStep>>(contest)),
      finals_(context.lasting<Trials<fitToAllRows>>(contest)) {}

void Study::runTo(int step, int finals, const std::stop_token& stop) const {
    finals_->runTo(std::min(step, finals), stop);
    scores_->runTo(step - finals, stop);
}

SlowWork Study::work(bool wantsFinalModels, Context& context, std::function<Frame()> draw,
                     std::function<std::vector<Figure>(const Study&)> sketch) const {
    const int finals = wantsFinalModels ? contest_->modelCount() : 0;
    // Generated data is quick to fit, and a drag should not show only some of the models.
    SlowWork slow{.firstStep = contest_->truth ? contest_->modelCount() : 1,
                  .lastStep = finals + scoreCount(),
                  .stepsTaken = finals_->done() < finals ? finals_->done() : finals + scores_->done(),
                  .advanceTo = [this, finals, stop = context.stop](int step) { runTo(step, finals, stop); },
                  .draw = [draw = std::move(draw)](int /*step*/) { return draw(); }};
    if (contest_->truth && slow.stepsTaken < slow.firstStep) {
        slow.sketch = [this, finals, &context, sketch = std::move(sketch)] {
            const Study rough(context.stage<roughened>(contest_), context);
            rough.runTo(contest_->modelCount(), finals, context.stop);
            return sketch(rough);
        };
    }
    return slow;
}

QString Study::progressSentence() const {
    return tr("Every model is being tuned and scored on the same folds: %1 of %2 are done.")
        .arg(scores_->done() / contest_->modelCount())
        .arg(contest_->folds.count);
}

void Study::describeIn(Frame& frame, const Scene& scene) const {
    const Contest& contest = contest_;
    contest.rows.describeIn(frame);
    noteLeaveOneOut(frame, scene, contest.folds.count);
    frame.notices << app::convergenceNotices(contest.models, scores());

    const Ranking ranked = ranking();
    const bool isDone = isRanked();
    const QString notYet = tr("The folds are not all done yet.");
    const ModelKind best = contest.models[ranked.best];
    const auto contenders = static_cast<double>(ranked.contenders().size());
    QStringList ids;
    std::ranges::transform(contest.models, std::back_inserter(ids), app::modelId);
    const QStringList families{"neither", "linear", "trees"};
    frame.readouts.insert(
        frame.readouts.end(),
        {{"best_name",
          isDone ? app::modelName(best) : numberText(gap),
          {},
          Role::Fit,
          tr("The model of least cross-validated error. It need not be a clear winner.")},
         {"best_error",
          isDone ? ranked.errors[ranked.best].mean : gap,
          {},
          Role::CrossValidation,
          isDone ? tr("The least of several errors, and so a little optimistic.") : notYet,
          contest.isRate()},
         {"contenders",
          isDone ? contenders : gap,
          {},
          Role::Neutral,
          isDone ? tr("The best model, and those whose paired gap from it is within two standard errors.")
                 : notYet},
         {"best", app::modelId(best)},
         {"leading_family", families.at(static_cast<int>(app::leadingFamily(contest.models, ranked)))},
         {"beat_constant",
          static_cast<double>(std::ranges::count_if(ranked.gainsOverFirst, &FoldMean::isClear))},
         {"models", ids.join(u',')}});
    addMeans(frame, "errors", "error_ses", ranked.errors);
    addMeans(frame, "gaps", "gap_ses", ranked.gapsFromBest);
    addMeans(frame, "gains", "gain_ses", ranked.gainsOverFirst);
}

} // namespace sentei::labs::compare_lab
