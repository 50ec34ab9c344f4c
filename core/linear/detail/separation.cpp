#include "core/linear/detail/separation.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/active_set.h"

#include <cmath>

namespace sentei::detail {
namespace {

/// Finds the shortest d = Σ (1 + vᵢ) aᵢ with every vᵢ ≥ 0, by Lawson and Hanson's non-negative least squares.
/// If d = 0, positive amounts of the aᵢ cancel, so no direction can be with them all. Otherwise the
/// optimality conditions say that aᵢᵀd ≥ 0 for each, and d is such a direction.
class ShortestSum {
public:
    /// The columns of `sums.x` are the aᵢ, of length 1, and `sums.y` is −Σ aᵢ.
    explicit ShortestSum(const Quadratic& sums) : active_(sums), extra_(Vector::Zero(sums.columnCount())) {}

    bool endsAtZero(const std::stop_token& stop) {
        const int mostSteps = 10 * active_.slotCount() + 100;
        for (int step = 0; step < mostSteps; ++step) {
            throwIfStopped(stop);
            if (!reachMinimum()) {
                continue;
            }
            // What rounding may leave of a sum of terms of this total length.
            const double noise = roundingLevel * (active_.slotCount() + extra_.sum());
            const auto correlations = active_.correlations();
            int worst = -1;
            double mostAgainst = noise;
            double mostWith = 0;
            for (int slot = active_.size(); slot < active_.slotCount(); ++slot) {
                const double against = correlations[slot].base;
                mostWith = std::fmax(mostWith, -against);
                if (against > mostAgainst) {
                    mostAgainst = against;
                    worst = slot;
                }
            }
            if (worst < 0 || !active_.enter(worst)) {
                return mostWith <= 1000 * noise;
            }
        }
        return true;
    }

private:
    /// Returns false if an amount got to 0 first, and left.
    bool reachMinimum() {
        const Vector goal = active_.weights(0);
        int blocking = -1;
        double share = 1;
        for (int slot = 0; slot < active_.size(); ++slot) {
            const double amount = extra_[active_.column(slot)];
            if (goal[slot] < 0 && amount / (amount - goal[slot]) <= share) {
                share = amount / (amount - goal[slot]);
                blocking = slot;
            }
        }
        for (int slot = 0; slot < active_.size(); ++slot) {
            double& amount = extra_[active_.column(slot)];
            amount = slot == blocking ? 0 : std::fmax(amount + share * (goal[slot] - amount), 0);
        }
        if (blocking >= 0) {
            active_.leave(blocking);
        }
        return blocking < 0;
    }

    ActiveSet active_;
    Vector extra_;
};

} // namespace

bool hasSeparatingDirection(const Matrix& x, const Vector& signs, const std::stop_token& stop) {
    Quadratic sums{.x = x.transpose()};
    for (Eigen::Index row = 0; row < signs.size(); ++row) {
        sums.x.col(row) *= signs[row] / sums.x.col(row).norm();
    }
    sums.y = -sums.x.rowwise().sum();
    return !ShortestSum(sums).endsAtZero(stop);
}

} // namespace sentei::detail
