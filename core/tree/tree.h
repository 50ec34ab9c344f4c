#pragma once

#include "core/data/table.h"

#include <cstdint>
#include <vector>

namespace sentei {

// Regression trees (ESL 9.2.2) and classification trees (9.2.3).

/// Q for classes, with p the share of each class in a node. Regression always uses mean squared error.
enum class Impurity {
    Gini,             ///< 1 − Σp²
    Entropy,          ///< −Σp log₂p
    Misclassification ///< 1 − max p
};

/// What becomes of a row that lacks the column of a split.
enum class GapStrategy {
    Surrogate, ///< It goes by the best surrogate that it has, or else with the majority.
    Category,  ///< A gap is a level of its own; in a column of numbers, gaps go to the better side.
    Majority   ///< It goes with the majority.
};

struct TreeOptions {
    Impurity impurity = Impurity::Gini;
    /// The fewest rows that a split may leave on a side.
    int minLeaf = 5;
    /// The root has depth 0.
    int maxDepth = 100;
    GapStrategy gaps = GapStrategy::Surrogate;
    /// The most surrogates to keep for a split.
    int surrogates = 5;

    bool operator==(const TreeOptions&) const = default;
};

enum class Side : std::int8_t { Left = 1, Unknown = 0, Right = -1 };

struct LevelSide {
    int level = 0;
    Side side = Side::Unknown;

    bool operator==(const LevelSide&) const = default;
};

/// A question about one column.
struct Split {
    int column = -1;
    /// Where gaps and unseen levels go. Known only under `GapStrategy::Category`, if the node had gaps.
    Side gaps = Side::Unknown;
    /// x ≤ threshold goes right instead. Only a surrogate can be reversed.
    bool reversed = false;
    /// For numbers: x ≤ threshold goes left. It is +∞ where the split parts the gaps from all the rest.
    double threshold = gap;
    /// From the threshold to the nearest of the node's values: rounding it by less changes no row's side.
    double clearance = 0;
    /// For a category: the side of each level that the node's rows hold, by rising level.
    std::vector<LevelSide> levels;

    /// `Unknown` where this split cannot tell: at a gap, or at a level that the node did not see.
    Side sideOf(double value) const {
        if (isGap(value)) {
            return gaps;
        }
        if (levels.empty()) {
            return (value <= threshold) != reversed ? Side::Left : Side::Right;
        }
        return sideOfLevel(static_cast<int>(value));
    }

private:
    Side sideOfLevel(int level) const;
};

/// A split on another column that stands in where a row lacks the chosen one.
struct Surrogate {
    Split split;
    /// Of the rows that have the chosen column, the share that it sends the same way.
    double agreement = 0;
};

struct ClassCount {
    /// An index into the target's levels.
    int level = 0;
    int rows = 0;
};

struct TreeNode {
    /// Indices into `Tree::nodes`, or −1 where there is none.
    int parent = -1;
    int left = -1;
    int right = -1;
    int depth = 0;
    /// N: the training rows that reach the node.
    int rows = 0;
    /// The side that most rows with the split's column took; left on a tie.
    Side majority = Side::Left;
    /// The prediction: the mean target, or the level of the commonest class (the first on a tie).
    double value = 0;
    /// Q.
    double impurity = 0;
    /// N·Q / `Tree::unit`².
    double scaledTotalImpurity = 0;
    /// The classes that the node holds, by rising level; empty for regression.
    std::vector<ClassCount> classCounts;
    Split split;
    /// Best first.
    std::vector<Surrogate> surrogates;

    bool isLeaf() const { return left < 0; }
    int child(Side side) const { return side == Side::Left ? left : right; }
};

/// A fully grown tree. Columns and levels are indices into the sample that it was grown on.
struct Tree {
    /// The root is first, and every node comes after its parent.
    std::vector<TreeNode> nodes;
    TreeOptions options;
    /// The number of the target's levels; 0 for regression.
    int classCount = 0;
    /// 1, unless the targets are so large or small that their squares would leave a double's range. Then
    /// it is the power of two that brings them back, so that pruning chooses the same trees at any scale,
    /// though the risks and α that it reports overflow or vanish.
    double unit = 1;
};

} // namespace sentei
