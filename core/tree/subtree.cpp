#include "core/tree/subtree.h"

namespace sentei {

Subtree::Subtree(const Tree& tree) {
    roles_.reserve(tree.nodes.size());
    for (const TreeNode& node : tree.nodes) {
        roles_.push_back(node.isLeaf() ? Role::Leaf : Role::Split);
        leafCount_ += node.isLeaf() ? 1 : 0;
    }
}

void Subtree::cut(const Tree& tree, int node) {
    if (!isSplit(node)) {
        return;
    }
    std::vector<int> pending{node};
    while (!pending.empty()) {
        const int next = pending.back();
        pending.pop_back();
        if (isSplit(next)) {
            pending.push_back(tree.nodes[next].left);
            pending.push_back(tree.nodes[next].right);
            --leafCount_;
        }
        roles_[next] = Role::CutOff;
    }
    roles_[node] = Role::Leaf;
}

} // namespace sentei
