#pragma once

#include "app/labs/kit/vocabulary.h"
#include "core/tree/tree.h"
#include "widgets/model/heat.h"
#include "widgets/model/plot.h"

namespace sentei::labs {

using ui::HeatKey;

/// The numbers at the ends of the colours that `outcomeStyle` gives a regression tree.
HeatKey outcomeKey(const Tree& tree, const QString& title);

/// An amount fills its region in full, so that one key reads both the regions and the points.
inline Emphasis mapEmphasis(const ui::Style& outcome) {
    return ui::isAmount(outcome) ? ui::Emphasis::Strong : ui::Emphasis::Light;
}

} // namespace sentei::labs
