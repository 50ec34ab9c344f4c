#pragma once

#include "core/tree/detail/ranked_row.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace sentei::detail {

/// The part of a criterion that searches, where N·Q is a sum of squared residuals.
class NodeResiduals {
public:
    static constexpr bool gainIsCheap = true;
    static constexpr int blockRows = 16;

    /// A division of a node's rows into those taken, none at first, and the others.
    class Cut {
    public:
        Cut(std::span<const double> residuals, std::span<const double> levelSums, double mean)
            : residuals_(residuals), levelSums_(levelSums), mean_(mean) {}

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
        bool takeIfNoneBeats(double bar, std::span<const RankedRow, blockRows> rows, double takenRows,
                             double otherRows) {
            // Summed from 0, so that the processor need not wait for the block before.
            double sum = residuals_[rows.back().place];
            double least = sum;
            double most = sum;
            for (int index = blockRows - 2; index >= 0; --index) {
                sum += residuals_[rows[index].place];
                least = std::min(sum, least);
                most = std::max(sum, most);
            }
            const double farthest = std::max(takenSum_ + most, -(takenSum_ + least));
            const double excess = farthest + (takenRows + blockRows) * std::abs(mean_);
            // The product of the counts is least at one end.
            const double product = std::min((takenRows + 1) * (otherRows - 1),
                                            (takenRows + blockRows) * (otherRows - blockRows));
            if (excess * excess * (takenRows + otherRows) > bar * product) {
                return false;
            }
            takenSum_ += sum;
            return true;
        }

    private:
        std::span<const double> residuals_;
        std::span<const double> levelSums_;
        double mean_;
        double takenSum_ = 0;
    };

    /// A cut of all the node's rows but those left out.
    Cut cut(RankedRows leftOut) const {
        const auto rowCount = static_cast<double>(residuals.size() - leftOut.size());
        return {residuals, levelSums_, (residualSum - sumOver(leftOut)) / rowCount};
    }

    /// Numbers the levels for `Cut` and `meanResponse`, by their place in `levels`.
    void tallyLevels(std::span<const RankedRows> levels) {
        levelSums_.clear();
        for (const RankedRows rows : levels) {
            levelSums_.push_back(sumOver(rows));
        }
    }
    /// One order of the levels holds the best set.
    bool hasOneOrder() const { return true; }
    int orderCount() const { return 1; }
    double meanResponse(int /*order*/, int level, int rows) const {
        return levelSums_[level] / rows / spread;
    }

protected:
    /// y − ȳ for each row of the node, in any unit.
    std::vector<double> residuals;
    /// 0 but for rounding.
    double residualSum = 0;
    /// Their typical size.
    double spread = 0;

private:
    double sumOver(RankedRows rows) const {
        double sum = 0;
        for (const RankedRow ranked : rows) {
            sum += residuals[ranked.place];
        }
        return sum;
    }

    std::vector<double> levelSums_;
};

} // namespace sentei::detail
