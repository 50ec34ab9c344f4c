#pragma once

#include "app/tables/painting.h"
#include "widgets/model/plot.h"

#include <optional>

namespace sentei::app {

class Session;

/// What a stroke on that canvas of the session's Frame starts from: the open painting, or else a new one of
/// the rows that have a dot there, in its two columns and the target. Points lie where they were dragged to.
/// Nothing if the canvas is not of the session's data.
std::optional<Painting> paintingShownOn(const ui::Plot& plot, const Session& session);

} // namespace sentei::app
