#pragma once

#include "core/data/table.h"

#include <cstdint>
#include <span>

namespace sentei {

// Data of two classes, of which the second is positive (ESL 4.3 and 4.4.5).

/// Columns x1, x2, … of independent normals with deviation 1, and class A or B in turn. A's means are
/// −`shift`/2 and B's +`shift`/2, so the true log-odds of B are exactly `shift`ᵀx. Row i keeps its draws
/// whatever `rows` and the values of `shift` are.
Sample normalClassesSample(std::span<const double> shift, int rows, std::uint64_t seed);
/// The same shift, given to rows that were drawn with none.
Sample withClassesShifted(Sample sample, std::span<const double> shift);

/// The sample less some positive rows, drawn at random, so that those left are `share` of it, as nearly as
/// can be with at least one. A smaller share drops the same rows and more. Nothing is dropped if they are as
/// rare already.
Sample withRarePositives(const Sample& sample, double share, std::uint64_t seed);

} // namespace sentei
