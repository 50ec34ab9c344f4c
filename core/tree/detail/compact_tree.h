#pragma once

#include "core/tree/tree.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// A tree with only what predicting needs, in a small part of the memory. Its nodes keep their indices.
class CompactTree {
public:
    CompactTree() = default;
    explicit CompactTree(const Tree& tree);

    /// The leaf that each of `rows` reaches.
    std::vector<int> leavesOf(const Table& features, std::span<const int> rows) const;
    /// The values of those leaves.
    std::vector<double> predict(const Table& features, std::span<const int> rows) const;

private:
    struct Node {
        /// A split's threshold, or a leaf's prediction.
        double value = 0;
        /// −1 for a leaf.
        int column = -1;
        /// The right child is the next node.
        int left = -1;
        /// An index into `fullNodes_`, where the split has more to it than a threshold and a majority.
        int full = -1;
        Side majority = Side::Left;
        bool byLevels = false;
    };

    /// Two ways to the same leaves. The first asks each question of all of some neighbouring rows, which is
    /// vector work and quicker for a small tree. The second asks only the rows that reach it.
    std::vector<int> leavesBySweeping(const Table& features, int firstRow, std::size_t rowCount) const;
    std::vector<int> leavesByDividing(const Table& features, std::span<const int> rows) const;
    bool goesRight(const Node& node, const Table& features, int row) const;
    /// Moves those of the `places` in `rows` that go left to the front, and gives their number.
    std::size_t divide(Node node, const Table& features, std::span<const int> rows, std::span<int> places,
                       std::span<int> spare) const;

    std::vector<Node> nodes_;
    std::vector<TreeNode> fullNodes_;
};

} // namespace sentei::detail
