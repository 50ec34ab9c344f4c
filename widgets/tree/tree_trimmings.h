#pragma once

#include "widgets/tree/tree_layout.h"

namespace sentei::ui {

/// Up to so many cards, it is cheap to try every box against every other.
inline constexpr std::size_t mostCardsCompared = 80;
/// In ems.
inline constexpr double sidewaysGhostLength = 1.1;

/// Finds free places among the cards for their price tags, their edges' answers and their ghosts.
void addTrimmings(TreeLayout& layout, const TreeDiagram& diagram, const CardFace& face, QSizeF room);

} // namespace sentei::ui
