#pragma once

#include "core/tree/tree.h"
#include "widgets/model/heat.h"
#include "widgets/model/plot.h"

namespace sentei::labs {

/// The numbers at the ends of the colours that `outcomeStyle` gives a regression tree.
ui::HeatKey outcomeKey(const Tree& tree, const QString& title);

/// An amount fills its region in full, so that one key reads both the regions and the points.
inline ui::Emphasis mapEmphasis(const ui::Style& outcome) {
    return ui::isAmount(outcome) ? ui::Emphasis::Strong : ui::Emphasis::Light;
}

} // namespace sentei::labs
