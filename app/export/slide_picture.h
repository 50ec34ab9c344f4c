#pragma once

#include "app/export/picture.h"
#include "app/labs/kit/context.h"
#include "app/scenes/deck.h"

namespace sentei::app {

/// The slide as the class sees it once its figures are all up, given its scene's frame. A slide of text needs
/// none. `place` is shown beside the title.
Picture slidePicture(const Slide& slide, const ui::Frame& frame, const QString& place = {});

/// The same for students, who also do not get the figures that are still to be revealed while the answer is
/// hidden.
Picture studentsPicture(const Slide& slide, const ui::Frame& frame, const QString& place = {});

/// The ids of the slide's sweep and its chosen controls, as far as they can be live; or, if it has chosen
/// none, the lab's main control.
QStringList liveControlsOf(const Slide& slide, const ui::Frame& frame);

/// Adds the curves that the slide has pinned, which it computes.
ui::Frame withPinnedCurves(ui::Frame frame, const Slide& slide, labs::Context& context);

} // namespace sentei::app
