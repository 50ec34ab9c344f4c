#pragma once

#include "app/drills/kind.h"

namespace sentei::drills {

/// Questions on the sample's unpruned tree of depth 3. It is given as a table, which every format can carry.
std::vector<Kind> treeKindsOn(const Sample& sample, const QString& tableName);

} // namespace sentei::drills
