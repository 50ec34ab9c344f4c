#pragma once

#include "app/export/picture.h"
#include "app/labs/kit/context.h"
#include "app/scenes/deck.h"

namespace sentei::app {

/// The slide as the class sees it once its figures are all up, given its scene's frame. A slide of text needs
/// none. `place` is shown beside the title.
Picture slidePicture(const Slide& slide, const ui::Frame& frame, const QString& place = {});

/// Adds the curves that the slide has pinned, which it computes.
ui::Frame withPinnedCurves(ui::Frame frame, const Slide& slide, labs::Context& context);

} // namespace sentei::app
