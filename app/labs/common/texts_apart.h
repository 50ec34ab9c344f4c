#pragma once

#include "app/labs/kit/vocabulary.h"

#include <QString>

#include <array>

namespace sentei::labs {

/// Two numbers that a sentence compares, to enough digits that they read alike only if they are equal.
std::array<QString, 2> textsApart(double first, double second, bool asPercent = false);

} // namespace sentei::labs
