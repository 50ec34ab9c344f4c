#pragma once

#include "core/linear/detail/quadratic.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// A QR factorisation of the columns in a model, kept up to date as columns enter and leave.
///
/// It holds Qᵀ[X y] with the k active columns first:
///
///     ⎡ T  U  z ⎤    T is k × k and upper triangular.
///     ⎣ 0  V  r ⎦    V and r are what the active columns leave unexplained of the others and of y.
///
/// Nothing goes through XᵀX, whose condition number is the square of X's. A *slot* is a place in that order.
template <typename Scalar>
class ActiveSet {
public:
    /// The correlation xⱼᵀ(y − Xw) of an inactive column, while w = `weights(λ)`: base + λ·slope.
    struct Correlation {
        Scalar base = 0;
        Scalar slope = 0;
        /// How much of each may be rounding.
        Scalar baseNoise = 0;
        Scalar slopeNoise = 0;
    };

    /// The given rising `columns` of X, stacked over √ridge·I. None is active yet.
    ActiveSet(const Quadratic<Scalar>& loss, std::span<const int> columns, Scalar ridge);
    /// All the columns.
    explicit ActiveSet(const Quadratic<Scalar>& loss, Scalar ridge = 0);

    /// k: slots below it are active.
    int size() const { return size_; }
    int slotCount() const { return static_cast<int>(slots_.size()); }
    int column(int slot) const { return slots_[slot].column; }
    Scalar sign(int slot) const { return slots_[slot].sign; }
    /// ‖xⱼ‖.
    Scalar norm(int slot) const { return slots_[slot].norm; }
    /// The size below which a weight adds only rounding to the fit.
    Scalar negligibleWeight(int slot) const { return roundingLevel / 2 * targetNorm_ / norm(slot); }

    /// Swaps a column into slot k and makes it active. If less than `tolerance` of its norm lies outside the
    /// span of the active columns, it changes nothing and returns false.
    bool enter(int slot, Scalar sign = 1, Scalar tolerance = rankTolerance);
    /// Moves an active column to slot k − 1 and makes it inactive. Those after it move down one.
    void leave(int slot);

    /// By active slot: the minimum of ½‖y − Xw‖² + λ·signᵀw, which is T⁻¹(z − λT⁻ᵀsign).
    Vector<Scalar> weights(Scalar lambda) const;
    /// By active slot: −dw/dλ.
    Vector<Scalar> direction() const;
    /// By active slot: the combination of active columns nearest to an inactive one, T⁻¹Uⱼ.
    Vector<Scalar> combinationFor(int slot) const;
    /// By slot; only the inactive ones are filled in.
    std::vector<Correlation> correlations() const;
    /// By slot: ‖Vⱼ‖², which is 0 for the active ones.
    Vector<Scalar> unexplainedSquares() const;
    /// For c by slot, split as (c₁, c₂) at k: u = T⁻ᵀc₁, followed by c₂ − Uᵀu.
    Vector<Scalar> solveTransposed(Vector<Scalar> values) const;
    /// Values by active slot, spread out by column with 0 for the rest. The set must hold all the columns.
    Vector<Scalar> byColumn(const Vector<Scalar>& values) const;

private:
    struct Slot {
        int column = 0;
        Scalar norm = 0;
        Scalar sign = 0;
    };

    /// T⁻¹·values.
    Vector<Scalar> solve(Vector<Scalar> values) const;
    /// `solveTransposed` of the signs, found once for each active set.
    const Vector<Scalar>& solvedSigns() const;
    void reflect(Eigen::Index endRow, Scalar length);

    /// Row-major, so that every update adds a multiple of one run of memory to another.
    Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> cells_;
    std::vector<Slot> slots_;
    int size_ = 0;
    Scalar targetNorm_ = 0;
    Vector<Scalar> scratch_;
    mutable Vector<Scalar> solvedSigns_;
    mutable bool areSignsSolved_ = false;
};

} // namespace sentei::detail
