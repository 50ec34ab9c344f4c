#include "core/tree/class_shares.h"

#include "core/tree/detail/ensemble.h"
#include "core/tree/route.h"

#include <span>

namespace sentei {

std::vector<std::vector<double>> leafShares(const Tree& tree, const Subtree& subtree, const Table& features) {
    const std::vector<int> leaves = leavesOf(tree, subtree, features);
    std::vector shares(tree.classCount, std::vector<double>(leaves.size()));
    for (std::size_t row = 0; row < leaves.size(); ++row) {
        const TreeNode& leaf = tree.nodes[leaves[row]];
        for (const ClassCount& count : leaf.classCounts) {
            shares[count.level][row] = static_cast<double>(count.rows) / leaf.rows;
        }
    }
    return shares;
}

std::vector<std::vector<double>> voteShares(const Forest& forest, std::size_t classCount,
                                            const Table& features, const std::stop_token& stop) {
    std::vector shares(classCount, std::vector<double>(features.rowCount()));
    const auto countBlock = [&](std::span<const int> rows) {
        const Table block = takeRows(features, rows);
        for (int index = 0; index < forest.size(); ++index) {
            const std::vector<double> votes = forest.predictByTree(block, index);
            for (std::size_t place = 0; place < rows.size(); ++place) {
                ++shares[static_cast<std::size_t>(votes[place])][rows[place]];
            }
        }
    };
    detail::forRowBlocks(features.rowCount(), countBlock, stop);
    for (std::vector<double>& ofClass : shares) {
        for (double& share : ofClass) {
            share /= forest.size();
        }
    }
    return shares;
}

} // namespace sentei
