#pragma once

#include "app/labs/kit/lab.h"
#include "app/scenes/json_node.h"

namespace sentei::app {

/// A placed point is {row, x, y}. An undefined or infinite number becomes null when it is written.
QJsonValue toJson(const ui::Value& value);
QJsonValue toJson(const ui::Readout& readout);

/// An object of the lab's parameters by id, each within its range.
std::map<QString, ui::Value> valuesIn(const JsonNode& node, const labs::Lab& lab);

/// The lab that the node names.
const labs::Lab& labIn(const JsonNode& node, const std::vector<labs::Lab>& all);

} // namespace sentei::app
