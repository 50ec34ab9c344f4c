#pragma once

#include "core/tree/tree.h"

#include <vector>

// The definitions, followed literally and slowly, on a sample that holds just one node's rows.

namespace sentei::test {

/// N·Q.
double totalImpurity(const Sample& node, Impurity impurity);

/// The fall in N·Q over the rows that the split places, or −∞ if it leaves too few on a side.
double gainOf(const Sample& node, const Split& split, const TreeOptions& options);

/// Every split that the rules try on a column, in the order in which ties are settled.
std::vector<Split> candidateSplits(const Sample& node, int column, const TreeOptions& options);

/// For each other column the split that most often agrees with `chosen`, if it beats the majority. Best
/// first.
std::vector<Surrogate> everySurrogate(const Sample& node, const Split& chosen);

} // namespace sentei::test
