#pragma once

#include "core/linear/detail/centring.h"
#include "core/linear/detail/products.h"

#include <optional>

namespace sentei::detail {

/// The loss of some rows as XᵀX and Xᵀy. Their solvers need no factor of all the columns, which would be most
/// of the cost of a fold.
class NormalEquations : public Centring {
public:
    /// From the upper half of [1 X y]ᵀ[1 X y]. There are none for too few columns to pay, or where centring
    /// would cancel many digits.
    static std::optional<NormalEquations> from(const Design& design, Matrix crossProducts, int rows);

    int columnCount() const { return static_cast<int>(varying.size()); }
    MatrixView gram() const { return cells_.topLeftCorner(columnCount(), columnCount()); }
    const Vector& correlations() const { return correlations_; }
    /// ‖y‖.
    double targetNorm() const { return targetNorm_; }

private:
    NormalEquations(Centring centring, Matrix crossProducts, double targetNorm);

    Matrix cells_;
    Vector correlations_;
    double targetNorm_;
};

} // namespace sentei::detail
