#pragma once

#include "core/data/table.h"
#include "core/linear/intervals.h"

#include <QJsonObject>
#include <QString>

#include <optional>
#include <vector>

// How well a fitted model predicts, as every `fit` reports it.

namespace sentei::app {

/// With more classes than this, there are no probabilities and no confusion matrix.
inline constexpr std::size_t mostScoredClasses = 100;

/// What a model says of some rows.
struct Predictions {
    /// One a row: a number or a level of the target, or `gap` for no prediction.
    std::vector<double> values;
    /// By class, then by row. Empty for numbers.
    std::vector<std::vector<double>> probabilities;

    /// Each row's likeliest class, the first on a tie.
    static Predictions likeliest(std::vector<std::vector<double>> byClass);
};

/// `train` or `test`: `rmse` and `r2`, or `error`, `confusion` and, for two classes, `auc`.
QJsonObject scoresJson(const Column& target, const Predictions& predictions);

/// `test`, with `predictions` and any `probabilities`. `learnt` is the training rows' target.
QJsonObject testRowsJson(const Column& learnt, const std::optional<Column>& target,
                         const Predictions& predictions);

/// `test`, with `confidence_intervals` and `prediction_intervals` too.
QJsonObject withIntervals(QJsonObject test, const std::vector<Forecast>& forecasts);

/// The rows used, the scores and the confusion matrices among a fit's `results`.
QString scoresText(const QJsonObject& results);

/// A line for each row of `test`.
QString testRowsText(const QJsonObject& test);

} // namespace sentei::app
