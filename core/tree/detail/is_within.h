#pragma once

#include <cstdint>

namespace sentei::detail {

/// |value| < limit, in one comparison where a loop keeps the limit.
inline bool isWithin(std::int64_t value, std::int64_t limit) {
    const auto most = static_cast<std::uint64_t>(limit) - 1;
    return static_cast<std::uint64_t>(value) + most < (limit > 0 ? 2 * most + 1 : 0);
}

} // namespace sentei::detail
