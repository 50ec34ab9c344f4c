#pragma once

#include "core/tree/detail/bin_screen.h"
#include "core/tree/detail/ensemble.h"
#include "core/tree/detail/splitter.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// Grows the regression tree of `Grower::growBestFirst` on every row, for `PredictsFor::OwnTable`, but reads
/// little more than the smaller side of each split. What `BinScreen` leaves open is searched in full.
class BinnedGrower {
public:
    /// The arguments must outlive it. `rows` are all the table's, rising. `wholeTargets` are new, or as
    /// an earlier tree on these bins left them.
    BinnedGrower(const Table& features, const SortedColumns& sorted, const ColumnBins& bins,
                 const Column& target, std::span<const int> rows, int minLeaf, WholeTargets& wholeTargets);

    /// Call it once, with no more than 256 `leaves`.
    Tree grow(int leaves, const std::stop_token& stop);
    /// Then, the node that a row reaches.
    int leafOf(std::size_t row) const { return leaves_[labels_[row]].node; }

private:
    /// A leaf's label is its place in `leaves_`.
    struct Leaf {
        int node = 0;
        /// Σy² over `Tree::unit`² where its mean and N·Q were last summed from rows. Their errors scale with
        /// it.
        double summedSquares = 0;
        BinTallies tallies;
    };
    /// A leaf that has a split, not yet made.
    struct Bud {
        int label = 0;
        double scaledGain = 0;
        /// Where the screen found the split.
        std::optional<BinScreen::Threshold> threshold;
    };
    struct Part {
        Side side = Side::Left;
        std::vector<int> rows;
    };

    TreeNode& nodeOf(int label) { return tree_.nodes[leaves_[label].node]; }
    LabelledRows labelled(int label) const { return {labels_, static_cast<std::uint8_t>(label)}; }
    std::vector<int> rowsOf(int label);

    /// These find a leaf's size, mean and N·Q, each more quickly than the one before. Where too many digits
    /// would cancel, they fall back on it. The first turns the splitter to the leaf, and is false if it is
    /// pure.
    bool enterWithCare(int label, std::span<const int> rows);
    void enter(int label, std::span<const int> rows);
    void enterAsRemainder(int label, const TreeNode& parent, const TreeNode& sibling);

    /// Lists the leaf in `buds_` if it has a split that gains so much.
    void search(int label, double leastGain);
    /// A new bud that gains less would never have its turn.
    double leastUsefulGain() const;
    void searchInFull(int label, std::span<const int> columns);
    Split splitAt(const BinScreen::Threshold& threshold, LabelledRows rows) const;

    void makeSplit(const Bud& bud);
    /// These give the rows of the split's smaller side, and set its node's majority and surrogates.
    Part smallerSideOfNumbers(const Bud& bud);
    Part smallerSideByRouting(int label);

    const Table* features_;
    const SortedColumns* sorted_;
    const ColumnBins* bins_;
    const Column* target_;
    std::span<const int> allRows_;
    WholeTargets* wholeTargets_;
    Tree tree_;
    std::unique_ptr<Splitter> splitter_;
    BinScreen screen_;
    int splitsLeft_ = 0;
    std::vector<std::uint8_t> labels_;
    std::vector<Leaf> leaves_;
    std::vector<Bud> buds_;
};

/// What `BinnedGrower` needs for trees of so many leaves; null where `Grower` is quicker.
std::unique_ptr<const ColumnBins> binsIfQuicker(const SortedSample& training, int leaves);

} // namespace sentei::detail
