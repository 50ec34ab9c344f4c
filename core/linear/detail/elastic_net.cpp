#include "core/linear/detail/elastic_net.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/active_set.h"

#include <algorithm>
#include <numeric>

namespace sentei::detail {
namespace {

/// Solves for the active weights with their signs held, drops any that would change sign on the way there,
/// and then admits the column that most breaks |xⱼᵀ(y − Xw)| ≤ l1. The objective falls at every step.
template <typename Scalar>
class SignSearch {
public:
    SignSearch(const Quadratic<Scalar>& loss, std::span<const int> columns, Scalar l1, Scalar l2,
               Vector<Scalar>& weights)
        : active_(loss, columns, l2), l1_(l1), weights_(weights) {
        for (int slot = 0; slot < active_.slotCount(); ++slot) {
            Scalar& start = weight(slot);
            if (start != 0 && !active_.enter(slot, start > 0 ? 1 : -1)) {
                start = 0;
            }
        }
    }

    bool run(const std::stop_token& stop) {
        const int mostSteps = 100 * (active_.slotCount() + 10);
        for (int step = 0; step < mostSteps; ++step) {
            throwIfStopped(stop);
            if (reachSignedMinimum() && !admitWorstColumn()) {
                return true;
            }
        }
        return false;
    }

private:
    Scalar& weight(int slot) { return weights_[active_.column(slot)]; }

    /// Returns false if a weight got to 0 first, and left.
    bool reachSignedMinimum() {
        const Vector<Scalar> goal = active_.weights(l1_);
        int blocking = -1;
        Scalar share = 1;
        for (int slot = 0; slot < active_.size(); ++slot) {
            if (active_.sign(slot) * goal[slot] > active_.negligibleWeight(slot)) {
                continue;
            }
            const bool crosses = active_.sign(slot) * goal[slot] < 0;
            const Scalar reach =
                crosses ? std::abs(weight(slot)) / (std::abs(weight(slot)) + std::abs(goal[slot])) : 1;
            if (reach <= share) {
                share = reach;
                blocking = slot;
            }
        }
        for (int slot = 0; slot < active_.size(); ++slot) {
            weight(slot) = (1 - share) * weight(slot) + share * goal[slot];
        }
        if (blocking >= 0) {
            drop(blocking);
        }
        return blocking < 0;
    }

    /// Returns false if no column is left to admit: the weights are then optimal.
    bool admitWorstColumn() {
        const auto correlations = active_.correlations();
        int worst = -1;
        Scalar worstExcess = 0;
        Scalar sign = 0;
        for (int slot = active_.size(); slot < active_.slotCount(); ++slot) {
            const auto& line = correlations[slot];
            const Scalar correlation = line.base + l1_ * line.slope;
            const Scalar excess = std::abs(correlation) - l1_ * (1 + line.slopeNoise) - line.baseNoise;
            if (excess > worstExcess) {
                worst = slot;
                worstExcess = excess;
                sign = correlation > 0 ? 1 : -1;
            }
        }
        if (worst >= 0 && !active_.enter(worst, sign)) {
            exchange(worst, sign);
        }
        return worst >= 0;
    }

    /// A column in the span of the active ones does their work at a lower price. Shifting weight to it leaves
    /// the fit as it is, until one of them reaches 0 and makes room.
    void exchange(int entering, Scalar sign) {
        const Vector<Scalar> combination = sign * active_.combinationFor(entering);
        int blocking = -1;
        Scalar amount = std::numeric_limits<Scalar>::infinity();
        for (int slot = 0; slot < active_.size(); ++slot) {
            const Scalar part = active_.sign(slot) * combination[slot];
            const bool isPart = part * active_.norm(slot) > rankTolerance * active_.norm(entering);
            if (isPart && std::abs(weight(slot)) / part < amount) {
                amount = std::abs(weight(slot)) / part;
                blocking = slot;
            }
        }
        if (blocking < 0) {
            return;
        }
        for (int slot = 0; slot < active_.size(); ++slot) {
            weight(slot) -= amount * combination[slot];
        }
        drop(blocking);
        if (active_.enter(entering, sign, 0)) {
            weight(active_.size() - 1) = sign * amount;
        }
    }

    void drop(int slot) {
        weight(slot) = 0;
        active_.leave(slot);
    }

    ActiveSet<Scalar> active_;
    Scalar l1_;
    Vector<Scalar>& weights_;
};

/// Adds to the rising `columns` those that are in the model or may want to be. Returns whether it added any.
template <typename Scalar>
bool addLikelyColumns(const Quadratic<Scalar>& loss, Scalar l1, const Vector<Scalar>& weights,
                      std::vector<int>& columns) {
    Vector<Scalar> residual = loss.y;
    Scalar termSize = loss.y.norm();
    for (int column = 0; column < loss.columnCount(); ++column) {
        if (weights[column] != 0) {
            residual -= weights[column] * loss.x.col(column);
            termSize += std::abs(weights[column]) * loss.x.col(column).norm();
        }
    }
    std::vector<int> likely;
    for (int column = 0; column < loss.columnCount(); ++column) {
        const auto x = loss.x.col(column);
        if (weights[column] != 0 || std::ranges::binary_search(columns, column) ||
            std::abs(x.dot(residual)) + roundingLevel * termSize * x.norm() >= l1) {
            likely.push_back(column);
        }
    }
    std::swap(columns, likely);
    return columns.size() > likely.size();
}

} // namespace

template <typename Scalar>
bool solveElasticNet(const Quadratic<Scalar>& loss, Scalar l1, Scalar l2, Vector<Scalar>& weights,
                     const std::stop_token& stop) {
    constexpr int fewColumns = 24;
    std::vector<int> columns;
    if (loss.columnCount() <= fewColumns) {
        columns.resize(loss.columnCount());
        std::iota(columns.begin(), columns.end(), 0);
        return SignSearch<Scalar>(loss, columns, l1, l2, weights).run(stop);
    }
    // Solve on the likely columns alone, then check the rest. The first screen is generous, to save a round.
    for (Scalar price = l1 * 0.9; addLikelyColumns(loss, price, weights, columns); price = l1) {
        if (!SignSearch<Scalar>(loss, columns, l1, l2, weights).run(stop)) {
            return false;
        }
    }
    return true;
}

template bool solveElasticNet(const Quadratic<double>&, double, double, Vector<double>&,
                              const std::stop_token&);
template bool solveElasticNet(const Quadratic<Extended>&, Extended, Extended, Vector<Extended>&,
                              const std::stop_token&);

} // namespace sentei::detail
