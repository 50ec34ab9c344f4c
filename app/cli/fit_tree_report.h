#pragma once

#include "core/data/cross_validation.h"
#include "core/tree/weakest_link.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace sentei::app {

/// What `fit tree` found.
struct PrunedTree {
    /// As given, or that of the step which cross-validation chose.
    double alpha = 0;
    int step = 0;
    /// The step's subtree, but the full tree where α = 0 was asked for.
    Subtree kept;
    Tree tree;
    PruningPath path;
    /// By step of the path; absent where α was given.
    std::optional<CvCurve> cv;
};

/// `sample` is the one that the tree was grown on.
QJsonObject prunedTreeJson(const PrunedTree& fit, const Sample& sample);

/// The indented tree, and the part of the path around it.
QString prunedTreeText(const PrunedTree& fit, const Sample& sample);

} // namespace sentei::app
