#pragma once

#include <vector>

namespace sentei::ui {

struct TidyNode {
    int left = -1;
    int right = -1;
    double width = 0;
};

/// Each node's centre, after Reingold and Tilford: subtrees are pushed together until some level
/// touches, and a parent stands midway between its children. The leftmost edge is at 0.
/// Parents must come before their children.
std::vector<double> tidyCentres(const std::vector<TidyNode>& nodes);

} // namespace sentei::ui
