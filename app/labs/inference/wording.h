#pragma once

#include "app/labs/inference/lab.h"
#include "core/linear/intervals.h"

namespace sentei::labs::inference_lab {

// The numbers, tables and reasons that several views give.

/// One meaning has one colour in all the views.
inline constexpr Role confidenceRole = Role::Fit;
inline constexpr Role predictionRole = Role::Rival;

/// Enough digits for its ends to show its width to two.
int digitsOf(const Interval& interval);
/// "[1.2, 3.4]", or "—".
QString intervalText(const Interval& interval);
std::vector<double> endsOf(const Interval& interval);
/// "p = 0.012", with the digits that tell it from 1 − level.
QString pClause(double p, double level);

/// `pattern` with the operands and then `work` of them, as `workingTexts` prints them. Empty if that is
/// undefined.
QString workingLine(QString pattern, const std::vector<double>& operands,
                    const std::function<double(const std::vector<double>&)>& work);
/// ŷ ± t·s√(1 + h) for a new row, or else ŷ ± t·s√h.
Formula marginFormula(const RegressionTable& table, const Forecast& forecast, double level, bool isOfNewRow);

/// Why the fit has no intervals or tests; empty if it has.
QString whyUntestable(const RegressionTable& table);
/// What the intervals and tests of a table take on trust, and which of its rows they go without.
QStringList tableNotices(const SplitSample& sample);

/// All the figures of the table, by id. None has a label.
std::vector<Readout> tableReadouts(const RegressionTable& table, double level);
/// `prediction`, `leverage`, `confidence_interval` and `prediction_interval`. None has a label.
std::vector<Readout> forecastReadouts(const Forecast& forecast);
/// The share of the held-out rows that lie in their prediction intervals.
Readout testCoverage(const std::vector<Forecast>& forecasts, const Column& target);

Link termLink(int column);
/// A row for the intercept and for each coded column: its estimate, with `isFull` its test, and its interval.
Grid coefficientGrid(const std::vector<std::string>& names, const RegressionTable& table, double level,
                     bool isFull);
Grid anovaGrid(const RegressionTable& table);

} // namespace sentei::labs::inference_lab
