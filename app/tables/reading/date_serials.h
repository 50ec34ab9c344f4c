#pragma once

#include "core/data/table.h"

#include <QString>

namespace sentei::app {

/// A notice where both the name and the numbers suggest a spreadsheet's dates, saved as its count of days.
/// Otherwise empty.
QString dateSerialNotice(const Column& numbers);

} // namespace sentei::app
