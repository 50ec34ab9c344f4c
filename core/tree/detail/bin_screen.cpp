#include "core/tree/detail/bin_screen.h"

#include "core/tree/detail/tolerance.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace sentei::detail {

BinScreen::Verdict BinScreen::screen(const TreeNode& node, LabelledRows rows, const BinTallies& tallies,
                                     double leastGain) {
    // √gain is the length of a projection of the targets, each of which is off by under a step. Doubles then
    // round sums of up to 2⁶² steps. Both may favour either of two gains.
    rootOfRounding_ = 2 * (std::sqrt(node.rows) + 4096);
    // Ties are settled column after column, so a chain of them can reach further than one.
    tieRoom_ = (sorted_->count() + 100) * treeTieShare * targets_->inSteps(node.scaledTotalImpurity);
    bestGain_ = rivalGain_ = -1;
    bar_ = 0;
    raiseBarNear(targets_->inSteps(leastGain));
    gainOfColumn_.assign(sorted_->count(), -1);
    openBlocks_.clear();
    openBins_.clear();

    for (int column = 0; column < sorted_->count(); ++column) {
        const auto [first, gaps] = bins_->ofColumn(column);
        BinTally present = tallies.total;
        present -= tallies.ofBin[gaps];
        if (present.rows() / 2 < minLeaf_) {
            continue;
        }
        const Descent descent{.column = column,
                              .rows = present.rows(),
                              .mean = static_cast<double>(present.sum()) / present.rows()};
        if (features_->columns[column].isCategory()) {
            boundLevels(descent, tallies.ofBin);
        } else {
            constexpr int blockBins = 4;
            narrow<blockBins>({first, gaps, descent, descent.rows}, tallies.ofBin, openBlocks_);
        }
    }
    for (const Stretch& block : openBlocks_) {
        if (block.mostGain >= bar_) {
            narrow<1>(block, tallies.ofBin, openBins_);
        }
    }
    for (const Stretch& bin : openBins_) {
        if (bin.mostGain >= bar_ && !(*bins_)[bin.first].hasOneValue) {
            scanInside(bin, rows);
        }
    }

    if (bestGain_ >= bar_ && rivalGain_ < bar_) {
        best_.scaledGain = targets_->inUnits(bestGain_);
        return {.winner = best_};
    }
    Verdict verdict;
    for (int column = 0; column < sorted_->count(); ++column) {
        if (gainOfColumn_[column] >= bar_) {
            verdict.contenders.push_back(column);
        }
    }
    return verdict;
}

template <int Width>
void BinScreen::narrow(const Stretch& stretch, std::span<const BinTally> tallies,
                       std::vector<Stretch>& open) {
    Descent descent = stretch.above;
    // The threshold below the stretch is not inside it.
    const int mostTaken = std::min(descent.rows - minLeaf_, stretch.rowsToFirst - 1);
    double excessAbove = descent.excess();
    for (int end = stretch.end; end > stretch.first && descent.takenRows < mostTaken; end -= Width) {
        const int first = std::max(end - Width, stretch.first);
        BinTally tally;
        for (int bin = end - Width; bin < end; ++bin) {
            if (Width == 1 || bin >= first) {
                tally += tallies[bin];
            }
        }
        const Descent above = descent;
        descent.take(tally.rows(), tally.sum());
        // Inside, the excess walks from one end's to the other's, by no more than this in all.
        const double walk =
            static_cast<double>(tally.mostSumOfSizes()) + tally.rows() * std::abs(descent.mean);
        const double farthest = (std::abs(excessAbove + descent.excess()) + walk) / 2;
        excessAbove = descent.excess();
        const int fewest = std::max(above.takenRows + 1, minLeaf_);
        const int most = std::min(descent.takenRows, mostTaken);
        const double product = std::min(descent.sidesProduct(fewest), descent.sidesProduct(most));
        const double numerator = farthest * farthest * descent.rows;
        if (numerator < bar_ * product || fewest > most) {
            continue;
        }
        if (descent.takenRows <= mostTaken && descent.reaches(bar_)) {
            offer(descent, (*bins_)[first].begin);
        }
        open.push_back({first, end, above, descent.takenRows, numerator / product, product});
    }
}

// No set of levels gains more than the best cut of their order by mean, with leaves of any size.
void BinScreen::boundLevels(Descent descent, std::span<const BinTally> tallies) {
    const auto [first, end] = bins_->ofColumn(descent.column);
    levels_.clear();
    for (int bin = first; bin < end; ++bin) {
        if (const BinTally& tally = tallies[bin]; tally.rows() > 0) {
            levels_.emplace_back(static_cast<double>(tally.sum()) / tally.rows(), bin);
        }
    }
    std::ranges::sort(levels_, {}, &std::pair<double, int>::first);
    double& mostGain = gainOfColumn_[descent.column];
    for (std::size_t level = 0; level + 1 < levels_.size(); ++level) {
        const BinTally& tally = tallies[levels_[level].second];
        descent.take(tally.rows(), tally.sum());
        mostGain = std::max(mostGain, descent.gain());
    }
    rivalGain_ = std::max(rivalGain_, mostGain);
}

void BinScreen::scanInside(const Stretch& open, LabelledRows rows) {
    Descent descent = open.above;
    const RankedRows listed = (*sorted_)[descent.column].listed;
    const ColumnBins::Bin bin = (*bins_)[open.first];
    const std::span<const std::int64_t> targets = targets_->byRow();
    // The excess is followed in whole steps too, and each row may cost it one.
    const auto mean = static_cast<std::int64_t>(descent.mean);
    const std::int64_t leastExcess =
        static_cast<std::int64_t>(std::sqrt(bar_ * open.product / descent.rows)) - (bin.end - bin.begin);
    const auto firstExcess = static_cast<std::int64_t>(descent.excess());
    std::int64_t excess = firstExcess;
    // The node's rows come at random, so only a large excess may lead to a branch.
    for (int index = bin.end - 1; index > bin.begin; --index) {
        const int row = listed[index].place;
        const auto held = static_cast<int>(rows.holds(row));
        descent.takenRows += held;
        excess += held * (targets[row] - mean);
        if (held * std::abs(excess) < leastExcess || held == 0) [[likely]] {
            continue;
        }
        int next = index - 1;
        while (next >= bin.begin && !rows.holds(listed[next].place)) {
            --next;
        }
        if (next >= bin.begin && listed[next].rank != listed[index].rank) {
            descent.takenSum = open.above.takenSum + (excess - firstExcess) +
                               (descent.takenRows - open.above.takenRows) * mean;
            offer(descent, index);
        }
    }
}

void BinScreen::offer(Descent descent, int firstAbove) {
    if (std::min(descent.takenRows, descent.rows - descent.takenRows) < minLeaf_) {
        return;
    }
    const double gain = descent.gain();
    gainOfColumn_[descent.column] = std::max(gainOfColumn_[descent.column], gain);
    rivalGain_ = std::max(rivalGain_, std::min(gain, bestGain_));
    if (gain > bestGain_) {
        bestGain_ = gain;
        best_ = {.column = descent.column, .firstAbove = firstAbove, .rowsAbove = descent.takenRows};
        raiseBarNear(gain);
    }
}

void BinScreen::raiseBarNear(double gain) {
    const double leastRoot = std::max(std::sqrt(gain) - rootOfRounding_, 0.0);
    bar_ = std::max(leastRoot * leastRoot - tieRoom_, bar_);
}

} // namespace sentei::detail
