#pragma once

#include <array>
#include <cstddef>
#include <utility>

namespace sentei::detail {

/// Starts to bring this into the cache.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Calls write(read(0)) … write(read(count − 1)), but reads a few items before it writes any of them.
///
/// Where the data decide the place of each write, a processor may hold back every later read until it knows
/// that place. Read in groups, the items' look-ups overlap.
template <class Read, class Write>
void forEachReadingAhead(std::size_t count, Read read, Write write) {
    constexpr std::size_t groupSize = 8;
    std::size_t first = 0;
    for (; first + groupSize <= count; first += groupSize) {
        [&]<std::size_t... Offset>(std::index_sequence<Offset...>) {
            const std::array items{read(first + Offset)...};
            (write(items[Offset]), ...);
        }(std::make_index_sequence<groupSize>());
    }
    for (; first < count; ++first) {
        write(read(first));
    }
}

} // namespace sentei::detail
