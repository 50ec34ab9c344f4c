#pragma once

#include <QColor>

namespace sentei::ui {

/// From violet at 0 through teal and green, lighter all the way. It stays clear of the ink's lightness,
/// so that lines and the rims of points show on every part of it.
QColor amountColour(double level, bool onDarkPaper);

} // namespace sentei::ui
