#include "core/tree/detail/splitter.h"

#include "core/tree/detail/class_impurity.h"
#include "core/tree/detail/squared_error.h"
#include "core/tree/detail/tolerance.h"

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
        const double totalImpurity = criterion_.enter(rows, node);
        margin_ = treeTieShare * totalImpurity;
        return totalImpurity > 0;
    }

    void improve(BestSplit& best, int column, RankedRows rows) override {
        const RankedRows used = gapsAreALevel_ ? rows : withoutGaps(rows);
        if (std::ssize(used) / 2 < minLeaf_ || used.front().rank == used.back().rank) {
            return;
        }
        const RankedRows leftOut = rows.subspan(used.size());
        if (features_->columns[column].isCategory()) {
            improveByLevels(best, column, used, leftOut);
        } else {
            improveByThreshold(best, column, used, leftOut);
        }
    }

    double tieMargin() const override { return margin_; }
    double inTargetUnits(double gain) const override { return criterion_.inTargetUnits(gain); }

private:
    /// A cut after the first `rows` of a column; none if that is 0.
    struct Prefix {
        double gain = 0;
        int rows = 0;
    };

    /// The first of the best cuts of `rows` that beat `gainToBeat`. The rows `alwaysLeft` join each left
    /// side.
    Prefix bestPrefix(double gainToBeat, RankedRows rows, RankedRows leftOut, RankedRows alwaysLeft = {}) {
        auto cut = criterion_.cut(leftOut);
        for (const RankedRow ranked : alwaysLeft) {
            cut.moveRowLeft(ranked.place);
        }
        const auto count = static_cast<int>(rows.size());
        const auto extra = static_cast<int>(alwaysLeft.size());
        const int fewest = std::max(minLeaf_ - extra, 1);
        const int most = count - minLeaf_;
        Prefix best{.gain = gainToBeat};
        double bar = gainToBeat + margin_;
        for (int taken = 1; taken <= most; ++taken) {
            cut.moveRowLeft(rows[taken - 1].place);
            const auto isAllowed = [&] {
                return taken >= fewest && rows[taken - 1].rank != rows[taken].rank;
            };
            // Equal values come at random, and a cheap gain costs less than the processor's wrong guesses.
            if (!Criterion::gainIsCheap && !isAllowed()) {
                continue;
            }
            if (const double gain = cut.gain(taken + extra, count - taken); gain > bar && isAllowed()) {
                best = {.gain = gain, .rows = taken};
                bar = gain + margin_;
            }
        }
        return best;
    }

    void improveByThreshold(BestSplit& best, int column, RankedRows rows, RankedRows leftOut) {
        // Gaps sort last, so this scan keeps any on the right.
        Prefix found = bestPrefix(best.gain, rows, leftOut);
        const RankedRows present = withoutGaps(rows);
        Side gaps = Side::Unknown;
        if (present.size() < rows.size()) {
            const Prefix other = bestPrefix(best.gain, present, {}, rows.subspan(present.size()));
            const double handicap = other.rows <= found.rows ? -margin_ : margin_;
            const bool leftIsBetter =
                other.rows > 0 && (found.rows == 0 || other.gain > found.gain + handicap);
            gaps = leftIsBetter ? Side::Left : Side::Right;
            found = leftIsBetter ? other : found;
        }
        if (found.rows == 0) {
            return;
        }
        adopt(best, column, found.gain);
        best.split.gaps = gaps;
        if (found.rows < std::ssize(present)) {
            setThreshold(best.split, features_->columns[column], nodeRows_, present, found.rows);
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
    bool raises(double& gain, const Criterion::Cut& cut, int leftRows, int rowCount) const {
        if (leftRows < minLeaf_ || rowCount - leftRows < minLeaf_) {
            return false;
        }
        const double candidate = cut.gain(leftRows, rowCount - leftRows);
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
        int leftRows = 0;
        for (unsigned step = 1; step < 1U << (levels_.size() - 1); ++step) {
            const int level = std::countr_zero(step);
            set ^= 1U << level;
            if ((set >> level & 1U) != 0) {
                cut.moveLevelLeft(level);
                leftRows += rowsOfLevel(level);
            } else {
                cut.moveLevelRight(level);
                leftRows -= rowsOfLevel(level);
            }
            bestSet = raises(gain, cut, leftRows, rowCount) ? set : bestSet;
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
        std::ranges::sort(order_);
        for (std::size_t i = 1; i < order_.size(); ++i) {
            if (order_[i].first - order_[i - 1].first <= treeTieShare) {
                order_[i].first = order_[i - 1].first;
            }
        }
        std::ranges::sort(order_);
    }

    void tryCutsOfOrder(double& gain, int rowCount, RankedRows leftOut) {
        auto cut = criterion_.cut(leftOut);
        std::size_t bestCount = 0;
        int leftRows = 0;
        for (std::size_t count = 1; count < order_.size(); ++count) {
            const int level = order_[count - 1].second;
            cut.moveLevelLeft(level);
            leftRows += rowsOfLevel(level);
            bestCount = raises(gain, cut, leftRows, rowCount) ? count : bestCount;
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
    if (target.isCategory()) {
        return std::make_unique<CriterionSplitter<ClassImpurity>>(
            features, ClassImpurity(target, options.impurity), options);
    }
    return std::make_unique<CriterionSplitter<SquaredError>>(features, SquaredError(target), options);
}

} // namespace sentei::detail
