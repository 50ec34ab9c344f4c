#pragma once

#include "core/linear/penalty.h"

#include <QJsonObject>
#include <QStringList>

#include <string>
#include <vector>

// How the reports of linear models name their terms.

namespace sentei::app {

/// The intercept's key in JSON.
QString interceptTerm();

/// A file may hold a column called "sex=male" or "(intercept)". Repeats get a suffix, or JSON would lose one.
QStringList termNames(const std::vector<std::string>& columnNames);

/// {name: value}
QJsonObject termValuesJson(const QStringList& names, const std::vector<double>& values);

/// "Lasso, λ = 12".
QString penaltyHeading(const Penalty& penalty, double lambda);

} // namespace sentei::app
