#pragma once

#include "core/linear/logistic_problem.h"

#include <QJsonObject>
#include <QString>

#include <optional>
#include <vector>

namespace sentei::app {

/// What `fit logistic` prints of its model.
struct LogisticReport {
    const LogisticProblem& problem;
    const Column& target;
    Penalty penalty;
    double lambda = 0;
    LogisticModel model;
    /// Without a penalty.
    std::optional<WaldTable> tests;
    /// Where folds were used: the mean deviance of a held-out row at λ, and its standard error.
    std::optional<double> cvDeviance;
    double cvDevianceSe = gap;
    /// With `--path`.
    std::vector<double> pathLambdas;
    std::vector<LogisticModel> path;

    QJsonObject json() const;
    QString text() const;
};

} // namespace sentei::app
