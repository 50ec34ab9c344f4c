#pragma once

#include "core/tree/detail/ranked_row.h"
#include "core/tree/tree.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>
#include <vector>

namespace sentei::detail {

/// The unit in which squares of these targets are safe to add up: see `Tree::unit`.
double safeUnit(const Column& target);

/// The criterion for regression: N·Q = Σ(y − ȳ)². Each node works on its own centred and scaled copy of
/// its targets, so no choice depends on their scale or offset.
class SquaredError {
public:
    /// A division of a node's rows into those taken, none at first, and the others.
    class Cut {
    public:
        Cut(const SquaredError& criterion, double mean)
            : residuals_(criterion.residuals_), levelSums_(criterion.levelSums_), mean_(mean) {}

        void takeRow(int place) { takenSum_ += residuals_[place]; }
        void takeLevel(int level) { takenSum_ += levelSums_[level]; }
        void returnLevel(int level) { takenSum_ -= levelSums_[level]; }

        /// The fall in N·Q is (Σ_taken (y − ȳ))² · N / (N_taken · N_other): no large squares are subtracted.
        double gain(double takenRows, double otherRows) const {
            const double excess = takenSum_ - takenRows * mean_;
            return excess * excess * (takenRows + otherRows) / (takenRows * otherRows);
        }

        /// Takes the rows, last first, unless some cut on the way might gain more than `bar`. One bound for
        /// them all costs much less than their gains. The counts are those before.
        bool takeIfNoneBeats(double bar, RankedRows rows, double takenRows, double otherRows) {
            double sum = takenSum_;
            double farthest = 0;
            for (const RankedRow ranked : rows | std::views::reverse) {
                sum += residuals_[ranked.place];
                farthest = std::max(farthest, std::abs(sum));
            }
            const auto count = static_cast<double>(rows.size());
            const double excess = farthest + (takenRows + count) * std::abs(mean_);
            // The product of the counts is least at one end.
            const double product =
                std::min((takenRows + 1) * (otherRows - 1), (takenRows + count) * (otherRows - count));
            if (excess * excess * (takenRows + otherRows) > bar * product) {
                return false;
            }
            takenSum_ = sum;
            return true;
        }

    private:
        std::span<const double> residuals_;
        std::span<const double> levelSums_;
        double mean_;
        double takenSum_ = 0;
    };

    static constexpr bool gainIsCheap = true;

    explicit SquaredError(const Column& target);

    /// Turns to the node of these rows, fills in its value and impurity, and gives N·Q in the units of gains.
    double enter(std::span<const int> rows, TreeNode& node);
    double inTargetUnits(double gain) const;

    /// A cut of all the node's rows but those left out.
    Cut cut(RankedRows leftOut) const;

    /// Numbers the levels for `Cut` and `meanResponse`, by their place in `levels`.
    void tallyLevels(std::span<const RankedRows> levels);
    /// One order of the levels holds the best set.
    bool hasOneOrder() const { return true; }
    int orderCount() const { return 1; }
    double meanResponse(int /*order*/, int level, int rows) const {
        return levelSums_[level] / rows / spread_;
    }

private:
    std::span<const double> targets_;
    int unitExponent_;
    /// (y − ȳ) / 2^exponent_ for each row of the node.
    std::vector<double> residuals_;
    std::vector<double> levelSums_;
    int exponent_ = 0;
    int rowCount_ = 0;
    /// Σ residuals, which is 0 but for rounding.
    double sum_ = 0;
    /// Their root mean square.
    double spread_ = 0;
};

} // namespace sentei::detail
