#pragma once

#include "core/data/table.h"
#include "core/linear/detail/precise_matrix.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace sentei::detail {

/// Turns features into the D columns of X.
///
/// Each column, and the target, is measured in a power of two near its largest value, so that no square
/// overflows. One far from 0 is measured from an origin among its values, so that years and timestamps keep
/// every digit, in the fit and in its predictions.
class Coding {
public:
    Coding(const Sample& sample, int degree);

    int columnCount() const { return static_cast<int>(terms_.size()); }
    const std::vector<std::string>& names() const { return names_; }

    // In these three, column D is the target.

    /// A column's unit is 2 to this power.
    int exponent(int column) const { return termOf(column).exponent; }
    /// What was subtracted from a column, in that unit.
    DoubleDouble origin(int column) const { return termOf(column).origin; }
    /// The relative error that rounding the data to doubles may have put in a column.
    double resolution(int column) const;

    /// Makes `cells` [1 X y] for `rows` of the training sample.
    void fill(const Sample& sample, std::span<const int> rows, Matrix& cells) const;
    void fill(const Sample& sample, std::span<const int> rows, PreciseMatrix& cells) const;
    /// Makes them [1 X] likewise. Levels must be numbered as in training.
    void fillColumns(const Table& features, std::span<const int> rows, PreciseMatrix& cells) const;
    /// The same cells, with levels numbered as in training and unseen ones as gaps. Throws
    /// `std::invalid_argument` for another number of columns.
    Table withTrainingLevels(Table features) const;

    // These take `weights` on [1 X] as `fill` gives it, and answer in the data's own units.

    double intercept(std::span<const DoubleDouble> weights) const;
    std::vector<double> coefficients(std::span<const DoubleDouble> weights) const;
    std::vector<double> predict(const Table& features, std::span<const DoubleDouble> weights) const;

    /// A value in the target's unit, or a weight on a column, in the data's own units.
    double targetValue(double coded) const { return std::ldexp(coded, target_.exponent); }
    double weightValue(int column, double coded) const {
        return std::ldexp(coded, target_.exponent - exponent(column));
    }

private:
    struct Term {
        int feature = 0;
        /// 0 for a level's 0/1 column.
        int power = 0;
        int level = 0;
        int exponent = 0;
        /// A power is the one before it times the feature times this, before their origins are taken off.
        double scale = 1;
        DoubleDouble origin;
    };

    static Term firstPowerOf(const std::vector<double>& values, int feature);
    void addPowers(const Column& column, int feature, int degree);
    const Term& termOf(int column) const { return column == columnCount() ? target_ : terms_[column]; }
    /// `target` and `low` may be null.
    void write(const Table& features, const Column* target, std::span<const int> rows, Matrix& high,
               Matrix* low) const;
    void checkWidth(const Table& features) const;

    std::vector<Term> terms_;
    std::vector<std::string> names_;
    /// For each feature, the levels that occurred in training and their numbers there.
    std::vector<std::map<std::string, int>> seenLevels_;
    Term target_;
};

} // namespace sentei::detail
