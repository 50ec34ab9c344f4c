#pragma once

#include "widgets/model/plot.h"

#include <tuple>

namespace sentei::ui {

/// A plot's lists of marks. Code that has to consider every kind unpacks these by name, and so stops
/// compiling when there is a new one. This does too, when `Plot` gains a member.
auto marksOf(auto& plot) {
    auto& [x, y, equalAspect, axesHidden, regions, guides, segments, curves, dots, labels, marginLabels,
           topTicks, picker, backgroundHandle, backgroundMovable, heatKey, canvas] = plot;
    return std::tie(regions, guides, segments, curves, dots, labels, marginLabels);
}

} // namespace sentei::ui
