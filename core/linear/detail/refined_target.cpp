#include "core/linear/detail/refined_target.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/cholesky.h"

namespace sentei::detail {

// For any w, y = Aw + r. So y's coordinates are Rw plus those of r, and it has the same residual as r.
PreciseMatrix withRefinedTarget(Matrix factor, const Design& design, std::span<const int> rows,
                                const std::stop_token& stop) {
    const Eigen::Index target = factor.cols() - 1;
    const Vector rough = solveUpper(factor, factor.col(target).head(target));
    std::vector<DoubleDouble> weights(rough.begin(), rough.end());
    weights.emplace_back(-1);

    Vector coordinates = Vector::Zero(target);
    double squares = 0;
    design.forEachPiece<PreciseMatrix>(rows, [&](const PreciseMatrix& piece) {
        throwIfStopped(stop);
        const Vector residuals = -piece.times(weights).rounded();
        coordinates += transposedProduct(piece.high.leftCols(target), residuals);
        squares += residuals.squaredNorm();
    });
    solveUpperTransposed(factor, coordinates);

    factor.col(target) << coordinates, std::sqrt(std::max(squares - coordinates.squaredNorm(), 0.0));
    PreciseMatrix refined(std::move(factor));
    for (Eigen::Index column = 0; column < target; ++column) {
        refined.add(0, target, rough[column], refined.runFrom(0, column), column + 1);
    }
    return refined;
}

} // namespace sentei::detail
