#pragma once

#include "core/linear/regression_table.h"

namespace sentei {

// Letting one feature's slope depend on another (ISL 3.3.2), and testing whether that is needed (ESL 3.2).

/// The products of a feature of numbers with the coded columns of another feature.
class Interaction {
public:
    /// `first` and `second` are two of the columns of `training`, and the first holds numbers.
    Interaction(const Table& training, int first, int second);

    /// `features`, which has the training columns and levels, and then the products: `a×b` or, for each level
    /// that occurred in training but the first, `a×b=level`. A gap in either factor gives a gap.
    Table appendedTo(Table features) const;

    int columnCount() const;

private:
    int first_;
    int second_;
    bool isOfLevels_;
    std::vector<int> levels_;
};

/// F = ((RSS₀ − RSS₁)/(k₁ − k₀)) / (RSS₁/(N − k₁)), which tests that all the added weights are 0.
struct NestedTest {
    /// k₁ − k₀.
    int addedFreedom = 0;
    /// Both are undefined where nothing independent was added, or the larger fit is perfect.
    double f = gap;
    double p = gap;
};

/// Both are of the same rows, and `larger` has all the columns of `smaller`.
NestedTest testAddedColumns(const RegressionTable& smaller, const RegressionTable& larger);

} // namespace sentei
