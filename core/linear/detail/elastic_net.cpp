#include "core/linear/detail/elastic_net.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/active_set.h"

#include <algorithm>
#include <numeric>

namespace sentei::detail {
namespace {

/// Solves for the active weights with their signs held, drops any that would change sign on the way there,
/// and then admits the column that most breaks |xⱼᵀ(y − Xw)| ≤ l1. The objective falls at every step.
class SignSearch {
public:
    SignSearch(const Quadratic& loss, std::span<const int> columns, double l1, double l2, Vector& weights)
        : active_(loss, columns, l2), l1_(l1), weights_(weights) {
        for (int slot = 0; slot < active_.slotCount(); ++slot) {
            double& start = weight(slot);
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
    double& weight(int slot) { return weights_[active_.column(slot)]; }

    /// Returns false if a weight got to 0 first, and left.
    bool reachSignedMinimum() {
        const Vector goal = active_.weights(l1_);
        int blocking = -1;
        double share = 1;
        for (int slot = 0; slot < active_.size(); ++slot) {
            if (active_.sign(slot) * goal[slot] > active_.negligibleWeight(slot)) {
                continue;
            }
            const bool crosses = active_.sign(slot) * goal[slot] < 0;
            const double reach =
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
        double worstExcess = 0;
        double sign = 0;
        for (int slot = active_.size(); slot < active_.slotCount(); ++slot) {
            const auto& line = correlations[slot];
            const double correlation = line.base + l1_ * line.slope;
            const double excess = std::abs(correlation) - l1_ * (1 + line.slopeNoise) - line.baseNoise;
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
    void exchange(int entering, double sign) {
        const Vector combination = sign * active_.combinationFor(entering);
        int blocking = -1;
        double amount = std::numeric_limits<double>::infinity();
        for (int slot = 0; slot < active_.size(); ++slot) {
            const double part = active_.sign(slot) * combination[slot];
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

    ActiveSet active_;
    double l1_;
    Vector& weights_;
};

/// Adds to the rising `columns` those that are in the model or may want to be. Returns whether it added any.
bool addLikelyColumns(const Quadratic& loss, double l1, const Vector& weights, std::vector<int>& columns) {
    Vector residual = loss.y;
    double termSize = loss.y.norm();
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

bool solveElasticNet(const Quadratic& loss, double l1, double l2, Vector& weights,
                     const std::stop_token& stop) {
    constexpr int fewColumns = 24;
    std::vector<int> columns;
    if (loss.columnCount() <= fewColumns) {
        columns.resize(loss.columnCount());
        std::iota(columns.begin(), columns.end(), 0);
        return SignSearch(loss, columns, l1, l2, weights).run(stop);
    }
    // Solve on the likely columns alone, then check the rest. The first screen is generous, to save a round.
    for (double price = l1 * 0.9; addLikelyColumns(loss, price, weights, columns); price = l1) {
        if (!SignSearch(loss, columns, l1, l2, weights).run(stop)) {
            return false;
        }
    }
    return true;
}

} // namespace sentei::detail
