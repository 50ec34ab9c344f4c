#include "app/cli/fit_job.h"

#include "app/cli/column_options.h"
#include "app/cli/table_options.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/tables/derived_columns.h"
#include "core/data/gap_filling.h"
#include "core/data/prediction_scores.h"

#include <QJsonArray>

#include <algorithm>

namespace sentei::app {
namespace {

QJsonObject scoresJson(const Column& target, const std::vector<double>& predictions) {
    const PredictionScores scores = scorePredictions(target, predictions);
    return target.isCategory() ? QJsonObject{{"error", scores.errorRate}}
                               : QJsonObject{{"rmse", scores.rmse}, {"r2", scores.rSquared}};
}

QJsonArray predictionsJson(const Column& target, const std::vector<double>& predictions) {
    QJsonArray list;
    for (const double value : predictions) {
        if (target.isCategory() && !isGap(value)) {
            list.append(QString::fromStdString(target.levels[static_cast<int>(value)]));
        } else {
            list.append(value);
        }
    }
    return list;
}

QString sharedResultsText(const QJsonObject& results) {
    QList<QStringList> rows{{App::tr("Target"), results["target"].toString()}};
    const auto add = [&](const QString& label, const QJsonValue& value) {
        if (!value.isUndefined()) {
            rows.append({label, numberText(value.toDouble(gap), value.toInteger(-1) < 0 ? 6 : 10)});
        }
    };
    const QJsonValue train = results["train"];
    const QJsonValue test = results["test"];
    const QJsonValue cv = results["cv"];
    add(App::tr("Rows used"), results["rows"]);
    add(App::tr("Rows dropped"), results["rows_dropped"]);
    add(App::tr("Training RMSE"), train["rmse"]);
    add(App::tr("Training R²"), train["r2"]);
    add(App::tr("Training error rate"), train["error"]);
    add(train["error"].isUndefined() ? App::tr("Cross-validated mean squared error")
                                     : App::tr("Cross-validated error rate"),
        cv["error"]);
    add(App::tr("Its standard error"), cv["se"]);
    add(App::tr("Test RMSE"), test["rmse"]);
    add(App::tr("Test R²"), test["r2"]);
    add(App::tr("Test error rate"), test["error"]);
    add(App::tr("Seconds"), results["seconds"]);
    return textTable(rows);
}

QString predictionsText(const QJsonArray& predictions) {
    QList<QStringList> rows{{App::tr("Test row"), App::tr("Prediction")}};
    for (const auto& value : predictions) {
        rows.append({QString::number(rows.size()), value.toString(numberText(value.toDouble(gap)))});
    }
    return textTable(rows, 0);
}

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

void FitJob::score(const Predictor& predict) {
    results_["train"] = scoresJson(sample().target, predict(sample().features));
    if (!test_) {
        return;
    }
    const std::vector<double> predictions = predict(test_->features);
    if (const auto unpredicted = std::ranges::count_if(predictions, isGap); unpredicted > 0) {
        call_.notice(
            App::tr("Test rows with no prediction, for a gap or an unseen level: %1.").arg(unpredicted));
    }
    QJsonObject test = test_->target ? scoresJson(*test_->target, predictions) : QJsonObject();
    test["predictions"] = predictionsJson(sample().target, predictions);
    results_["test"] = test;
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
    call_.print(u'\n' + sharedResultsText(results));
    if (test_) {
        call_.print(u'\n' + predictionsText(results_["test"]["predictions"].toArray()));
    }
}

} // namespace sentei::app
