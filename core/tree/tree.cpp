#include "core/tree/tree.h"

namespace sentei {

Side Split::sideOf(double value) const {
    if (isGap(value)) {
        return gaps;
    }
    if (levels.empty()) {
        return (value <= threshold) != reversed ? Side::Left : Side::Right;
    }
    const auto level = static_cast<int>(value);
    // A row's level is as good as random, so this search does not branch on it.
    std::size_t found = 0;
    for (std::size_t count = levels.size(); count > 1; count -= count / 2) {
        found += count / 2 * static_cast<std::size_t>(levels[found + count / 2].level <= level);
    }
    return levels[found].level == level ? levels[found].side : gaps;
}

} // namespace sentei
