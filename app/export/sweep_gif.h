#pragma once

#include "app/export/live_grid.h"
#include "app/export/picture.h"
#include "app/scenes/deck.h"

namespace sentei::app {

constexpr QSize usualGifSize(1120, 630);

bool isGifPath(const QString& path);

/// A GIF that loops through one control's positions, with the control's value beside the title. `control` is
/// as in `LiveRequest`, or empty for the slide's main one. An empty `figure` is the whole slide. It draws
/// with widgets, so it belongs to the GUI thread. Throws `UserError` and `Cancelled`.
QByteArray sweepGif(const Slide& slide, const QString& control, const QString& figure, QSize size,
                    ExportJob& job);

} // namespace sentei::app
