#include "core/tree/weakest_link.h"

#include "core/tree/detail/node_risk.h"
#include "core/tree/detail/tolerance.h"

#include <algorithm>
#include <utility>

namespace sentei {
namespace {

/// Splits that are undone together, by making their top node t a leaf.
struct PruningLink {
    int node = 0;
    /// R(t) − R(T_t) and |T_t| − 1.
    double addedRisk = 0;
    int savedLeaves = 0;
    /// R(t), which sets the size of the rounding in `addedRisk`.
    double nodeRisk = 0;

    double price() const { return addedRisk / savedLeaves; }

    void absorb(const PruningLink& below) {
        addedRisk += below.addedRisk;
        savedLeaves += below.savedLeaves;
    }

    /// Whether this link, which is no cheaper, costs the same but for rounding. A price of 0 is exact.
    bool tiesWith(const PruningLink& cheaper) const {
        const double scale = std::max(nodeRisk / savedLeaves, cheaper.nodeRisk / cheaper.savedLeaves);
        return price() - cheaper.price() <= (cheaper.addedRisk > 0 ? detail::treeTieShare * scale : 0);
    }
};

/// The link of one split, as if its children were leaves.
PruningLink linkOfSplit(const Tree& tree, int index, PruneBy by) {
    const TreeNode& node = tree.nodes[index];
    const double risk = detail::scaledRisk(node, by);
    const double added = risk - (detail::scaledRisk(tree.nodes[node.left], by) +
                                 detail::scaledRisk(tree.nodes[node.right], by));
    return {.node = index,
            .addedRisk = added > detail::treeTieShare * risk ? added : 0,
            .savedLeaves = 1,
            .nodeRisk = risk};
}

/// Leftist heaps of links, dearest on top, which merge in O(log n). A heap is named by its top link's node.
class LinkHeaps {
public:
    static constexpr int empty = -1;

    explicit LinkHeaps(std::size_t nodeCount) : entries_(nodeCount) {}

    const PruningLink& top(int heap) const { return entries_[heap].link; }
    int withoutTop(int heap) { return merged(entries_[heap].first, entries_[heap].second); }

    int with(int heap, const PruningLink& link) {
        entries_[link.node] = {.link = link};
        return merged(heap, link.node);
    }

    int merged(int one, int other) {
        if (one == empty || other == empty) {
            return std::max(one, other);
        }
        if (top(one).price() < top(other).price()) {
            std::swap(one, other);
        }
        Entry& entry = entries_[one];
        entry.second = merged(entry.second, other);
        if (spine(entry.first) < spine(entry.second)) {
            std::swap(entry.first, entry.second);
        }
        entry.spine = spine(entry.second) + 1;
        return one;
    }

private:
    struct Entry {
        PruningLink link;
        int first = empty;
        int second = empty;
        /// The length of the chain of `second`s, which is kept the shorter.
        int spine = 1;
    };

    int spine(int heap) const { return heap == empty ? 0 : entries_[heap].spine; }

