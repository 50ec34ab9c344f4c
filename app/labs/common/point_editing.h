#pragma once

#include "app/labs/common/table_choice.h"

namespace sentei::labs {

// Points that the user drags, adds and deletes. The data itself never changes: the edits are the
// parameters `placed` and `left_out`, laid over it.

/// The handles to give the dots and the plot's background.
inline const QString pointHandle = QStringLiteral("point");
inline const QString newPointHandle = QStringLiteral("new-point");

inline constexpr Key<std::vector<PlacedPoint>> placedKey{"placed"};
Setting placedSetting();

/// Moves and adds placed points among the training rows of a sample with one feature.
/// `rowCount` is that of the data; rows from there up are added ones.
void placePoints(const std::vector<PlacedPoint>& placed, int rowCount, SplitSample& sample);

/// A drag moves a point, a click on the background adds one, and a right click deletes one.
Changes editPoints(const Scene& scene, const Gesture& gesture, int rowCount);
/// The same, where the rows are those of the table, or else as many as `pointsKey` says.
Changes editDataPoints(const Scene& scene, const Gesture& gesture);

} // namespace sentei::labs
