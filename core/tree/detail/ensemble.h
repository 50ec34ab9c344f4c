#pragma once

#include "core/tree/sorted_columns.h"
#include "core/tree/tree.h"

#include <functional>
#include <span>
#include <stop_token>
#include <vector>

// What forests and boosting share.

namespace sentei::detail {

/// A sample, checked and sorted once for all the trees that grow on it.
struct SortedSample {
    SortedSample(Sample given, const std::stop_token& stop);

    Sample sample;
    SortedColumns sorted;
};

/// `count` row numbers, rising from `first`.
std::vector<int> rowsFrom(int first, int count);

/// Calls `body` in parallel on blocks of neighbouring rows, each few enough to stay in cache for all trees.
void forRowBlocks(std::size_t rowCount, const std::function<void(std::span<const int> rows)>& body,
                  const std::stop_token& stop);

/// Adds the fall in N·Q at each split, over `unit`², to the entry of its column.
void addFalls(const Tree& tree, double unit, std::span<double> fallByColumn);

/// Each over their sum; `gap` if that is 0.
std::vector<double> sharesOf(std::vector<double> amounts);

} // namespace sentei::detail
