#include "core/linear/detail/bidiagonal.h"

#include "core/data/cancelled.h"

namespace sentei::detail {
namespace {

/// Turns `entries` into the v for which I − vvᵀ leaves only their first, and returns what that becomes.
template <typename Scalar>
Scalar makeReflection(Vector<Scalar>& entries) {
    const Scalar squares = entries.squaredNorm();
    if (squares < std::numeric_limits<Scalar>::min()) {
        entries.setZero();
        return 0;
    }
    const Scalar first = -std::copysign(std::sqrt(squares), entries[0]);
    entries[0] -= first;
    entries /= std::sqrt(-first * entries[0]);
    return first;
}

template <typename Scalar, typename Entries>
void applyReflection(const Vector<Scalar>& reflection, Entries entries) {
    entries -= reflection.dot(entries) * reflection;
}

} // namespace

template <typename Scalar>
Bidiagonal<Scalar>::Bidiagonal(Quadratic<Scalar> loss, const std::stop_token& stop)
    : columnCount_(loss.x.cols()) {
    Matrix<Scalar>& x = loss.x;
    // A wide X leaves one more column than it has rows.
    const Eigen::Index size = std::min(x.cols(), x.rows() + 1);
    diagonal_ = upper_ = target_ = Vector<Scalar>::Zero(size);
    for (Eigen::Index step = 0; step < std::min(size, x.rows()); ++step) {
        throwIfStopped(stop);
        const Eigen::Index height = x.rows() - step;
        const Eigen::Index width = x.cols() - step - 1;
        Vector<Scalar> left = x.col(step).tail(height);
        diagonal_[step] = makeReflection(left);
        applyReflection(left, loss.y.tail(height));
        target_[step] = loss.y[step];
        for (Eigen::Index column = step + 1; column < x.cols(); ++column) {
            applyReflection(left, x.col(column).tail(height));
        }
        if (width == 0) {
            break;
        }
        Vector<Scalar> right = x.row(step).tail(width);
        upper_[step] = makeReflection(right);
        auto rest = x.bottomRightCorner(height - 1, width);
        const Vector<Scalar> products = rest * right;
        for (Eigen::Index column = 0; column < width; ++column) {
            rest.col(column) -= right[column] * products;
        }
        reflections_.push_back(std::move(right));
    }
}

template <typename Scalar>
Vector<Scalar> Bidiagonal<Scalar>::ridgeWeights(Scalar lambda) const {
    // Two Givens rotations a column fold √λ·I into B and keep it bidiagonal (Eldén). `damping` is the one
    // entry of the row being folded in, and `carried` is that row's target.
    const Eigen::Index size = diagonal_.size();
    Vector<Scalar> weights = Vector<Scalar>::Zero(columnCount_);
    Vector<Scalar> coupling(size);
    Scalar damping = std::sqrt(lambda);
    Scalar carried = 0;
    for (Eigen::Index row = 0; row < size; ++row) {
        const Scalar inverse = 1 / std::sqrt(diagonal_[row] * diagonal_[row] + damping * damping);
        const Scalar cosine = diagonal_[row] * inverse;
        const Scalar sine = damping * inverse;
        weights[row] = (cosine * target_[row] + sine * carried) * inverse;
        coupling[row] = cosine * upper_[row] * inverse;
        const Scalar spilt = -sine * upper_[row];
        damping = std::sqrt(spilt * spilt + lambda);
        carried = (cosine * carried - sine * target_[row]) * spilt / damping;
    }
    for (Eigen::Index row = size - 2; row >= 0; --row) {
        weights[row] -= coupling[row] * weights[row + 1];
    }
    for (auto reflection = reflections_.rbegin(); reflection != reflections_.rend(); ++reflection) {
        applyReflection(*reflection, weights.tail(reflection->size()));
    }
    return weights;
}

template <typename Scalar>
int Bidiagonal<Scalar>::countAbove(Scalar level) const {
    // B's entries in a zigzag, beside a zero diagonal, make a symmetric matrix with eigenvalues ±σ. By
    // Sylvester's law of inertia, that less level·I has a positive pivot for each σ above the level.
    int count = 0;
    Scalar pivot = -level;
    for (Eigen::Index row = 0; row < diagonal_.size(); ++row) {
        for (const Scalar entry : {diagonal_[row], upper_[row]}) {
            pivot = -level - entry * entry / pivot;
            if (pivot == 0) {
                pivot = -level * std::numeric_limits<Scalar>::epsilon();
            }
            count += pivot > 0 ? 1 : 0;
        }
    }
    return count;
}

template <typename Scalar>
Scalar Bidiagonal<Scalar>::singularValue(int rank) const {
    Scalar high = 2 * (diagonal_.norm() + upper_.norm());
    Scalar low = high * 1e-30;
    // Bisecting the logarithm finds a small value to as many digits as a large one.
    for (int halving = 0; high > 0 && halving < std::numeric_limits<Scalar>::digits + 8; ++halving) {
        const Scalar middle = std::sqrt(low * high);
        (countAbove(middle) > rank ? low : high) = middle;
    }
    return high;
}

template class Bidiagonal<double>;
template class Bidiagonal<Extended>;

} // namespace sentei::detail