    std::vector<Entry> entries_;
};

/// The links that weakest-link pruning cuts, cheapest first. Going up from the leaves, a split absorbs each
/// link below that is as dear as itself, because that one is still standing when the split is undone.
std::vector<PruningLink> linksByPrice(const Tree& tree, PruneBy by) {
    LinkHeaps heaps(tree.nodes.size());
    std::vector<int> heapOfBranch(tree.nodes.size(), LinkHeaps::empty);
    for (auto index = static_cast<int>(tree.nodes.size()) - 1; index >= 0; --index) {
        const TreeNode& node = tree.nodes[index];
        if (node.isLeaf()) {
            continue;
        }
        PruningLink link = linkOfSplit(tree, index, by);
        int heap = heaps.merged(heapOfBranch[node.left], heapOfBranch[node.right]);
        while (heap != LinkHeaps::empty && heaps.top(heap).price() >= link.price()) {
            link.absorb(heaps.top(heap));
            heap = heaps.withoutTop(heap);
        }
        heapOfBranch[index] = heaps.with(heap, link);
    }

    std::vector<PruningLink> links;
    for (int heap = heapOfBranch.front(); heap != LinkHeaps::empty; heap = heaps.withoutTop(heap)) {
        links.push_back(heaps.top(heap));
    }
    std::ranges::reverse(links);
    return links;
}

double scaledRiskOf(const Tree& tree, const Subtree& subtree, PruneBy by) {
    double risk = 0;
    for (int node = 0; node < std::ssize(tree.nodes); ++node) {
        risk += subtree.isLeaf(node) ? detail::scaledRisk(tree.nodes[node], by) : 0;
    }
    return risk;
}

} // namespace

int PruningPath::stepAt(double alpha) const {
    const double reach = alpha * (1 + detail::treeTieShare);
    const auto next = std::ranges::upper_bound(steps, reach, {}, &PruningStep::alpha);
    return alpha > 0 ? static_cast<int>(next - steps.begin()) - 1 : 0;
}

PruningPath pruningPath(const Tree& tree, PruneBy by) {
    constexpr int absorbed = -1;
    const Subtree full(tree);
    const double rootRisk = detail::scaledRisk(tree.nodes.front(), by);
    PruningPath path{.by = by,
                     .steps = {{.leaves = full.leafCount(), .risk = scaledRiskOf(tree, full, by)}},
                     .collapseStep = std::vector<int>(tree.nodes.size(), absorbed)};

    PruningLink firstOfStep{.savedLeaves = 1};
    for (const PruningLink& link : linksByPrice(tree, by)) {
        if (!link.tiesWith(firstOfStep)) {
            firstOfStep = link;
            path.steps.push_back(path.steps.back());
            path.steps.back().alpha = detail::unscaledRisk(tree, link.price());
            path.steps.back().relativeAlpha = link.price() / rootRisk;
        }
        path.steps.back().leaves -= link.savedLeaves;
        path.steps.back().risk += link.addedRisk;
        path.collapseStep[link.node] = static_cast<int>(path.steps.size()) - 1;
    }
    for (PruningStep& step : path.steps) {
        step.risk = detail::unscaledRisk(tree, step.risk);
    }
    for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
        const TreeNode& node = tree.nodes[index];
        if (path.collapseStep[index] == absorbed) {
            path.collapseStep[index] = node.isLeaf() ? 0 : path.collapseStep[node.parent];
        }
    }
    return path;
}

Subtree subtreeAtStep(const Tree& tree, const PruningPath& path, int step) {
    Subtree subtree(tree);
    for (int node = 0; node < std::ssize(tree.nodes); ++node) {
        if (path.collapseStep[node] <= step) {
            subtree.cut(tree, node);
        }
    }
    return subtree;
}

Subtree subtreeAtAlpha(const Tree& tree, const PruningPath& path, double alpha) {
    return alpha > 0 ? subtreeAtStep(tree, path, path.stepAt(alpha)) : Subtree(tree);
}

double riskOf(const Tree& tree, const Subtree& subtree, PruneBy by) {
    return detail::unscaledRisk(tree, scaledRiskOf(tree, subtree, by));
}

WeakestLinks weakestLinks(const Tree& tree, const Subtree& subtree, PruneBy by) {
    if (!subtree.isSplit(0)) {
        return {};
    }
    std::vector<PruningLink> ofBranch(tree.nodes.size());
    int cheapest = -1;
    for (auto node = static_cast<int>(tree.nodes.size()) - 1; node >= 0; --node) {
        if (subtree.isSplit(node)) {
            ofBranch[node] = linkOfSplit(tree, node, by);
            ofBranch[node].absorb(ofBranch[tree.nodes[node].left]);
            ofBranch[node].absorb(ofBranch[tree.nodes[node].right]);
            cheapest = cheapest < 0 || ofBranch[node].price() < ofBranch[cheapest].price() ? node : cheapest;
        }
    }

    WeakestLinks links{.price = detail::unscaledRisk(tree, ofBranch[cheapest].price())};
    Subtree rest = subtree;
    for (int node = 0; node < std::ssize(tree.nodes); ++node) {
        if (rest.isSplit(node) && ofBranch[node].tiesWith(ofBranch[cheapest])) {
            links.nodes.push_back(node);
            rest.cut(tree, node);
        }
    }
    return links;
}

} // namespace sentei
