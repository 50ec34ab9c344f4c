#include "core/tree/detail/bin_screen.h"

#include "core/tree/detail/is_within.h"
#include "core/tree/detail/tolerance.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace sentei::detail {
namespace {

/// The root's rows, whose labels need not be read.
struct EveryRow {
    static bool holds(int /*row*/) { return true; }
};

} // namespace

BinScreen::Verdict BinScreen::screen(const TreeNode& node, LabelledRows rows, const BinTallies& tallies,
                                     double leastGain) {
    // √gain is the length of a projection of the targets, each of which is off by a step or two. Doubles then
    // round sums of up to 2⁶² steps. Both may favour either of two gains.
    rootOfRounding_ = 2 * (WholeTargets::mostError * std::sqrt(node.rows) + 4096);
    // Ties are settled column after column, so a chain of them can reach further than one.
    tieRoom_ = (sorted_->count() + 100) * treeTieShare * targets_->inSteps(node.scaledTotalImpurity);
    bestGain_ = rivalGain_ = -1;
    bar_ = 0;
    raiseBarNear(targets_->inSteps(leastGain));
    gainOfColumn_.assign(sorted_->count(), -1);
    tops_.clear();

    for (int column = 0; column < sorted_->count(); ++column) {
        const auto [first, gaps] = bins_->ofColumn(column);
        BinTally present = tallies.total();
        present -= tallies.byBin()[gaps];
        if (present.rows() / 2 < minLeaf_) {
            continue;
        }
        const Descent descent{.column = column,
                              .rows = present.rows(),
                              .mean = static_cast<double>(present.sum()) / present.rows()};
        if (features_->columns[column].isCategory()) {
            boundLevels(descent, tallies.byBin());
        } else {
            const auto [least, most] =
                bounds_.enter({first, gaps}, tallies.byBin(), descent.rows, descent.mean);
            raiseBarNear(least);
            tops_.emplace_back(descent, most);
        }
    }
    // Every column has raised the bar before any row is read.
    for (const auto& [top, mostGain] : tops_) {
        if (mostGain < bar_) {
            continue;
        }
        if (node.parent < 0) {
            scanOpenBins(top, EveryRow(), tallies.byBin());
        } else {
            scanOpenBins(top, rows, tallies.byBin());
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

// No set of levels gains more than the best cut of their order by mean, with leaves of any size.
void BinScreen::boundLevels(Descent descent, std::span<const BinTally> tallies) {
    const auto [first, end] = bins_->ofColumn(descent.column);
    levels_.clear();
    for (int bin = first; bin < end; ++bin) {
        if (const BinTally& tally = tallies[bin]; tally.rows() > 0) {
            levels_.emplace_back(static_cast<double>(tally.sum()) / tally.rows(), bin);
        }
    }
    boost::sort::pdqsort_branchless(levels_.begin(), levels_.end(),
                                    [](const auto& a, const auto& b) { return a.first < b.first; });
    double& mostGain = gainOfColumn_[descent.column];
    for (std::size_t level = 0; level + 1 < levels_.size(); ++level) {
        const BinTally& tally = tallies[levels_[level].second];
        descent.take(tally.rows(), tally.sum());
        mostGain = std::max(mostGain, descent.gain());
    }
    rivalGain_ = std::max(rivalGain_, mostGain);
}

template <class Rows>
void BinScreen::scanOpenBins(const Descent& top, Rows rows, std::span<const BinTally> tallies) {
    const auto [first, gaps] = bins_->ofColumn(top.column);
    const std::span<const float> mostGains = bounds_.mostGains();
    const float bar = GainBounds::inSquaredStrides(bar_);
    BinTally above;
    for (int index = gaps - 1; index >= first; above += tallies[index--]) {
        if (mostGains[index] < bar || tallies[index].rows() == 0) [[likely]] {
            continue;
        }
        const ColumnBins::Bin bin = (*bins_)[index];
        Descent descent = top;
        descent.take(above.rows(), above.sum());
        if (!bin.hasOneValue) {
            scanInside(descent, bin, tallies[index], rows);
        }
        descent.take(tallies[index].rows(), tallies[index].sum());
        if (descent.reaches(bar_)) {
            offer(descent, bin.begin);
        }
    }
}

template <class Rows>
void BinScreen::scanInside(const Descent& above, ColumnBins::Bin bin, BinTally tally, Rows rows) {
    const RankedRows listed = (*sorted_)[above.column].listed;
    // The loop below may stop at any row, so the processor would fetch its rows one line at a time.
    constexpr int rowsOfLine = 8;
    for (int line = 0; line < 6; ++line) {
        prefetch(&listed[std::max(bin.end - 1 - line * rowsOfLine, 0)]);
    }
    const int fewest = std::max(above.takenRows + 1, minLeaf_);
    const int most = std::min(above.takenRows + tally.rows() - 1, above.rows - minLeaf_);
    if (fewest > most) {
        return;
    }
    const double product = std::min(above.sidesProduct(fewest), above.sidesProduct(most));
    const std::span<const double> targets = targets_->byRow();
    // The excess is followed in whole steps too, and each row may cost it one.
    const auto mean = static_cast<std::int64_t>(above.mean);
    const std::int64_t leastExcess =
        static_cast<std::int64_t>(std::sqrt(bar_ * product / above.rows)) - (bin.end - bin.begin);
    const auto firstExcess = static_cast<std::int64_t>(above.excess());
    std::int64_t excess = firstExcess;
    const std::int64_t lastExcess = firstExcess + tally.sum() - tally.rows() * mean;
    // As in `GainBounds`, but of the rows still to come, so that the scan can stop early.
    std::int64_t walk = tally.mostSumOfSizes() + tally.rows() * std::abs(mean);
    int taken = 0;
    for (int index = bin.end - 1; index > bin.begin; --index) {
        const int row = listed[index].place;
        // The node's rows come at random, so only a large excess may lead to a branch.
        const auto held = static_cast<int>(rows.holds(row));
        taken += held;
        const std::int64_t step = held * (static_cast<std::int64_t>(targets[row]) - mean);
        excess += step;
        walk -= std::abs(step);
        if (std::abs(excess + lastExcess) + walk < 2 * leastExcess) {
            return;
        }
        if (isWithin(excess, leastExcess) || held == 0) [[likely]] {
            continue;
        }
        int next = index - 1;
        while (next >= bin.begin && !rows.holds(listed[next].place)) {
            --next;
        }
        if (next >= bin.begin && listed[next].rank != listed[index].rank) {
            Descent descent = above;
            descent.take(taken, excess - firstExcess + taken * mean);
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
