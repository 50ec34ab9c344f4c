#include "app/cli/fit_scores.h"

#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "core/data/class_scores.h"
#include "core/data/prediction_scores.h"

#include <QJsonArray>

#include <algorithm>
#include <utility>

namespace sentei::app {
namespace {

/// A terminal has room for a column for each of this many classes.
constexpr int mostPrintedClasses = 12;

QString classNameAt(const Column& target, std::size_t level) {
    return QString::fromStdString(target.levels[level]);
}

QJsonObject confusionJson(const Column& target, const std::vector<double>& predictions) {
    const std::vector<std::vector<int>> counts = confusionMatrix(target, predictions);
    QJsonObject byTruth;
    for (std::size_t truth = 0; truth < counts.size(); ++truth) {
        QJsonObject byPrediction;
        for (std::size_t predicted = 0; predicted < counts.size(); ++predicted) {
            byPrediction[classNameAt(target, predicted)] = counts[truth][predicted];
        }
        byTruth[classNameAt(target, truth)] = byPrediction;
    }
    return byTruth;
}

/// A test file's class that the model never saw is neither positive nor negative.
double aucOfLearntClasses(Column target, const std::vector<double>& probabilities) {
    std::ranges::replace_if(target.values, [](double level) { return level > 1; }, gap);
    return areaUnder(rocCurve(target, probabilities));
}

QJsonValue rowProbabilitiesJson(const Column& learnt, const Predictions& predictions, std::size_t row) {
    if (isGap(predictions.values[row])) {
        return QJsonValue::Null;
    }
    QJsonObject byClass;
    for (std::size_t level = 0; level < predictions.probabilities.size(); ++level) {
        byClass[classNameAt(learnt, level)] = predictions.probabilities[level][row];
    }
    return byClass;
}

QString confusionText(const QString& title, const QJsonObject& confusion) {
    const QStringList classes = confusion.keys();
    if (classes.isEmpty()) {
        return {};
    }
    if (classes.size() > mostPrintedClasses) {
        return u'\n' + title + u'\n' + App::tr("It is too wide to print; --json has it.") + u'\n';
    }
    QList<QStringList> rows{QStringList{App::tr("True class / predicted")} + classes};
    for (const QString& truth : classes) {
        QStringList row{truth};
        for (const QString& predicted : classes) {
            row << QString::number(confusion[truth][predicted].toInt());
        }
        rows << row;
    }
    return u'\n' + title + u'\n' + textTable(rows);
}

/// Those that get a column of probabilities.
QStringList printedClasses(const QJsonArray& probabilities) {
    for (const auto& row : probabilities) {
        if (row.isObject()) {
            return row.toObject().size() <= mostPrintedClasses ? row.toObject().keys() : QStringList();
        }
    }
    return {};
}

} // namespace

Predictions Predictions::likeliest(std::vector<std::vector<double>> byClass) {
    std::vector<double> levels(byClass.front().size());
    for (std::size_t row = 0; row < levels.size(); ++row) {
        const auto best = std::ranges::max_element(byClass, {}, [row](const auto& of) { return of[row]; });
        levels[row] = isGap((*best)[row]) ? gap : static_cast<double>(best - byClass.begin());
    }
    return {std::move(levels), std::move(byClass)};
}

QJsonObject scoresJson(const Column& target, const Predictions& predictions) {
    const PredictionScores scores = scorePredictions(target, predictions.values);
    if (!target.isCategory()) {
        return {{"rmse", scores.rmse}, {"r2", scores.rSquared}};
    }
    QJsonObject result{{"error", scores.errorRate}};
    if (target.levels.size() <= mostScoredClasses) {
        result["confusion"] = confusionJson(target, predictions.values);
    }
    if (predictions.probabilities.size() == 2) {
        result["auc"] = aucOfLearntClasses(target, predictions.probabilities[1]);
    }
    return result;
}

QJsonObject testRowsJson(const Column& learnt, const std::optional<Column>& target,
                         const Predictions& predictions) {
    QJsonObject test = target ? scoresJson(*target, predictions) : QJsonObject();
    QJsonArray values;
    QJsonArray probabilities;
    for (std::size_t row = 0; row < predictions.values.size(); ++row) {
        const double value = predictions.values[row];
        const bool isClass = learnt.isCategory() && !isGap(value);
        values.append(isClass ? QJsonValue(classNameAt(learnt, static_cast<std::size_t>(value))) : value);
        if (!predictions.probabilities.empty()) {
            probabilities.append(rowProbabilitiesJson(learnt, predictions, row));
        }
    }
    test["predictions"] = values;
    if (!predictions.probabilities.empty()) {
        test["probabilities"] = probabilities;
    }
    return test;
}

QJsonObject withIntervals(QJsonObject test, const std::vector<Forecast>& forecasts) {
    QJsonArray confidence;
    QJsonArray prediction;
    for (const Forecast& forecast : forecasts) {
        confidence.append(QJsonArray{forecast.confidence.low, forecast.confidence.high});
        prediction.append(QJsonArray{forecast.prediction.low, forecast.prediction.high});
    }
    test["confidence_intervals"] = confidence;
    test["prediction_intervals"] = prediction;
    return test;
}

QString scoresText(const QJsonObject& results) {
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
    add(App::tr("Training AUC"), train["auc"]);
    add(train["error"].isUndefined() ? App::tr("Cross-validated mean squared error")
                                     : App::tr("Cross-validated error rate"),
        cv["error"]);
    add(App::tr("Its standard error"), cv["se"]);
    add(App::tr("Test RMSE"), test["rmse"]);
    add(App::tr("Test R²"), test["r2"]);
    add(App::tr("Test error rate"), test["error"]);
    add(App::tr("Test AUC"), test["auc"]);
    add(App::tr("Seconds"), results["seconds"]);
    return textTable(rows) +
           confusionText(App::tr("Confusion matrix of the training rows"), train["confusion"].toObject()) +
           confusionText(App::tr("Confusion matrix of the test rows"), test["confusion"].toObject());
}

QString testRowsText(const QJsonObject& test) {
    const QJsonArray predictions = test["predictions"].toArray();
    const QJsonArray probabilities = test["probabilities"].toArray();
    const QStringList classes = printedClasses(probabilities);
    QList<QStringList> rows{{App::tr("Test row"), App::tr("Prediction")}};
    for (const QString& name : classes) {
        rows.first() << "p(" + name + u')';
    }
    std::vector<QJsonArray> intervals;
    if (test.contains("prediction_intervals")) {
        intervals = {test["confidence_intervals"].toArray(), test["prediction_intervals"].toArray()};
        rows.first() << App::tr("Mean, lower") << App::tr("Mean, upper") << App::tr("New row, lower")
                     << App::tr("New row, upper");
    }
    for (qsizetype index = 0; index < predictions.size(); ++index) {
        const QJsonValue value = predictions[index];
        QStringList row{QString::number(index + 1), value.toString(numberText(value.toDouble(gap)))};
        for (const QString& name : classes) {
            row << numberText(probabilities[index][name].toDouble(gap), 3);
        }
        for (const QJsonArray& ends : intervals) {
            row << numberText(ends[index][0].toDouble(gap)) << numberText(ends[index][1].toDouble(gap));
        }
        rows << row;
    }
    return textTable(rows, 0);
}

} // namespace sentei::app
