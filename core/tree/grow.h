#pragma once

#include "core/tree/sorted_columns.h"
#include "core/tree/tree.h"

#include <stop_token>

namespace sentei {

/// CART (ESL 9.2): splits each node by the question that most lowers N·Q, until it is pure, too small or
/// too deep. A target that is a category gives classification, and numbers give regression.
///
/// The sample needs at least one row and no gap in its target; features may have gaps.
/// Throws `Cancelled` once `stop` is requested.
Tree growTree(const Sample& sample, const TreeOptions& options = {}, const std::stop_token& stop = {});

/// The same, where `sample.features` is sorted already.
Tree growTree(const Sample& sample, const SortedColumns& sorted, const TreeOptions& options = {},
              const std::stop_token& stop = {});

} // namespace sentei
