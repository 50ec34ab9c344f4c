#include "core/linear/detail/homotopy.h"

#include "core/data/cancelled.h"

#include <algorithm>

namespace sentei::detail {
namespace {

/// Knots this close, relatively, are one.
constexpr double knotTie = 1e-14;

struct PathEvent {
    double lambda = 0;
    int slot = -1;
    /// Of the weight that enters; 0 for one that leaves.
    double sign = 0;
};

/// The first change to the active set at or below λ = `now`; at λ = 0 if there is none.
PathEvent nextPathEvent(const ActiveSet& active, double now) {
    PathEvent next;
    // A tie is taken a column at a time, always the first. That is Murty's rule, which cannot cycle, and
    // which undoes an entry that the rest of the tie makes wrong.
    const auto offer = [&](int slot, double distance, double speed, double sign) {
        const double lambda = speed > 0 && distance / speed < now * (1 - knotTie) ? distance / speed : now;
        if (next.slot < 0 || lambda > next.lambda * (1 + knotTie) ||
            (lambda >= next.lambda * (1 - knotTie) && active.column(slot) < active.column(next.slot))) {
            next = {lambda, slot, sign};
        }
    };

    // Only a weight that would have the wrong sign at λ = 0 crosses 0 on the way there.
    const Vector ends = active.weights(0);
    const Vector direction = active.direction();
    for (int slot = 0; slot < active.size(); ++slot) {
        const double end = active.sign(slot) * ends[slot];
        const double speed = -active.sign(slot) * direction[slot];
        const double negligible = active.negligibleWeight(slot);
        if (end < -negligible) {
            offer(slot, -end, speed, 0);
        } else if (end <= negligible && now * std::abs(speed) <= negligible) {
            offer(slot, 0, 0, 0); // A tie left it at 0 for the whole stretch.
        }
    }

    // A column in the span of the active ones has no base, so it stays within ±λ and never enters.
    const auto correlations = active.correlations();
    for (int slot = active.size(); slot < active.slotCount(); ++slot) {
        const auto& correlation = correlations[slot];
        if (std::abs(correlation.base) > correlation.baseNoise) {
            const double sign = correlation.base > 0 ? 1 : -1;
            offer(slot, sign * correlation.base, 1 - sign * correlation.slope, sign);
        }
    }
    return next;
}

} // namespace

Homotopy::Homotopy(const Quadratic& loss, double leastLambda, const std::stop_token& stop) {
    ActiveSet active(loss);
    double lambda = std::numeric_limits<double>::infinity();
    const int mostSteps = 100 * (loss.columnCount() + 10);
    for (int step = 0; step < mostSteps; ++step) {
        throwIfStopped(stop);
        const PathEvent event = nextPathEvent(active, lambda);
        if (event.lambda <= leastLambda * (1 + knotTie)) {
            addCorner(active, leastLambda);
            return;
        }
        lambda = event.lambda;
        addKnot({lambda, active.column(event.slot), event.sign != 0});
        // Each corner is solved afresh, so no error builds up, and without the column, so its 0 is exact.
        if (event.sign != 0) {
            addCorner(active, lambda);
            active.enter(event.slot, event.sign);
        } else {
            active.leave(event.slot);
            addCorner(active, lambda);
        }
    }
}

void Homotopy::addCorner(const ActiveSet& active, double lambda) {
    Corner corner{lambda, Vector::Zero(active.slotCount())};
    const Vector solved = active.weights(lambda);
    for (int slot = 0; slot < active.size(); ++slot) {
        if (active.sign(slot) * solved[slot] > active.negligibleWeight(slot)) {
            corner.weights[active.column(slot)] = solved[slot];
        }
    }
    corners_.push_back(std::move(corner));
}

void Homotopy::addKnot(const LassoKnot& knot) {
    // A step that undoes another of the same tie leaves no trace.
    for (auto earlier = knots_.rbegin(); earlier != knots_.rend() && earlier->lambda == knot.lambda;
         ++earlier) {
        if (earlier->column == knot.column) {
            knots_.erase(std::next(earlier).base());
            return;
        }
    }
    knots_.push_back(knot);
}

Vector Homotopy::weights(double lambda) const {
    auto below = std::ranges::partition_point(
        corners_, [&](const Corner& corner) { return corner.lambda > lambda * (1 + knotTie); });
    if (below == corners_.end()) {
        return corners_.back().weights;
    }
    if (below != corners_.begin() && below->lambda < lambda * (1 - knotTie)) {
        const Corner& above = *std::prev(below);
        const double width = above.lambda - below->lambda;
        return (lambda - below->lambda) / width * above.weights +
               (above.lambda - lambda) / width * below->weights;
    }
    // On a knot, every column that enters or leaves there is 0.
    Vector result = below->weights;
    for (const double knot = below->lambda; below != corners_.end() && below->lambda == knot; ++below) {
        for (Eigen::Index column = 0; column < result.size(); ++column) {
            result[column] = below->weights[column] == 0 ? 0 : result[column];
        }
    }
    return result;
}

} // namespace sentei::detail
