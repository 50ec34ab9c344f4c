#pragma once

#include "core/data/table.h"

#include <span>

namespace sentei {

/// The sample with only these features, in this order. −1 stands for none.
Sample takeFeatures(const Sample& sample, std::span<const int> features);

/// At most `most` of the indices 0 … count − 1, evenly spaced.
std::vector<int> evenlySpacedRows(std::size_t count, std::size_t most);
/// Those rows of the sample.
Sample evenlyThinned(const Sample& sample, std::size_t most);

} // namespace sentei
