#pragma once

#include "core/tree/detail/ranked_row.h"
#include "core/tree/tree.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace sentei::detail {

/// The criterion for classes, with the same members as `SquaredError`. Each node numbers only the classes
/// that it holds, so the work does not grow with those that it lacks.
class ClassImpurity {
    /// The class counts c on one side of a cut.
    struct Tally {
        std::span<int> counts;
        /// Σc², which gives Gini without a pass over the classes.
        std::int64_t squares = 0;

        void add(int label, int rows) {
            squares += std::int64_t{rows} * (2 * counts[label] + rows);
            counts[label] += rows;
        }
    };

public:
    /// A division of a node's rows into those taken, none at first, and the others. A new cut ends the last
    /// one.
    class Cut {
    public:
        Cut(const ClassImpurity& criterion, Tally taken, Tally others, int rows)
            : criterion_(&criterion), taken_(taken), others_(others), whole_(criterion.total(others, rows)) {}

        void takeRow(int place) { take(criterion_->labels_[place], 1); }
        void takeLevel(int level) { moveLevel(level, 1); }
        void returnLevel(int level) { moveLevel(level, -1); }

        double gain(int takenRows, int otherRows) const {
            return whole_ - (criterion_->total(taken_, takenRows) + criterion_->total(others_, otherRows));
        }

    private:
        void take(int label, int rows) {
            taken_.add(label, rows);
            others_.add(label, -rows);
        }
        void moveLevel(int level, int direction) {
            for (const auto [label, rows] : criterion_->countsOfLevel(level)) {
                take(label, direction * rows);
            }
        }

        const ClassImpurity* criterion_;
        Tally taken_;
        Tally others_;
        double whole_;
    };

    static constexpr bool gainIsCheap = false;

    ClassImpurity(const Column& target, Impurity impurity);

    double enter(std::span<const int> rows, TreeNode& node);
    double inTargetUnits(double gain) const { return gain; }

    Cut cut(RankedRows leftOut);

    void tallyLevels(std::span<const RankedRows> levels);
    bool hasOneOrder() const { return labelOfClass_.size() <= 2; }
    int orderCount() const { return static_cast<int>(orderingLabels_.size()); }
    double meanResponse(int order, int level, int rows) const;

private:
    struct LabelCount {
        int label = 0;
        int rows = 0;
    };

    /// N·Q.
    double total(const Tally& tally, int rows) const {
        if (impurity_ == Impurity::Gini) {
            // N(1 − Σp²), with the subtraction done exactly in integers.
            return static_cast<double>(std::int64_t{rows} * rows - tally.squares) / rows;
        }
        if (impurity_ == Impurity::Misclassification) {
            return rows - std::ranges::max(tally.counts);
        }
        double bits = 0;
        for (const int count : tally.counts) {
            bits += count * (log2_[rows] - log2_[count]);
        }
        return bits;
    }

    std::span<const LabelCount> countsOfLevel(int level) const {
        return {levelCounts_.begin() + levelStarts_[level], levelCounts_.begin() + levelStarts_[level + 1]};
    }

    void chooseOrderingLabels();

    /// Fills `seen_` with the values that `rows` hold, rising, and `scratch_` with their counts.
    template <class Rows, class ValueOf>
    void countValues(const Rows& rows, ValueOf valueOf);

    std::span<const double> targets_;
    Impurity impurity_;
    /// log₂ of every count, with 0 for 0.
    std::vector<double> log2_;
    /// A label is a class's place among those of the node.
    std::vector<int> labelOfClass_;
    std::vector<int> labels_;
    int rowCount_ = 0;
    std::vector<int> nodeCounts_;
    std::vector<int> takenCounts_;
    std::vector<int> otherCounts_;
    std::vector<LabelCount> levelCounts_;
    std::vector<int> levelStarts_;
    /// The classes whose share of each level, in turn, puts the levels in order.
    std::vector<int> orderingLabels_;
    std::vector<int> seen_;
    std::vector<int> scratch_;
};

} // namespace sentei::detail
