#pragma once

#include "app/labs/common/partition_figures.h"

#include <array>
#include <optional>

namespace sentei::labs {

/// For a plot of those features, with the target in place of a second (−1). Nothing if a feature holds
/// categories, among which a brush has no place.
std::optional<ui::Canvas> canvasOf(const Sample& sample, std::array<int, 2> columns);

/// `partitionPlot` of the data's own rows, on which the user may paint more.
Plot paintablePartition(const ShownTree& shown, const PartitionView& view);

/// For the tips of a lab with a canvas.
QString drawingTip();

} // namespace sentei::labs
