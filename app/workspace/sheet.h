#pragma once

#include "app/tables/dataset.h"
#include "widgets/model/frame.h"

#include <optional>

// What a Frame becomes for the sake of a painting.

namespace sentei::app {

/// The first plot that can be painted on, or null.
const ui::Plot* canvasIn(const ui::Frame& frame);

/// Whether it has so few rows, or classes, that any lab may refuse it.
bool isBarelyBegun(const Dataset& painting);
/// For a painting that the lab refuses: its points alone, in the places of the `earlier` Frame's figures,
/// under the reason. Nothing if it has no two columns to draw.
std::optional<ui::Frame> bareSheet(const ui::Frame& earlier, const Dataset& painting, const QString& reason);
bool isBareSheet(const ui::Frame& frame);

/// Gives a canvas the ranges of `sheet`, as far as they hold its points. What ran level or upright to the old
/// edges runs on to the new.
void holdAxes(ui::Plot& plot, const ui::Plot& sheet);
/// A canvas that is too small to paint on shares the room with the main figure alone.
void makeRoomToPaint(std::vector<ui::Figure>& figures);

} // namespace sentei::app
