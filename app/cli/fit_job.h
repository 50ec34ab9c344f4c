#pragma once

#include "app/cli/command.h"
#include "app/tables/linear_gaps.h"
#include "core/data/folds.h"
#include "core/linear/intervals.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <functional>

namespace sentei::app {

/// A `fit` command: its own options, then those that every fit and every table take.
Command fitCommand(const QString& summary, const QList<QCommandLineOption>& options,
                   std::function<void(const Invocation&)> run);

/// `--task`, for the models that do both regression and classification.
QCommandLineOption taskOption();
Task taskOf(const Invocation& call);

/// `--missing drop|fill`, for the linear models. Give `linearGapsOf(call)` to their `FitJob`.
QCommandLineOption linearGapsOption();
LinearGaps linearGapsOf(const Invocation& call);

/// What every `fit` does around its model. Read the model's own options first, so that a wrong flag
/// is refused before a large file is read:
///
///     FitJob job(call, Task::Regression, linearGapsOf(call));
///     const Model model = fit(job.sample());
///     job.score([&](const Table& features) { return predict(model, features); });
///     job.finish([&] { return modelJson(model); }, [&] { return modelText(model); });
class FitJob {
public:
    /// One value a row: a number or a level of the target, or `gap` for no prediction.
    using Predictor = std::function<std::vector<double>(const Table& features)>;
    /// By class, then by row.
    using ClassProbabilities = std::function<std::vector<std::vector<double>>(const Table& features)>;

    /// Reads the table and any `--test` file, prints their notices, and starts the clock.
    FitJob(const Invocation& call, Task task, RowsWithGaps rowsWithGaps);
    /// For a linear model. With `Fill`, `sample()` and the `--test` rows are filled from the training rows.
    FitJob(const Invocation& call, Task task, LinearGaps gaps);

    const Dataset& dataset() const { return *dataset_; }
    const Selection& selection() const { return selection_; }
    const Sample& sample() const { return filled_ ? *filled_ : selection_.sample; }
    /// Then `selection().sample` still has its gaps: cross-validate on that, and fill inside each fold.
    bool fillsGaps() const { return filled_.has_value(); }

    /// Whether `--folds` or `--fold-column` was given.
    bool foldsRequested() const;
    /// From `--fold-column`, or else `--folds` (10) and `--seed` (1). Call it once: it prints the
    /// leave-one-out notice. Throws `UserError` unless there are two folds or more.
    Folds folds() const;
    std::uint64_t seed() const { return seed_; }

    /// Fills in `train` and `test`, with a notice of test rows that got no prediction. A model that can
    /// classify gives `probabilities` too: where those are reported, the likeliest class is its prediction.
    void score(const Predictor& predict, const ClassProbabilities& probabilities = {});
    /// Null without `--test`.
    const Table* testFeatures() const { return test_ ? &test_->features : nullptr; }
    /// After `score`: adds to `test` the intervals of its rows.
    void setTestIntervals(const std::vector<Forecast>& forecasts);
    /// Fills in `cv`.
    void setCrossValidation(double error, double standardError);

    /// Stops the clock and prints the model's JSON keys or its text, with the shared results.
    void finish(const std::function<QJsonObject()>& json, const std::function<QString()>& text) const;

private:
    const Invocation& call_;
    std::optional<int> foldCount_;
    std::uint64_t seed_;
    DatasetPtr dataset_;
    Selection selection_;
    std::optional<Sample> filled_;
    std::optional<NewRows> test_;
    QJsonObject results_;
    QElapsedTimer clock_;
};

} // namespace sentei::app
