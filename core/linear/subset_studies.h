#pragma once

#include "core/data/generators.h"

#include <stop_token>
#include <vector>

namespace sentei {

// Simulations of subset selection (ESL 3.3.2), and the wrong and right way to cross-validate it (7.10.2).

enum class SubsetPattern {
    /// y = x₁ + x₂ + 0.5x₃ + 0.25x₄ + noise, on independent standard normal columns.
    Sparse,
    /// The same y, but the last column is a noisy copy of x₁ + x₂: the best column alone, and of no use
    /// beside
    /// those two.
    Decoy,
};

/// The leading columns that y is made of.
inline constexpr int trueSubsetSize = 4;

/// Columns x1, x2, … and y. It needs more columns than `trueSubsetSize`. Each keeps its draws as more are
/// added.
Sample subsetSample(SubsetPattern pattern, int columns, const GeneratorOptions& options);

struct LeakOptions {
    /// Every fold must leave more than `largestSize` rows to train on.
    int rows = 50;
    int columns = 100;
    /// At most `columns`.
    int largestSize = 10;
    int folds = 10;
    std::uint64_t seed = 0;

    bool operator==(const LeakOptions&) const = default;
};

/// One way of cross-validating, by size from 0.
struct HeldOutFits {
    /// Each row's prediction from the other folds.
    std::vector<std::vector<double>> predictions;
    /// Their mean squared error.
    std::vector<double> error;
};

/// Forward selection where y and every column are independent standard normal noise, so that no model's true
/// squared error is below 1.
struct LeakTrial {
    std::vector<double> targets;
    /// The columns are chosen once, on all the rows, and only their weights are fitted in each fold.
    HeldOutFits selectedBefore;
    /// Each fold chooses its own.
    HeldOutFits selectedInside;
    /// By size, what the model of all the rows is expected to score on a new one: 1 + b² + ‖w‖².
    std::vector<double> trueError;
};

/// Replicates of one seed are independent.
LeakTrial leakTrial(const LeakOptions& options, int replicate, const std::stop_token& stop = {});

} // namespace sentei
