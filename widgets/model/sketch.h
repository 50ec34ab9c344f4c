#pragma once

#include "widgets/model/frame.h"

namespace sentei::ui {

/// Gives the frame's figures the contents of the sketch's that have the same ids. False, and nothing changes,
/// if the frame lacks any of them.
bool laySketchOver(Frame& frame, const std::vector<Figure>& sketch);

} // namespace sentei::ui
