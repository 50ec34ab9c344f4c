#include "core/tree/path_error.h"

#include "core/tree/detail/compact_tree.h"
#include "core/tree/detail/grower.h"
#include "core/tree/detail/node_risk.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace sentei {
namespace {

/// For each node, the loss that it would have as a leaf on those of `rows` that reach it, over `Tree::unit`².
std::vector<double> scaledNodeLosses(const Tree& tree, const Table& features, const Column& target,
                                     std::span<const int> rows) {
    // Climbing from each leaf through this small copy misses the cache far less than descending the tree.
    const double scale = 1 / tree.unit;
    std::vector<std::pair<int, double>> parentAndValue;
    parentAndValue.reserve(tree.nodes.size());
    for (const TreeNode& node : tree.nodes) {
        parentAndValue.emplace_back(node.parent, node.value * scale);
    }
    const std::vector<int> leaves = detail::CompactTree(tree).leavesOf(features, rows);
    std::vector<double> losses(tree.nodes.size());
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const double y = target.values[rows[place]] * scale;
        for (int at = leaves[place]; at >= 0; at = parentAndValue[at].first) {
            const double residual = y - parentAndValue[at].second;
            losses[at] += tree.classCount > 0 ? static_cast<double>(residual != 0) : residual * residual;
        }
    }
    return losses;
}

double leafLosses(const Subtree& subtree, const std::vector<double>& ofNode) {
    double loss = 0;
    for (int node = 0; node < std::ssize(ofNode); ++node) {
        loss += subtree.isLeaf(node) ? ofNode[node] : 0;
    }
    return loss;
}

/// Sums the nodes' losses over the leaves of each step: the full tree's, plus what each undone split adds.
std::vector<double> stepLosses(const Tree& tree, const PruningPath& path, const std::vector<double>& ofNode) {
    std::vector<double> losses(path.steps.size());
    for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
        const TreeNode& node = tree.nodes[index];
        const double below = node.isLeaf() ? 0 : ofNode[node.left] + ofNode[node.right];
        losses[path.collapseStep[index]] += ofNode[index] - below;
    }
    double sum = 0;
    for (double& loss : losses) {
        sum += loss;
        loss = std::max(sum, 0.0);
    }
    return losses;
}

std::vector<int> rowsWithTarget(const Column& target) {
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(target.values); ++row) {
        if (!isGap(target.values[row])) {
            rows.push_back(row);
        }
    }
    return rows;
}

double meanOfScaledLoss(const Tree& tree, double loss, std::size_t rowCount) {
    return rowCount == 0 ? gap : detail::unscaledRisk(tree, loss / static_cast<double>(rowCount));
}

/// The α at which each step is tried, over `Tree::unit`², simplest first.
std::vector<double> scaledTrialAlphas(const Tree& tree, const PruningPath& path) {
    const double rootRisk = detail::scaledRisk(tree.nodes.front(), path.by);
    std::vector<double> alphas{std::numeric_limits<double>::infinity()};
    for (auto step = std::ssize(path.steps) - 2; step >= 0; --step) {
        const double own = path.steps[step].relativeAlpha;
        const double next = path.steps[step + 1].relativeAlpha;
        alphas.push_back(rootRisk * (step == 0 ? next / 2 : std::sqrt(own) * std::sqrt(next)));
    }
    return alphas;
}

/// The α are over `Tree::unit`², largest first.
CvCurve curveOfAlphas(const Tree& tree, PruneBy by, const std::vector<double>& alphas, const Sample& sample,
                      const SortedColumns& sorted, const Folds& folds, const std::stop_token& stop) {
    // With the target in the tree's unit, every fold's own unit is 1.
    Column target = sample.target;
    for (double& y : target.values) {
        y /= tree.unit;
    }
    const auto lossesOfFold = [&](const RowSplit& rows) {
        const Tree foldTree = detail::Grower(sample.features, sorted, target, rows.train, tree.options,
                                             detail::PredictsFor::OwnTable)
                                  .growFully(stop);
        const PruningPath foldPath = pruningPath(foldTree, by);
        const std::vector<double> ofNode = scaledNodeLosses(foldTree, sample.features, target, rows.test);
        const std::vector<double> ofStep = stepLosses(foldTree, foldPath, ofNode);
        const double share = static_cast<double>(rows.train.size()) / static_cast<double>(sample.rowCount());
        std::vector<double> losses;
        losses.reserve(alphas.size());
        for (const double alpha : alphas) {
            losses.push_back(alpha > 0 ? ofStep[foldPath.stepAt(alpha * share)]
                                       : leafLosses(Subtree(foldTree), ofNode));
        }
        return losses;
    };

    CvCurve curve = crossValidate(folds, lossesOfFold, stop);
    for (std::size_t candidate = 0; candidate < alphas.size(); ++candidate) {
        curve.error[candidate] = detail::unscaledRisk(tree, curve.error[candidate]);
        curve.standardError[candidate] = detail::unscaledRisk(tree, curve.standardError[candidate]);
    }
    return curve;
}

} // namespace

std::vector<double> pathErrors(const Tree& tree, const PruningPath& path, const Sample& sample) {
    const std::vector<int> rows = rowsWithTarget(sample.target);
    std::vector<double> errors =
        stepLosses(tree, path, scaledNodeLosses(tree, sample.features, sample.target, rows));
    for (double& error : errors) {
        error = meanOfScaledLoss(tree, error, rows.size());
    }
    return errors;
}

double errorOf(const Tree& tree, const Subtree& subtree, const Sample& sample) {
    return errorsOf(tree, {&subtree, 1}, sample).front();
}

std::vector<double> errorsOf(const Tree& tree, std::span<const Subtree> subtrees, const Sample& sample) {
    const std::vector<int> rows = rowsWithTarget(sample.target);
    const std::vector<double> losses = scaledNodeLosses(tree, sample.features, sample.target, rows);
    std::vector<double> errors(subtrees.size());
    std::ranges::transform(subtrees, errors.begin(), [&](const Subtree& subtree) {
        return meanOfScaledLoss(tree, leafLosses(subtree, losses), rows.size());
    });
    return errors;
}

CvCurve crossValidatePath(const Tree& tree, const PruningPath& path, const Sample& sample,
                          const SortedColumns& sorted, const Folds& folds, const std::stop_token& stop) {
    CvCurve curve = curveOfAlphas(tree, path.by, scaledTrialAlphas(tree, path), sample, sorted, folds, stop);
    std::ranges::reverse(curve.error);
    std::ranges::reverse(curve.standardError);
    const int lastStep = static_cast<int>(path.steps.size()) - 1;
    curve.minimum = lastStep - curve.minimum;
    curve.oneStandardError = lastStep - curve.oneStandardError;
    return curve;
}

CvCurve crossValidateAlpha(const Tree& tree, PruneBy by, double alpha, const Sample& sample,
                           const SortedColumns& sorted, const Folds& folds, const std::stop_token& stop) {
    return curveOfAlphas(tree, by, {alpha / tree.unit / tree.unit}, sample, sorted, folds, stop);
}

} // namespace sentei
