#include "app/cli/fit_job.h"

#include "app/cli/column_options.h"
#include "app/cli/fit_scores.h"
#include "app/cli/table_options.h"
#include "app/common/translation.h"
#include "app/tables/derived_columns.h"
#include "core/data/gap_filling.h"

#include <algorithm>

namespace sentei::app {
namespace {

ReadOptions optionsForTestFile(ReadOptions options, const DatasetPtr& training, const Selection& selection) {
    options.like = training;
    options.wantedNames = namesInNewRows(*training, selection.sample);
    // The names find the header, which may be on another line in this file.
    if (options.headerLine != 0) {
        options.headerLine.reset();
    }
    return options;
}

} // namespace

Command fitCommand(const QString& summary, const QList<QCommandLineOption>& options,
                   std::function<void(const Invocation&)> run) {
    const QList<QCommandLineOption> columns{
        {"target", App::tr("The column to predict."), "COL"},
        {"features", App::tr("The columns to predict it from (default: all usable ones)."), "A,B"}};
    const QList<QCommandLineOption> validation{
        {"test", App::tr("A table of new rows to predict."), "FILE"},
        {"folds", App::tr("Cross-validate with this many folds."), "K"},
        {"fold-column", App::tr("Cross-validate with the folds that this column names."), "COL"},
        {"seed", App::tr("The seed of every random choice (default: 1)."), "N"},
        {"timing", App::tr("Report the seconds spent on all but reading and printing.")}};
    return {.summary = summary,
            .argument = "FILE|NAME",
            .options = columns + ignoreAndCategoricalOptions() + options + validation + tableOptions(),
            .run = std::move(run)};
}

QCommandLineOption taskOption() {
    return {"task", App::tr("regression or classification (default: by the target's type)."), "TASK"};
}

Task taskOf(const Invocation& call) {
    return call
        .choice<Task>("task", {{"regression", Task::Regression}, {"classification", Task::Classification}})
        .value_or(Task::ByTarget);
}

QCommandLineOption linearGapsOption() {
    return {
        "missing",
        App::tr(
            "drop the rows with a gap, or fill it: a number with the training rows’ mean, and a category with a level of its own (default: drop)."),
        "HOW"};
}

LinearGaps linearGapsOf(const Invocation& call) {
    return call.choice<LinearGaps>("missing", {{"drop", LinearGaps::Drop}, {"fill", LinearGaps::Fill}})
        .value_or(LinearGaps::Drop);
}

FitJob::FitJob(const Invocation& call, Task task, RowsWithGaps rowsWithGaps)
    : call_(call), foldCount_(call.integer("folds", 2)), seed_(call.seed().value_or(1)) {
    if (foldCount_ && call.has("fold-column")) {
        throw UserError(App::tr("Give --folds or --fold-column, not both."));
    }
    const ReadOptions options = readOptionsOf(call);
    dataset_ = openWithNotices(call, call.argument(), options);
    selection_ = selectForFit(call, dataset_, task, rowsWithGaps);
    if (rowsWithGaps == RowsWithGaps::Drop) {
        checkCodedWidth(sample().features);
    }
    if (const std::optional<QString> path = call.text("test")) {
        const DatasetPtr table =
            openWithNotices(call, *path, optionsForTestFile(options, dataset_, selection_));
        test_ = matchNewRows(*table, *dataset_, sample());
        call.notices(test_->notices);
    }
    results_ = {{"target", dataset_->columnName(selection_.targetColumn)},
                {"rows", static_cast<int>(sample().rowCount())},
                {"rows_dropped", selection_.rowsDropped}};
    clock_.start();
}

FitJob::FitJob(const Invocation& call, Task task, LinearGaps gaps)
    : FitJob(call, task, gaps == LinearGaps::Fill ? RowsWithGaps::Keep : RowsWithGaps::Drop) {
    if (gaps == LinearGaps::Drop) {
        if (lacksRowsForGaps(dataset_->table.columns[selection_.targetColumn], {}, sample().rowCount())) {
            call.notice(App::tr("To keep the rows with a gap in a feature, give --missing fill."));
        }
        return;
    }
    const GapFilling filling(selection_.sample.features);
    call.notices(fillingNotices(selection_.sample.features));
    filled_ = filling.filled(selection_.sample);
    checkCodedWidth(filled_->features);
    if (test_) {
        call.notices(fillingNoticesOfTestRows(test_->features));
        call.notices(gapLevelNotices(selection_.sample.features, test_->features));
        test_->features = filling.filled(std::move(test_->features));
    }
}

bool FitJob::foldsRequested() const {
    return foldCount_ || !selection_.foldLabels.empty();
}

Folds FitJob::folds() const {
    if (!selection_.foldLabels.empty()) {
        Folds given = foldsFromLabels(selection_.foldLabels);
        if (given.count < 2) {
            throw UserError(App::tr("The fold column “%1” must name at least two folds.")
                                .arg(*call_.text("fold-column")));
        }
        return given;
    }
    const int rows = static_cast<int>(sample().rowCount());
    const int count = foldCount_.value_or(10);
    if (rows < 2) {
        throw UserError(App::tr("Cross-validation needs at least two rows."));
    }
    if (count > rows) {
        call_.notice(
            App::tr("There are more folds (%1) than rows (%2), so cross-validation is leave-one-out.")
                .arg(QString::number(count), QString::number(rows)));
    }
    return randomFolds(sample().target, count, seed_);
}

void FitJob::score(const Predictor& predict, const ClassProbabilities& probabilities) {
    const Column& target = sample().target;
    if (target.levels.size() > mostScoredClasses) {
        call_.notice(App::tr("With over %1 classes, there are no probabilities and no confusion matrix.")
                         .arg(mostScoredClasses));
    }
    const bool hasProbabilities =
        probabilities && target.isCategory() && target.levels.size() <= mostScoredClasses;
    const auto predictionsFor = [&](const Table& features) {
        return hasProbabilities ? Predictions::likeliest(probabilities(features))
                                : Predictions{predict(features)};
    };
    results_["train"] = scoresJson(target, predictionsFor(sample().features));
    if (!test_) {
        return;
    }
    const Predictions predictions = predictionsFor(test_->features);
    if (const auto unpredicted = std::ranges::count_if(predictions.values, isGap); unpredicted > 0) {
        call_.notice(
            App::tr("Test rows with no prediction, for a gap or an unseen level: %1.").arg(unpredicted));
    }
    results_["test"] = testRowsJson(target, test_->target, predictions);
}

void FitJob::setTestIntervals(const std::vector<Forecast>& forecasts) {
    results_["test"] = withIntervals(results_["test"].toObject(), forecasts);
}

void FitJob::setCrossValidation(double error, double standardError) {
    results_["cv"] = QJsonObject{{"error", error}, {"se", standardError}};
}

void FitJob::finish(const std::function<QJsonObject()>& json, const std::function<QString()>& text) const {
    QJsonObject results = results_;
    if (call_.has("timing")) {
        results["seconds"] = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    }
    if (call_.wantsJson()) {
        const QJsonObject model = json();
        for (auto entry = model.begin(); entry != model.end(); ++entry) {
            results[entry.key()] = entry.value();
        }
        call_.printJson(results);
        return;
    }
    call_.print(text());
    call_.print(u'\n' + scoresText(results));
    if (test_) {
        call_.print(u'\n' + testRowsText(results_["test"].toObject()));
    }
}

} // namespace sentei::app
