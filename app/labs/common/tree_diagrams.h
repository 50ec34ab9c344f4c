#pragma once

#include "app/labs/kit/vocabulary.h"
#include "core/tree/weakest_link.h"

namespace sentei::labs {

/// A subtree, with the tree that it belongs to and the rows that the tree was grown on.
struct ShownTree {
    const Tree& tree;
    const Subtree& subtree;
    const Sample& sample;
};

/// "root", "L", "LR", …
QString nodePath(const Tree& tree, int node);
/// −1 where the tree has no such node.
int nodeAt(const Tree& tree, const QString& path);

/// What a node predicts, in words and as a colour. Numbers are coloured by their distance from the root's
/// mean.
QString outcomeText(const ShownTree& shown, double value);
Style outcomeStyle(const Tree& tree, double value);

class NodePictures;

struct DiagramMarks {
    /// The nodes that a followed row passes.
    std::vector<int> route;
    /// Tagged with their price.
    WeakestLinks weakest;
    /// With a handle, splits and these leaves send their clicks to the lab.
    QString handle;
    std::vector<int> clickableLeaves;
    /// The tree's pictures, where a lab keeps them from frame to frame. Otherwise they are made afresh.
    NodePictures* pictures = nullptr;
};

TreeDiagram treeDiagram(const ShownTree& shown, const DiagramMarks& marks = {});

} // namespace sentei::labs
