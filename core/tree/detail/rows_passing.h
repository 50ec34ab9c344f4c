#pragma once

#include "core/tree/detail/read_ahead.h"

#include <cstddef>
#include <utility>
#include <vector>

namespace sentei::detail {

/// Those of rowAt(0) … rowAt(count − 1) that pass the test, of which there are at most `most`.
template <class RowAt, class Test>
std::vector<int> rowsPassing(std::size_t count, int most, RowAt rowAt, Test test) {
    // Every row is written, and those that fail are overwritten, so that nothing branches.
    std::vector<int> rows(most + 1);
    auto next = rows.begin();
    forEachReadingAhead(
        count, [&](std::size_t i) { return std::pair(rowAt(i), static_cast<int>(test(rowAt(i)))); },
        [&](std::pair<int, int> tested) {
            *next = tested.first;
            next += tested.second;
        });
    rows.erase(next, rows.end());
    return rows;
}

/// The same, of 0 … count − 1.
template <class Test>
std::vector<int> rowsPassing(std::size_t count, int most, Test test) {
    return rowsPassing(count, most, [](std::size_t index) { return static_cast<int>(index); }, test);
}

} // namespace sentei::detail
