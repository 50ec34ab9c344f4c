#pragma once

#include "widgets/model/plot.h"

#include <optional>

// For an axis of days since 1970-01-01.

namespace sentei::ui {

/// About `most` at most, on round years, months, days or times. None outside the years 1 to 9999.
std::vector<Tick> dateTicks(double low, double high, int most);

/// "2030-01-05", with the time unless it is midnight.
QString momentText(double days);
/// The reverse, also with slashes or without leading zeros.
std::optional<double> readMoment(const QString& text);

} // namespace sentei::ui
