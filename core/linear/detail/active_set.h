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
class ActiveSet {
public:
    /// The correlation xⱼᵀ(y − Xw) of an inactive column, while w = `weights(λ)`: base + λ·slope.
    struct Correlation {
        double base = 0;
        double slope = 0;
        /// How much of each may be rounding.
        double baseNoise = 0;
        double slopeNoise = 0;
    };

    /// The given rising `columns` of X, stacked over √ridge·I. None is active yet.
    ActiveSet(const Quadratic& loss, std::span<const int> columns, double ridge);
    /// All the columns.
    explicit ActiveSet(const Quadratic& loss, double ridge = 0);

    /// k: slots below it are active.
    int size() const { return size_; }
    int slotCount() const { return static_cast<int>(slots_.size()); }
    int column(int slot) const { return slots_[slot].column; }
    double sign(int slot) const { return slots_[slot].sign; }
    /// ‖xⱼ‖.
    double norm(int slot) const { return slots_[slot].norm; }
    /// T.
    Matrix triangle() const { return cells_.topLeftCorner(size_, size_); }
    /// The size below which a weight adds only rounding to the fit.
    double negligibleWeight(int slot) const { return roundingLevel / 2 * targetNorm_ / norm(slot); }

    /// Swaps a column into slot k and makes it active. If less than `tolerance` of its norm lies outside the
    /// span of the active columns, it changes nothing and returns false.
    bool enter(int slot, double sign = 1, double tolerance = rankTolerance);
    /// Moves an active column to slot k − 1 and makes it inactive. Those after it move down one.
    void leave(int slot);

    /// By active slot: the minimum of ½‖y − Xw‖² + λ·signᵀw, which is T⁻¹(z − λT⁻ᵀsign).
    Vector weights(double lambda) const;
    /// By active slot: −dw/dλ.
    Vector direction() const;
    /// By active slot: the combination of active columns nearest to an inactive one, T⁻¹Uⱼ.
    Vector combinationFor(int slot) const;
    /// By slot; only the inactive ones are filled in.
    std::vector<Correlation> correlations() const;
    /// By slot: ‖Vⱼ‖², which is 0 for the active ones.
    Vector unexplainedSquares() const;
    /// For c by slot, split as (c₁, c₂) at k: u = T⁻ᵀc₁, followed by c₂ − Uᵀu.
    Vector solveTransposed(Vector values) const;
    /// Values by active slot, spread out by column with 0 for the rest. The set must hold all the columns.
    Vector byColumn(const Vector& values) const;

private:
    struct Slot {
        int column = 0;
        double norm = 0;
        double sign = 0;
    };

    /// T⁻¹·values.
    Vector solve(Vector values) const;
    /// `solveTransposed` of the signs, found once for each active set.
    const Vector& solvedSigns() const;
    void reflect(Eigen::Index endRow, double length);

    /// Row-major, so that every update adds a multiple of one run of memory to another.
    Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> cells_;
    std::vector<Slot> slots_;
    int size_ = 0;
    double targetNorm_ = 0;
    Vector scratch_;
    mutable Vector solvedSigns_;
    mutable bool areSignsSolved_ = false;
};

} // namespace sentei::detail
