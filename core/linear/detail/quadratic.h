#pragma once

#include <Eigen/Core>

#include <limits>

namespace sentei::detail {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// A singular value below this share of the largest counts as 0.
inline constexpr double rankTolerance = 1e-13;
/// A result below this share of the terms that made it is only rounding, in the data or in the arithmetic.
inline constexpr double roundingLevel = 8 * std::numeric_limits<double>::epsilon();
/// The share of a column's length that factoring it in doubles may leave behind where 0 is right.
inline constexpr double factorRounding = 64 * std::numeric_limits<double>::epsilon();
/// The same in twice the precision, with much to spare.
inline constexpr double preciseRounding = 1e-20;
/// Up to this variance inflation, doubles keep about eleven digits even through XᵀX.
inline constexpr double harmlessInflation = 1e4;

/// The loss ½‖y − Xw‖², with no intercept. Solvers are quickest when X is upper triangular.
struct Quadratic {
    Matrix x;
    Vector y;

    int columnCount() const { return static_cast<int>(x.cols()); }
};

/// One past the last entry that is not 0, and at least `least`.
template <typename Entries>
Eigen::Index filledLength(const Entries& entries, Eigen::Index least = 0) {
    Eigen::Index length = entries.size();
    while (length > least && entries[length - 1] == 0) {
        --length;
    }
    return length;
}

} // namespace sentei::detail
