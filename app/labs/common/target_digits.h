#pragma once

#include "app/labs/kit/vocabulary.h"
#include "core/tree/tree.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs {

/// The significant digits that show a value of a regression tree's target to a tenth of its deviation. Three
/// would make every prediction of a year read alike.
inline int targetDigits(const Tree& tree, double value) {
    const double deviation = std::sqrt(tree.nodes.front().impurity);
    const double digits = 2 + std::floor(std::log10(std::abs(value))) - std::floor(std::log10(deviation));
    return std::isfinite(digits) ? static_cast<int>(std::clamp(digits, 3.0, 15.0)) : 3;
}

} // namespace sentei::labs
