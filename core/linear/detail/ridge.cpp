#include "core/linear/detail/ridge.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/active_set.h"
#include "core/linear/detail/products.h"

namespace sentei::detail {

Ridge::Ridge(const Quadratic& loss, std::size_t fitCount, std::stop_token stop)
    : loss_(loss), stop_(std::move(stop)), squares_(loss.x.colwise().squaredNorm()),
      leastSharedLambda_(std::numeric_limits<double>::infinity()) {
    // Bidiagonalising pays for many fits, or for a very wide X. It mixes the columns, so a small one takes
    // on the rounding of the largest, which √λ has to drown.
    if (loss.columnCount() > 0 && (fitCount > 4 || loss.x.cols() > 2 * loss.x.rows() + 100)) {
        leastSharedLambda_ = 1e-14 * squares_.sum();
    }
}

Vector Ridge::weights(double lambda) {
    if (lambda >= leastSharedLambda_) {
        if (!bidiagonal_) {
            bidiagonal_.emplace(loss_, stop_);
        }
        Vector weights = bidiagonal_->ridgeWeights(lambda);
        // A column far smaller than the rest gets a weight that is mostly their rounding, but the residual is
        // right, and λwⱼ = xⱼᵀr recovers that weight from it.
        const double slight = std::min(lambda, squares_.maxCoeff() / 100);
        if (squares_.minCoeff() < slight) {
            const Vector pulls = transposedProduct(loss_.x, loss_.y - product(loss_.x, weights));
            weights = (squares_.array() < slight).select(pulls / lambda, weights);
        }
        return weights;
    }
    // Least squares on X stacked over √λ·I, which is as accurate whatever the columns' scales.
    ActiveSet stacked(loss_, lambda);
    for (int slot = 0; slot < stacked.slotCount(); ++slot) {
        throwIfStopped(stop_);
        stacked.enter(slot);
    }
    return stacked.byColumn(stacked.weights(0));
}

} // namespace sentei::detail
