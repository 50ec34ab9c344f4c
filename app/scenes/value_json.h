#pragma once

#include "widgets/model/frame.h"

class QJsonValue;

namespace sentei::app {

/// A placed point is {row, x, y}. An undefined or infinite number becomes null when it is written.
QJsonValue toJson(const ui::Value& value);
QJsonValue toJson(const ui::Readout& readout);

} // namespace sentei::app
