#pragma once

#include <Eigen/Core>

#include <limits>

namespace sentei::detail {

/// Eleven more bits than a double on x86, and a range in which no square of a double overflows.
using Extended = long double;

template <typename Scalar>
using Matrix = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic>;
template <typename Scalar>
using Vector = Eigen::Matrix<Scalar, Eigen::Dynamic, 1>;

/// A singular value below this share of the largest counts as 0.
inline constexpr double rankTolerance = 1e-13;
/// A result below this share of the terms that made it is only rounding, in the data or in the arithmetic.
inline constexpr double roundingLevel = 8 * std::numeric_limits<double>::epsilon();
/// The share of a column's length that factoring it in this precision may leave behind where 0 is right.
template <typename Scalar>
inline constexpr Scalar factorRounding = 64 * std::numeric_limits<Scalar>::epsilon();

/// The loss ½‖y − Xw‖², with no intercept. Solvers are quickest when X is upper triangular.
template <typename Scalar>
struct Quadratic {
    Matrix<Scalar> x;
    Vector<Scalar> y;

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
