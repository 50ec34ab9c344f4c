#pragma once

#include "core/linear/detail/quadratic.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// The columns that a branch of the search may still keep or drop: the triangular factor of those and y, once
/// the columns that it has kept are projected out. Its storage is reused, since a search makes millions.
class FreeColumns {
public:
    /// With room for the loss's columns, and holding none.
    explicit FreeColumns(const Quadratic& loss);

    /// Holds these columns of the loss, in this order.
    void start(const Quadratic& loss, std::span<const int> columns);
    /// Holds what `parent` leaves free by keeping its columns before `place`, and dropping that one.
    void branchFrom(const FreeColumns& parent, int place);
    /// Puts the columns that cost most to drop first.
    void rank();

    int count() const { return count_; }
    /// Its first so many columns.
    std::span<const int> leading(int count) const { return std::span(columns_).first(count); }
    /// How many leading columns are independent.
    int independentCount() const;
    /// With so many leading columns. It is exact if they are independent, and otherwise may be too low.
    double rssWith(int count) const { return rssWith_[count]; }
    /// No subset that lacks the column at `place` has a lower RSS. It is tighter after `rank`.
    double boundWithout(int place) const { return rssWith_[count_] + (isRanked_ ? costs_[place] : 0); }

private:
    /// Clears as many diagonals under the main one by Givens rotations, in the first `rowCount` rows.
    void triangularise(int diagonals, int rowCount);
    double costOfDropping(int place);

    int count_ = 0;
    bool isRanked_ = false;
    std::vector<int> columns_;
    /// By rows, with y in column `count_`. What lies under the diagonal is stale.
    Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> cells_;
    std::vector<double> rssWith_;
    std::vector<double> costs_;
    std::vector<double> spareRow_;
    std::vector<int> order_;
};

} // namespace sentei::detail
