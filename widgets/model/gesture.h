#pragma once

#include "widgets/model/style.h"
#include "widgets/model/value.h"

namespace sentei::ui {

/// Something that the user did to a figure, in the figure's own coordinates.
struct Gesture {
    enum class Kind { Click, Drag, Remove, Inspect };

    Kind kind = Kind::Click;
    /// The `handle` of the mark.
    QString handle;
    /// Which of the mark's points, and what that stands for.
    int index = -1;
    Link link;
    Xy at;
    /// How far a drag has moved since its last gesture.
    Xy moved;
};

} // namespace sentei::ui
