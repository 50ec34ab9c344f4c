#pragma once

#include "core/tree/detail/gain_bounds.h"
#include "core/tree/detail/whole_targets.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sentei::detail {

/// The rows of one leaf: those whose label is its own.
struct LabelledRows {
    std::span<const std::uint8_t> labels;
    std::uint8_t label = 0;

    bool holds(std::size_t row) const { return labels[row] == label; }
};

/// Rules out nearly all of a node's splits from its tallies. A bin's tally bounds the gain of every threshold
/// inside it, so only the rows of a few bins are read. It never settles a tie.
class BinScreen {
public:
    struct Threshold {
        int column = -1;
        /// The node's rows from this one of the column's listed rows on are above it.
        int firstAbove = 0;
        int rowsAbove = 0;
        /// Over `Tree::unit`².
        double scaledGain = 0;
    };
    struct Verdict {
        /// The best split, if it leads all the others by far more than rounding or a tie.
        std::optional<Threshold> winner;
        /// Otherwise the columns that may hold it, rising. None if the node has no split.
        std::vector<int> contenders;
    };

    /// The arguments must outlive it.
    BinScreen(const Table& features, const SortedColumns& sorted, const ColumnBins& bins,
              const WholeTargets& targets, int minLeaf)
        : features_(&features), sorted_(&sorted), bins_(&bins), targets_(&targets), minLeaf_(minLeaf),
          bounds_(bins, minLeaf) {}

    /// Splits that gain less than `leastGain`, over `Tree::unit`², do not count.
    Verdict screen(const TreeNode& node, LabelledRows rows, const BinTallies& tallies, double leastGain);

private:
    /// The node's rows that have a column, of which some are taken, from the highest value down.
    struct Descent {
        int column = 0;
        int rows = 0;
        double mean = 0;
        int takenRows = 0;
        std::int64_t takenSum = 0;

        void take(int moreRows, std::int64_t sum) {
            takenRows += moreRows;
            takenSum += sum;
        }
        /// Σ_taken (y − ȳ).
        double excess() const { return static_cast<double>(takenSum) - takenRows * mean; }
        double sidesProduct(int taken) const { return static_cast<double>(taken) * (rows - taken); }
        /// Whether the gain is at least this, without a division.
        bool reaches(double least) const {
            return excess() * excess() * rows >= least * sidesProduct(takenRows);
        }
        double gain() const { return excess() * excess() * rows / sidesProduct(takenRows); }
    };

    void boundLevels(Descent descent, std::span<const BinTally> tallies);
    template <class Rows>
    void scanOpenBins(const Descent& top, Rows rows, std::span<const BinTally> tallies);
    template <class Rows>
    void scanInside(const Descent& above, ColumnBins::Bin bin, BinTally tally, Rows rows);
    void offer(Descent descent, int firstAbove);
    void raiseBarNear(double gain);

    const Table* features_;
    const SortedColumns* sorted_;
    const ColumnBins* bins_;
    const WholeTargets* targets_;
    int minLeaf_;

    // Of the node in hand. Gains are in squared steps, and negative where there is none.

    Threshold best_;
    double bestGain_ = 0;
    /// The greatest of the other gains, or of the bounds on them.
    double rivalGain_ = 0;
    std::vector<double> gainOfColumn_;
    /// A gain below this neither wins nor takes part in a tie.
    double bar_ = 0;
    double rootOfRounding_ = 0;
    double tieRoom_ = 0;
    GainBounds bounds_;
    /// The columns of numbers that it may split, with no row taken, and the most that each may gain.
    std::vector<std::pair<Descent, double>> tops_;
    /// The mean target, and the bin.
    std::vector<std::pair<double, int>> levels_;
};

} // namespace sentei::detail
