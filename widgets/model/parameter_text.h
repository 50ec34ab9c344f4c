#pragma once

#include "widgets/model/parameter.h"

namespace sentei::ui {

/// The value that `text` stands for; nothing if it is unreadable or out of range.
std::optional<Value> readValue(const Parameter& parameter, const QString& text);

/// Text that `readValue` reads back exactly.
QString valueText(const Value& value);

/// What the parameter takes: "a number from 0 to 1".
QString describeValues(const Parameter& parameter);

/// A sentence that says why `text` was refused, and what the parameter takes.
QString refusal(const Parameter& parameter, const QString& name, const QString& text);

} // namespace sentei::ui
