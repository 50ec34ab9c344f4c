#pragma once

#include "core/tree/forest.h"
#include "core/tree/subtree.h"

#include <stop_token>
#include <vector>

namespace sentei {

// The probabilities that trees give to classes (ESL 9.2.3 and 15.2): by class, then by row of `features`,
// which is as in route.h.

/// Each class's share of the training rows in the row's leaf.
std::vector<std::vector<double>> leafShares(const Tree& tree, const Subtree& subtree, const Table& features);

/// Each of the `classCount` classes' share of all the trees' votes.
std::vector<std::vector<double>> voteShares(const Forest& forest, std::size_t classCount,
                                            const Table& features, const std::stop_token& stop = {});

} // namespace sentei
