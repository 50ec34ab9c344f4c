#pragma once

#include "core/tree/detail/ranked_row.h"
#include "core/tree/tree.h"

#include <limits>
#include <memory>
#include <span>

namespace sentei::detail {

struct BestSplit {
    /// The fall in N·Q, in the node's own units. Even a gain of 0 beats the starting value.
    double gain = -std::numeric_limits<double>::infinity();
    Split split;
    /// For numbers: where the values above the threshold start, among the listed rows.
    int firstAbove = 0;

    bool exists() const { return split.column >= 0; }
};

/// Searches the columns of one node at a time.
class Splitter {
public:
    virtual ~Splitter() = default;

    /// Turns to the node of these rows, and fills in its size, value, impurity and class counts.
    /// False if it is pure, and so not to be searched.
    virtual bool enter(std::span<const int> rows, TreeNode& node) = 0;
    /// Replaces `best` if the column, whose order of the node's rows is `rows`, beats it by more than a tie.
    virtual void improve(BestSplit& best, int column, const NodeColumn& rows) = 0;
    /// Gains of this node that differ by no more than this are a tie.
    virtual double tieMargin() const = 0;
    /// A gain over the node's N·Q.
    virtual double asShare(double gain) const = 0;
    virtual double inTargetUnits(double gain) const = 0;
};

/// The features and the target must outlive it.
std::unique_ptr<Splitter> makeSplitter(const Table& features, const Column& target,
                                       const TreeOptions& options);

} // namespace sentei::detail
