#include "core/linear/detail/ridge.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/active_set.h"

namespace sentei::detail {

template <typename Scalar>
Ridge<Scalar>::Ridge(const Quadratic<Scalar>& loss, std::size_t fitCount, std::stop_token stop)
    : loss_(loss), stop_(std::move(stop)), leastSharedLambda_(std::numeric_limits<Scalar>::infinity()) {
    // Bidiagonalising pays for many fits, or for a very wide X. It mixes the columns, so a small one takes
    // on the rounding of the largest, which √λ has to drown.
    if (fitCount > 4 || loss.x.cols() > 2 * loss.x.rows() + 100) {
        leastSharedLambda_ = 1e-14 * loss.x.squaredNorm();
    }
}

template <typename Scalar>
Vector<Scalar> Ridge<Scalar>::weights(Scalar lambda) {
    if (lambda >= leastSharedLambda_) {
        if (!bidiagonal_) {
            bidiagonal_.emplace(loss_, stop_);
        }
        // A column far smaller than the rest gets a weight that is mostly their rounding, but the residual is
        // right, and λwⱼ = xⱼᵀr recovers that weight from it.
        Vector<Scalar> weights = bidiagonal_->ridgeWeights(lambda);
        const Vector<Scalar> residual = loss_.y - loss_.x * weights;
        for (int column = 0; column < loss_.columnCount(); ++column) {
            if (loss_.x.col(column).squaredNorm() < lambda) {
                weights[column] = loss_.x.col(column).dot(residual) / lambda;
            }
        }
        return weights;
    }
    // Least squares on X stacked over √λ·I, which is as accurate whatever the columns' scales.
    ActiveSet<Scalar> stacked(loss_, lambda);
    for (int slot = 0; slot < stacked.slotCount(); ++slot) {
        throwIfStopped(stop_);
        stacked.enter(slot);
    }
    return stacked.byColumn(stacked.weights(0));
}

template class Ridge<double>;
template class Ridge<Extended>;

} // namespace sentei::detail
