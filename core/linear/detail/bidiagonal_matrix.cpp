#include "core/linear/detail/bidiagonal_matrix.h"

#include <algorithm>
#include <cmath>

namespace sentei::detail {

Vector BidiagonalMatrix::ridgeWeights(double lambda) const {
    // Two Givens rotations a column fold √λ·I into B and keep it bidiagonal (Eldén). `damping` is the one
    // entry of the row being folded in, and `carried` is that row's target.
    const Eigen::Index size = std::ssize(rows);
    Vector weights(size);
    Vector coupling(size);
    double damping = std::sqrt(lambda);
    double carried = 0;
    for (Eigen::Index row = 0; row < size; ++row) {
        const double inverse = 1 / std::sqrt(rows[row].diagonal * rows[row].diagonal + damping * damping);
        const double cosine = rows[row].diagonal * inverse;
        const double sine = damping * inverse;
        weights[row] = (cosine * rows[row].target + sine * carried) * inverse;
        coupling[row] = cosine * rows[row].upper * inverse;
        const double spilt = -sine * rows[row].upper;
        damping = std::sqrt(spilt * spilt + lambda);
        carried = (cosine * carried - sine * rows[row].target) * spilt / damping;
    }
    for (Eigen::Index row = size - 2; row >= 0; --row) {
        weights[row] -= coupling[row] * weights[row + 1];
    }
    return weights;
}

int BidiagonalMatrix::countAbove(double level) const {
    // B's entries in a zigzag, beside a zero diagonal, make a symmetric matrix with eigenvalues ±σ. By
    // Sylvester's law of inertia, that less level·I has a positive pivot for each σ above the level.
    int count = 0;
    double pivot = -level;
    for (const Row& row : rows) {
        for (const double entry : {row.diagonal, row.upper}) {
            pivot = -level - entry * entry / pivot;
            if (pivot == 0) {
                pivot = -level * std::numeric_limits<double>::epsilon();
            }
            count += pivot > 0 ? 1 : 0;
        }
    }
    return count;
}

double BidiagonalMatrix::singularValue(int rank) const {
    double high = 0;
    for (const Row& row : rows) {
        high = std::max({high, 4 * std::abs(row.diagonal), 4 * std::abs(row.upper)});
    }
    double low = high * 1e-30;
    // Bisecting the logarithm finds a small value to as many digits as a large one.
    for (int halving = 0; high > 0 && halving < std::numeric_limits<double>::digits + 8; ++halving) {
        const double middle = std::sqrt(low * high);
        (countAbove(middle) > rank ? low : high) = middle;
    }
    return high;
}

} // namespace sentei::detail
