#include "app/cli/fit_job.h"

#include "app/cli/table_options.h"
#include "app/cli/text_table.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>

namespace sentei::app {
namespace {

/// {error}, or {rmse, r2}, over the rows that have both a target and a prediction.
QJsonObject scoresOf(const Column& target, const std::vector<double>& predictions) {
    // Squares of large targets overflow a double long before their root does.
    using Wide = long double;
    std::vector<std::size_t> rows;
    Wide sum = 0;
    Wide squaredError = 0;
    double mistakes = 0;
    double least = gap;
    double most = gap;
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        const double y = target.values[row];
        if (!isGap(y) && !isGap(predictions[row])) {
            rows.push_back(row);
            sum += y;
            squaredError += (Wide{y} - predictions[row]) * (Wide{y} - predictions[row]);
            mistakes += y == predictions[row] ? 0 : 1;
            least = std::fmin(least, y);
            most = std::fmax(most, y);
        }
    }
    const double count = rows.empty() ? gap : static_cast<double>(rows.size());
    if (target.isCategory()) {
        return {{"error", mistakes / count}};
    }
    Wide squaredSpread = 0;
    for (const std::size_t row : rows) {
        const Wide deviation = target.values[row] - sum / count;
        squaredSpread += deviation * deviation;
    }
    const bool varies = most - least > 2 * std::numeric_limits<double>::epsilon() * std::abs(most);
    return {{"rmse", static_cast<double>(std::sqrt(squaredError / count))},
            {"r2", varies ? static_cast<double>(1 - squaredError / squaredSpread) : gap}};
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
    QList<QStringList> rows;
    const auto add = [&](const QString& label, const QJsonValue& value) {
        if (!value.isUndefined()) {
            rows.append({label, numberText(value.toDouble(gap), value.toInteger(-1) < 0 ? 6 : 10)});
        }
    };
    const QJsonValue train = results["train"];
    const QJsonValue test = results["test"];
    const QJsonValue cv = results["cv"];
    add(FitJob::tr("Rows used"), results["rows"]);
    add(FitJob::tr("Rows dropped"), results["rows_dropped"]);
    add(FitJob::tr("Training RMSE"), train["rmse"]);
    add(FitJob::tr("Training R²"), train["r2"]);
    add(FitJob::tr("Training error rate"), train["error"]);
    add(train["error"].isUndefined() ? FitJob::tr("Cross-validated mean squared error")
                                     : FitJob::tr("Cross-validated error rate"),
        cv["error"]);
    add(FitJob::tr("Its standard error"), cv["se"]);
    add(FitJob::tr("Test RMSE"), test["rmse"]);
    add(FitJob::tr("Test R²"), test["r2"]);
    add(FitJob::tr("Test error rate"), test["error"]);
    add(FitJob::tr("Seconds"), results["seconds"]);
    return textTable(rows);
}

QString predictionsText(const QJsonArray& predictions) {
    QList<QStringList> rows{{FitJob::tr("Test row"), FitJob::tr("Prediction")}};
    for (const auto& value : predictions) {
        rows.append({QString::number(rows.size()), value.toString(numberText(value.toDouble(gap)))});
    }
    return textTable(rows, 0);
}

ReadOptions optionsForTestFile(ReadOptions options, const DatasetPtr& training, const Selection& selection) {
    options.like = training;
    options.wantedNames = QStringList(training->columnName(selection.targetColumn));
    for (const int column : selection.featureColumns) {
        options.wantedNames << training->columnName(column);
    }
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
        {"target", FitJob::tr("The column to predict."), "COL"},
        {"features", FitJob::tr("The columns to predict it from (default: all usable ones)."), "A,B"},
        {"ignore", FitJob::tr("Columns to leave out."), "A,B"},
        {"categorical", FitJob::tr("Columns to take as categories."), "A,B"}};
    const QList<QCommandLineOption> validation{
        {"test", FitJob::tr("A table of new rows to predict."), "FILE"},
        {"folds", FitJob::tr("Cross-validate with this many folds."), "K"},
        {"fold-column", FitJob::tr("Cross-validate with the folds that this column names."), "COL"},
        {"seed", FitJob::tr("The seed of every random choice (default: 1)."), "N"},
        {"timing", FitJob::tr("Report the seconds spent on all but reading and printing.")}};
    return {.summary = summary,
            .argument = "FILE|NAME",
            .options = columns + options + validation + tableOptions(),
            .run = std::move(run)};
}

FitJob::FitJob(const Invocation& call, Task task, RowsWithGaps rowsWithGaps)
    : call_(call), foldCount_(call.integer("folds", 2)), seed_(call.seed().value_or(1)) {
    if (foldCount_ && call.has("fold-column")) {
        throw UserError(tr("Give --folds or --fold-column, not both."));
    }
    const ReadOptions options = readOptionsOf(call);
    dataset_ = openWithNotices(call, call.argument(), options);
    selection_ = selectSample(*dataset_, {.target = call.text("target").value_or(QString()),
                                          .features = call.list("features"),
                                          .ignore = call.list("ignore"),
                                          .categorical = call.list("categorical"),
                                          .foldColumn = call.text("fold-column").value_or(QString()),
                                          .task = task,
                                          .rowsWithGaps = rowsWithGaps});
    call.notices(selection_.notices);
    if (rowsWithGaps == RowsWithGaps::Drop) {
        checkCodedWidth(sample().features);
    }
    if (const std::optional<QString> path = call.text("test")) {
        const DatasetPtr table =
            openWithNotices(call, *path, optionsForTestFile(options, dataset_, selection_));
        test_ = matchToSample(*table, sample());
        call.notices(test_->notices);
    }
    results_ = {{"rows", static_cast<int>(sample().rowCount())}, {"rows_dropped", selection_.rowsDropped}};
    clock_.start();
}

bool FitJob::foldsRequested() const {
    return foldCount_ || !selection_.foldLabels.empty();
}

Folds FitJob::folds() const {
    if (!selection_.foldLabels.empty()) {
        Folds given = foldsFromLabels(selection_.foldLabels);
        if (given.count < 2) {
            throw UserError(
                tr("The fold column “%1” must name at least two folds.").arg(*call_.text("fold-column")));
        }
        return given;
    }
    const int rows = static_cast<int>(sample().rowCount());
    const int count = foldCount_.value_or(10);
    if (rows < 2) {
        throw UserError(tr("Cross-validation needs at least two rows."));
    }
    if (count > rows) {
        call_.notice(tr("There are more folds (%1) than rows (%2), so cross-validation is leave-one-out.")
                         .arg(QString::number(count), QString::number(rows)));
    }
    return randomFolds(sample().target, count, seed_);
}

void FitJob::score(const Predictor& predict) {
    results_["train"] = scoresOf(sample().target, predict(sample().features));
    if (!test_) {
        return;
    }
    const std::vector<double> predictions = predict(test_->features);
    if (const auto unpredicted = std::ranges::count_if(predictions, isGap); unpredicted > 0) {
        call_.notice(tr("Test rows with no prediction, for a gap or an unseen level: %1.").arg(unpredicted));
    }
    QJsonObject test = test_->target ? scoresOf(*test_->target, predictions) : QJsonObject();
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
