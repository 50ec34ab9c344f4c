#include "core/tree/tree.h"

#include <algorithm>

namespace sentei {

Side Split::sideOf(double value) const {
    if (isGap(value)) {
        return gaps;
    }
    if (levels.empty()) {
        return (value <= threshold) != reversed ? Side::Left : Side::Right;
    }
    const auto level = static_cast<int>(value);
    const auto found = std::ranges::lower_bound(levels, level, {}, &LevelSide::level);
    return found != levels.end() && found->level == level ? found->side : gaps;
}

} // namespace sentei
