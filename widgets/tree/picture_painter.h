#pragma once

#include "widgets/tree/card_face.h"

namespace sentei::ui {

/// Paints a card's picture in `box`, with the ends of its scale or its levels' names where they fit.
void paintNodePicture(QPainter& painter, const TreeCard& card, const QRectF& box, const CardFace& face);

} // namespace sentei::ui
