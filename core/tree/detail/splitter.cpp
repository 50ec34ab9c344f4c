#include "core/tree/detail/splitter.h"

#include "core/tree/detail/class_impurity.h"
#include "core/tree/detail/squared_error.h"
#include "core/tree/detail/tolerance.h"
#include "core/tree/detail/two_class_gini.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace sentei::detail {
namespace {

/// The most levels for which every set is tried, where no one order is sure to hold the best.
constexpr int mostLevelsForEverySet = 10;

template <class Criterion>
class CriterionSplitter final : public Splitter {
public:
    CriterionSplitter(const Table& features, Criterion criterion, const TreeOptions& options)
        : features_(&features), criterion_(std::move(criterion)), minLeaf_(std::max(options.minLeaf, 1)),
          gapsAreALevel_(options.gaps == GapStrategy::Category) {}

    bool enter(std::span<const int> rows, TreeNode& node) override {
        nodeRows_ = rows;
        node.rows = static_cast<int>(rows.size());
        totalImpurity_ = criterion_.enter(rows, node);
        margin_ = treeTieShare * totalImpurity_;
        return totalImpurity_ > 0;
    }

    void improve(BestSplit& best, int column, const NodeColumn& rows) override {
        const RankedRows used = gapsAreALevel_ ? rows.listed : withoutGaps(rows.listed);
        if (used.empty() || (rows.floorRows + std::ssize(used)) / 2 < minLeaf_ ||
            (rows.floorRows == 0 && used.front().rank == used.back().rank)) {
            return;
        }
        const RankedRows leftOut = rows.listed.subspan(used.size());
        if (features_->columns[column].isCategory()) {
            improveByLevels(best, column, used, leftOut);
        } else {
            improveByThreshold(best, column,
                               {.listed = used, .floorRows = rows.floorRows, .floor = rows.floor}, leftOut);
        }
    }

    double tieMargin() const override { return margin_; }
    double asShare(double gain) const override { return gain / totalImpurity_; }
    double inTargetUnits(double gain) const override { return criterion_.inTargetUnits(gain); }

private:
    /// A cut that sends the listed rows from `first` on to the right.
    struct Suffix {
        double gain = 0;
        int first = -1;

        bool exists() const { return first >= 0; }
    };

    /// The lowest of the best cuts that beat `gainToBeat`, with `gapsLeft` more rows on each left side. The
    /// scan runs downwards, so that it never needs the rows of the floor.
    Suffix bestSuffix(double gainToBeat, RankedRows rows, int floorRows, int gapsLeft, RankedRows leftOut) {
        auto cut = criterion_.cut(leftOut);
        const auto count = static_cast<int>(rows.size());
        const int alwaysLeft = floorRows + gapsLeft;
        const int highest = count - minLeaf_;
        const int lowest = std::max(minLeaf_ - alwaysLeft, floorRows > 0 ? 0 : 1);
        Suffix best;
        double bar = gainToBeat + margin_;
        const auto tryCut = [&](int first) {
            cut.takeRow(rows[first].place);
            const auto isAllowed = [&] {
                return first <= highest && (first == 0 || rows[first - 1].rank != rows[first].rank);
            };
            // Equal values come at random, and a cheap gain costs less than the processor's wrong guesses.
            if (!Criterion::gainIsCheap && !isAllowed()) {
                return;
            }
            if (const double gain = cut.gain(count - first, alwaysLeft + first); gain > bar && isAllowed()) {
                best = {.gain = gain, .first = first};
                bar = std::max(bar, gain - margin_);
            }
        };
        int end = count;
        if constexpr (Criterion::gainIsCheap) {
            constexpr int blockRows = Criterion::blockRows;
            for (; end - blockRows >= lowest; end -= blockRows) {
                const auto block = rows.first(end).template last<blockRows>();
                if (!cut.takeIfNoneBeats(bar, block, count - end, alwaysLeft + end)) {
                    for (int first = end - 1; first >= end - blockRows; --first) {
                        tryCut(first);
                    }
                }
            }
        }
        for (int first = end - 1; first >= lowest; --first) {
            tryCut(first);
        }
        return best;
    }

    void improveByThreshold(BestSplit& best, int column, const NodeColumn& rows, RankedRows leftOut) {
        // Gaps sort last, so this scan keeps any on the right.
        Suffix found = bestSuffix(best.gain, rows.listed, rows.floorRows, 0, leftOut);
        const RankedRows present = withoutGaps(rows.listed);
        Side gaps = Side::Unknown;
        if (const auto gapRows = static_cast<int>(rows.listed.size() - present.size()); gapRows > 0) {
            const Suffix other = bestSuffix(best.gain, present, rows.floorRows, gapRows, {});
            const double handicap = other.first <= found.first ? -margin_ : margin_;
            const bool leftIsBetter =
                other.exists() && (!found.exists() || other.gain > found.gain + handicap);
            gaps = leftIsBetter ? Side::Left : Side::Right;
            found = leftIsBetter ? other : found;
        }
        if (!found.exists()) {
            return;
        }
        adopt(best, column, found.gain);
        best.split.gaps = gaps;
        best.firstAbove = std::min(found.first, static_cast<int>(present.size()));
        if (found.first < std::ssize(present)) {
            setThreshold(best.split, features_->columns[column], nodeRows_, rows, found.first);
        } else {
            best.split.threshold = std::numeric_limits<double>::infinity();
        }
    }

