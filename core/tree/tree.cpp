#include "core/tree/tree.h"

#include <algorithm>

namespace sentei {

Side Split::sideOfLevel(int level) const {
    // A level stands below its own number by at most the count of those that are absent.
    const auto size = static_cast<int>(levels.size());
    const int absent = levels.back().level + 1 - size;
    const auto window = static_cast<std::size_t>(std::min(absent + 1, size));
    std::size_t found = std::clamp(level - absent, 0, size - static_cast<int>(window));
    // A row's level is as good as random, so this search does not branch on it.
    for (std::size_t count = window; count > 1; count -= count / 2) {
        found += count / 2 * static_cast<std::size_t>(levels[found + count / 2].level <= level);
    }
    return levels[found].level == level ? levels[found].side : gaps;
}

} // namespace sentei
