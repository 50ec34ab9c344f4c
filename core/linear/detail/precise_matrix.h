#pragma once

#include "core/data/compensated.h"
#include "core/linear/detail/quadratic.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// A matrix of about 31 digits. Each cell is the sum of two doubles, kept apart so that loops vectorise.
struct PreciseMatrix {
    PreciseMatrix() = default;
    /// Of zeros.
    PreciseMatrix(Eigen::Index rowCount, Eigen::Index columnCount);
    explicit PreciseMatrix(Matrix cells);

    /// What plain arithmetic gives, and what it lost.
    Matrix high;
    Matrix low;

    /// Part of a column, from a row down.
    struct Run {
        const double* high;
        const double* low;
    };

    Eigen::Index rows() const { return high.rows(); }
    Eigen::Index cols() const { return high.cols(); }
    DoubleDouble operator()(Eigen::Index row, Eigen::Index column) const {
        const double error = low(row, column);
        return std::isfinite(error) ? exactSum(high(row, column), error) : Rounded{high(row, column)};
    }
    Run runFrom(Eigen::Index row, Eigen::Index column) const {
        return {high.col(column).data() + row, low.col(column).data() + row};
    }
    Matrix rounded() const { return high + low; }

    void set(Eigen::Index row, Eigen::Index column, DoubleDouble value) {
        high(row, column) = value.high();
        low(row, column) = value.low();
    }
    /// Adds `factor` times `source` to `count` cells, from the given one down.
    void add(Eigen::Index row, Eigen::Index column, DoubleDouble factor, Run source, Eigen::Index count);

    /// The one column that the leading columns make with these weights.
    PreciseMatrix times(std::span<const DoubleDouble> weights) const;
};

DoubleDouble preciseDot(PreciseMatrix::Run a, PreciseMatrix::Run b, Eigen::Index count);

} // namespace sentei::detail
