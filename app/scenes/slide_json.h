#pragma once

#include "app/labs/kit/lab.h"
#include "app/scenes/deck.h"
#include "app/scenes/json_node.h"

#include <QJsonObject>

namespace sentei::app {

/// One item of a deck's `scenes`.
Slide slideIn(const JsonNode& node, const std::vector<labs::Lab>& all, const std::vector<DatasetPtr>& tables);

/// All but its `table`, which is a place in the deck's list.
QJsonObject toJson(const Slide& slide);

} // namespace sentei::app