    void improveByLevels(BestSplit& best, int column, RankedRows rows, RankedRows leftOut) {
        splitIntoRuns(rows, levels_);
        criterion_.tallyLevels(levels_);
        inSet_.clear();
        double gain = best.gain;
        const auto rowCount = static_cast<int>(rows.size());
        if (!criterion_.hasOneOrder() && std::ssize(levels_) <= mostLevelsForEverySet) {
            tryEverySet(gain, rowCount, leftOut);
        } else {
            for (int order = 0; order < criterion_.orderCount(); ++order) {
                orderLevels(order);
                tryCutsOfOrder(gain, rowCount, leftOut);
            }
        }
        if (inSet_.empty()) {
            return;
        }
        adopt(best, column, gain);
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const Side side = inSet_[level] == inSet_.front() ? Side::Left : Side::Right;
            if (const int rank = levels_[level].front().rank; rank == gapRank) {
                best.split.gaps = side;
            } else {
                best.split.levels.push_back({.level = rank, .side = side});
            }
        }
    }

    /// Raises `gain` to this cut's, if the cut is allowed and better by more than a tie.
    bool raises(double& gain, const Criterion::Cut& cut, int takenRows, int rowCount) const {
        if (takenRows < minLeaf_ || rowCount - takenRows < minLeaf_) {
            return false;
        }
        const double candidate = cut.gain(takenRows, rowCount - takenRows);
        if (candidate <= gain + margin_) {
            return false;
        }
        gain = candidate;
        return true;
    }

    /// Bit i of a set stands for level i. Gray code visits each set by moving one level, and the last level
    /// never moves, since a set and its complement are the same split.
    void tryEverySet(double& gain, int rowCount, RankedRows leftOut) {
        auto cut = criterion_.cut(leftOut);
        unsigned set = 0;
        unsigned bestSet = 0;
        int takenRows = 0;
        for (unsigned step = 1; step < 1U << (levels_.size() - 1); ++step) {
            const int level = std::countr_zero(step);
            set ^= 1U << level;
            if ((set >> level & 1U) != 0) {
                cut.takeLevel(level);
                takenRows += rowsOfLevel(level);
            } else {
                cut.returnLevel(level);
                takenRows -= rowsOfLevel(level);
            }
            bestSet = raises(gain, cut, takenRows, rowCount) ? set : bestSet;
        }
        for (std::size_t level = 0; bestSet != 0 && level < levels_.size(); ++level) {
            inSet_.push_back((bestSet >> level & 1U) != 0);
        }
    }

    /// By mean response. Means that differ only by rounding keep the order of their levels.
    void orderLevels(int order) {
        order_.clear();
        for (int level = 0; level < std::ssize(levels_); ++level) {
            order_.emplace_back(criterion_.meanResponse(order, level, rowsOfLevel(level)), level);
        }
        boost::sort::pdqsort_branchless(order_.begin(), order_.end(),
                                        [](const auto& a, const auto& b) { return a.first < b.first; });
        for (auto begin = order_.begin(), end = begin; begin != order_.end(); begin = end) {
            const double least = begin->first;
            end = std::find_if(begin, order_.end(),
                               [&](const auto& entry) { return entry.first - least > treeTieShare; });
            if (end - begin > 1) {
                std::ranges::sort(begin, end, {}, &std::pair<double, int>::second);
            }
        }
    }

    void tryCutsOfOrder(double& gain, int rowCount, RankedRows leftOut) {
        auto cut = criterion_.cut(leftOut);
        std::size_t bestCount = 0;
        int takenRows = 0;
        for (std::size_t count = 1; count < order_.size(); ++count) {
            const int level = order_[count - 1].second;
            cut.takeLevel(level);
            takenRows += rowsOfLevel(level);
            bestCount = raises(gain, cut, takenRows, rowCount) ? count : bestCount;
        }
        if (bestCount > 0) {
            inSet_.assign(levels_.size(), false);
            for (std::size_t i = 0; i < bestCount; ++i) {
                inSet_[order_[i].second] = true;
            }
        }
    }

    int rowsOfLevel(int level) const { return static_cast<int>(levels_[level].size()); }

    /// Keeps the list of levels' memory for the next candidate.
    static void adopt(BestSplit& best, int column, double gain) {
        best.gain = gain;
        best.split.column = column;
        best.split.gaps = Side::Unknown;
        best.split.threshold = gap;
        best.split.clearance = 0;
        best.split.levels.clear();
    }

    const Table* features_;
    Criterion criterion_;
    int minLeaf_;
    bool gapsAreALevel_;
    std::span<const int> nodeRows_;
    double totalImpurity_ = 0;
    double margin_ = 0;
    /// The node's rows in each level that it holds.
    std::vector<RankedRows> levels_;
    /// The mean response, and the place in `levels_`.
    std::vector<std::pair<double, int>> order_;
    /// The best set of `levels_` so far; empty if there is none.
    std::vector<bool> inSet_;
};

} // namespace

std::unique_ptr<Splitter> makeSplitter(const Table& features, const Column& target,
                                       const TreeOptions& options) {
    if (target.levels.size() == 2 && options.impurity == Impurity::Gini) {
        return std::make_unique<CriterionSplitter<TwoClassGini>>(features, TwoClassGini(target), options);
    }
    if (target.isCategory()) {
        return std::make_unique<CriterionSplitter<ClassImpurity>>(
            features, ClassImpurity(target, options.impurity), options);
    }
    return std::make_unique<CriterionSplitter<SquaredError>>(features, SquaredError(target), options);
}

} // namespace sentei::detail
