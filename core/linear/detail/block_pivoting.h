#pragma once

#include "core/linear/detail/normal_equations.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// The lasso and the elastic net on many columns, through XᵀX.
///
/// It guesses the weights' signs, solves for the weights exactly, and corrects the guess until the optimality
/// conditions hold. Many columns enter at once, which makes matrix products of the factor's updates, and no
/// knot between two values of λ is visited.
class BlockPivoting {
public:
    /// The equations must outlive it.
    BlockPivoting(const NormalEquations& equations, std::stop_token stop);

    /// The minimum of the loss + l1‖w‖₁ + l2/2 ‖w‖² for l1 > 0, starting from the last. There is none if the
    /// guesses go round in a circle, or columns prove nearly dependent; do not ask again then.
    std::optional<Vector> weights(double l1, double l2);

private:
    struct Member {
        int column = 0;
        double sign = 0;
    };

    int size() const { return static_cast<int>(active_.size()); }
    bool settle(double l1, double l2);
    bool factorNewMembers();
    bool dropWrongSigns(const Vector& solved);
    void drop(int place);
    bool admitColumns(double l1);

    /// XᵀX, Xᵀy, each ‖xⱼ‖, and ‖y‖.
    MatrixView gram_;
    const Vector& correlations_;
    Vector norms_;
    double targetNorm_;
    std::stop_token stop_;

    std::vector<Member> active_;
    /// For the first `factored_` members, the R with RᵀR = XᵀX + l2·I.
    Matrix factor_;
    int factored_ = 0;
    /// For the first `solved_` members, R⁻ᵀXᵀy and R⁻ᵀsign.
    Matrix halfSolved_;
    int solved_ = 0;

    /// By column, and the prices that they are for.
    Vector weights_;
    double l1_ = 0;
    double l2_ = 0;
};

} // namespace sentei::detail
