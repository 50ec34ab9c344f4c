#include "core/linear/detail/least_squares.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/cholesky.h"
#include "core/linear/detail/ridge.h"

namespace sentei::detail {

LeastSquares::LeastSquares(const Quadratic& loss, std::stop_token stop)
    : basis_(loss), stop_(std::move(stop)) {
    // Three tries, each dearer and each rarer: the columns as they come, which are triangular already; the
    // most independent first; and as many of those as the singular values allow.
    const int count = loss.columnCount();
    while (rank() < count && basis_.enter(rank())) {
    }
    if (rank() == count) {
        findInflations();
        if (isBasisWellConditioned()) {
            return;
        }
    }
    basis_ = ActiveSet(loss);
    chooseBasis();
    findInflations();
    if (isBasisWellConditioned()) {
        return;
    }
    const BidiagonalMatrix spectrum = Bidiagonal(withUnitColumns(loss), stop_).core();
    const int trueRank = spectrum.countAbove(rankTolerance * spectrum.singularValue(0));
    while (rank() > trueRank) {
        basis_.leave(rank() - 1);
    }
    findInflations();
}

/// QR with column pivoting. It stops when all that is left together is below the tolerance.
void LeastSquares::chooseBasis() {
    const int count = basis_.slotCount();
    while (rank() < count) {
        throwIfStopped(stop_);
        const Vector squares = basis_.unexplainedSquares();
        const auto share = [&](int slot) { return squares[slot] / (basis_.norm(slot) * basis_.norm(slot)); };
        int best = rank();
        for (int slot = best + 1; slot < count; ++slot) {
            best = share(slot) > share(best) ? slot : best;
        }
        if (!basis_.enter(best, 1, rankTolerance / std::sqrt(count))) {
            return;
        }
    }
}

/// With columns of length 1, σ²max ≤ D and 1/σ²min ≤ trace (XᵀX)⁻¹. Those bounds nearly always settle the
/// rank.
bool LeastSquares::isBasisWellConditioned() const {
    return basis_.slotCount() * totalInflation() * rankTolerance * rankTolerance < 1;
}

void LeastSquares::findInflations() {
    Matrix triangle = basis_.triangle();
    for (int slot = 0; slot < rank(); ++slot) {
        triangle.col(slot) /= basis_.norm(slot);
    }
    inflations_ = basis_.byColumn(inverseDiagonal(triangle, stop_));
    totalInflation_ = inflations_.sum();
}

Vector LeastSquares::weights() const {
    const int spareCount = basis_.slotCount() - rank();
    if (spareCount == 0) {
        return basis_.byColumn(basis_.weights(0));
    }
    // The spare columns are the basis times some B. With v on them, the basis needs p − Bv, where p is its
    // solution alone. So the least norm is the least ‖p − Bv‖² + ‖v‖²: ridge with λ = 1.
    Quadratic sharing{Matrix(rank(), spareCount), basis_.weights(0)};
    for (int spare = 0; spare < spareCount; ++spare) {
        throwIfStopped(stop_);
        const Vector parts = basis_.combinationFor(rank() + spare);
        for (int slot = 0; slot < rank(); ++slot) {
            // Rounding must not tie a tiny column to a huge one that has nothing to do with it.
            const double size = std::abs(parts[slot]) * basis_.norm(slot) / basis_.norm(rank() + spare);
            sharing.x(slot, spare) = size > roundingLevel ? parts[slot] : 0;
        }
    }
    const Vector spareWeights = Ridge(sharing, 1, stop_).weights(1);
    Vector result = basis_.byColumn(sharing.y - sharing.x * spareWeights);
    for (int spare = 0; spare < spareCount; ++spare) {
        result[basis_.column(rank() + spare)] = spareWeights[spare];
    }
    return result;
}

auto LeastSquares::spreadOf(const Vector& combination) const -> Spread {
    throwIfStopped(stop_);
    Vector solved(combination.size());
    for (int slot = 0; slot < basis_.slotCount(); ++slot) {
        solved[slot] = combination[basis_.column(slot)];
    }
    solved = basis_.solveTransposed(std::move(solved));
    Spread spread{.variance = solved.head(rank()).squaredNorm()};
    for (int slot = rank(); slot < basis_.slotCount(); ++slot) {
        spread.drift = std::max(spread.drift, std::abs(solved[slot]) / basis_.norm(slot));
    }
    return spread;
}

} // namespace sentei::detail
