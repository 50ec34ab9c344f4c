#pragma once

#include "core/data/table.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace sentei::detail {

/// Turns features into the D columns of X.
///
/// A column far from 0 is measured from an origin among its values, and a power as xᵏ − originᵏ without
/// forming either term. Years and timestamps then keep every digit, in the fit and in its predictions.
class Coding {
public:
    Coding(const Sample& sample, int degree);

    int columnCount() const { return static_cast<int>(terms_.size()); }
    const std::vector<std::string>& names() const { return names_; }
    /// What was subtracted from a column. Column D is the target.
    long double origin(int column) const;
    /// The relative error that rounding the data to doubles may have put in a column. Column D is the target.
    double resolution(int column) const;

    /// Writes [1 X y] for `rows` of the training sample, column by column, to `cells`.
    template <typename Scalar>
    void fill(const Sample& sample, std::span<const int> rows, Scalar* cells) const;
    /// Writes [1 X] likewise. Levels must be numbered as in training.
    template <typename Scalar>
    void fillColumns(const Table& features, std::span<const int> rows, Scalar* cells) const;
    /// The same cells, with levels numbered as in training and unseen ones as gaps. Throws
    /// `std::invalid_argument` for another number of columns.
    Table withTrainingLevels(Table features) const;

    /// In both, `weights` are for [1 X] as `fill` gives it.
    double intercept(std::span<const long double> weights) const;
    std::vector<double> predict(const Table& features, std::span<const long double> weights) const;

private:
    struct Term {
        int feature = 0;
        /// 0 for a level's 0/1 column.
        int power = 0;
        int level = 0;
        /// The feature's origin, and that to the power.
        double base = 0;
        long double origin = 0;
    };

    void checkWidth(const Table& features) const;

    std::vector<Term> terms_;
    std::vector<std::string> names_;
    /// For each feature, the levels that occurred in training and their numbers there.
    std::vector<std::map<std::string, int>> seenLevels_;
    double targetOrigin_ = 0;
};

} // namespace sentei::detail
