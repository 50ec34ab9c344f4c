#pragma once

#include "core/linear/penalty.h"
#include "core/linear/regression_table.h"

#include <QJsonObject>
#include <QStringList>

#include <string>
#include <vector>

// How the reports of linear models name and list their terms.

namespace sentei::app {

/// The intercept's key in JSON.
QString interceptTerm();

/// A file may hold a column called "sex=male" or "(intercept)". Repeats get a suffix, or JSON would lose one.
QStringList termNames(const std::vector<std::string>& columnNames);

/// {name: value}
QJsonObject termValuesJson(const QStringList& names, const std::vector<double>& values);

/// {lambda, intercept, coefficients}, of a `LinearModel` or a `LogisticModel`.
template <typename Model>
QJsonObject modelJson(const QStringList& names, double lambda, const Model& model) {
    return {{"lambda", lambda},
            {"intercept", model.intercept()},
            {"coefficients", termValuesJson(names, model.coefficients())}};
}

/// {name: one figure of its estimate}, from a `RegressionTable` or a `WaldTable`. The intercept has no VIF.
template <typename Estimates>
QJsonObject estimatesJson(const QStringList& names, const Estimates& table, double Estimate::* figure) {
    QJsonObject values;
    for (qsizetype column = 0; column < names.size(); ++column) {
        values[names[column]] = table.coefficients[column].*figure;
    }
    if (figure != &Estimate::vif) {
        values[interceptTerm()] = table.intercept.*figure;
    }
    return values;
}

/// "Lasso, λ = 12".
QString penaltyHeading(const Penalty& penalty, double lambda);

} // namespace sentei::app
