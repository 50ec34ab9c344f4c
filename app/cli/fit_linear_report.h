#pragma once

#include "app/labs/common/estimate_digits.h"
#include "core/linear/linear_problem.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sentei::app {

/// What `fit linear` found, and the two ways that it is printed.
struct LinearReport {
    std::vector<std::string> columnNames;
    Penalty penalty;
    double lambda = 0;
    LinearModel model;
    /// Of least squares. A penalised fit shows only what describes X: the VIFs and the condition number.
    RegressionTable table;
    /// With `--path`: a model for each falling λ and, for the lasso, the knots.
    std::vector<double> pathLambdas;
    std::vector<LinearModel> path;
    std::optional<std::vector<LassoKnot>> knots;
    bool converged = true;
    /// Of least squares' intervals.
    double level = 0.95;
    /// With `--diagnostics`: those of the rows used, and each one's number in the table, from 0.
    std::optional<RowDiagnostics> diagnostics;
    std::vector<int> rows;

    bool isLeastSquares() const { return lambda == 0; }

    QJsonObject json() const;
    QString text(const labs::EstimateDigits& digits) const;
};

} // namespace sentei::app
