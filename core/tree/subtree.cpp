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

Tree asTree(const Tree& tree, const Subtree& subtree) {
    Tree kept{.options = tree.options, .classCount = tree.classCount, .unit = tree.unit};
    std::vector<int> newIndex(tree.nodes.size(), -1);
    for (int index = 0; index < std::ssize(tree.nodes); ++index) {
        if (subtree.contains(index)) {
            newIndex[index] = static_cast<int>(kept.nodes.size());
            kept.nodes.push_back(tree.nodes[index]);
        }
    }
    for (TreeNode& node : kept.nodes) {
        for (int* link : {&node.parent, &node.left, &node.right}) {
            *link = *link < 0 ? -1 : newIndex[*link];
        }
        if (node.isLeaf()) {
            node.majority = Side::Left;
            node.split = {};
            node.surrogates.clear();
        }
    }
    return kept;
}

} // namespace sentei
