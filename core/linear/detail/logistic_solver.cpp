#include "core/linear/detail/logistic_solver.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/cholesky.h"
#include "core/linear/detail/elastic_net.h"
#include "core/linear/detail/triangular_factor.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace sentei::detail {
namespace {

/// Rows of √W·X are formed this many at a time, to stay in the cache.
constexpr Eigen::Index weightedRowsAtOnce = 256;

double priceOfWeights(const Vector& weights, const LogisticSolver::Goal& goal) {
    const auto penalised = weights.tail(weights.size() - 1);
    return goal.l1 * penalised.lpNorm<1>() + goal.l2 / 2 * penalised.squaredNorm();
}

} // namespace

double logisticLoss(double margin) {
    return std::log1p(std::exp(-std::abs(margin))) + std::max(-margin, 0.0);
}

LogisticSolver::LogisticSolver(Matrix x, Vector signs, std::stop_token stop)
    : x_(std::move(x)), order_(x_.cols()), norms_(x_.colwise().norm()), signs_(std::move(signs)),
      stop_(std::move(stop)) {
    std::iota(order_.begin(), order_.end(), 0);
    const auto rowsOfClass = [&](double sign) {
        // Half a row stands in for a class that has none.
        return std::max(static_cast<double>((signs_.array() == sign).count()), 0.5);
    };
    now_ = iterateAt(Vector::Constant(1, std::log(rowsOfClass(1) / rowsOfClass(-1))));
}

LogisticSolver::Iterate LogisticSolver::iterateAt(Vector weights) const {
    Iterate point{.weights = std::move(weights)};
    point.margins = product(x_.leftCols(point.weights.size()), point.weights);
    point.margins.array() *= signs_.array();
    point.misses.resize(signs_.size());
    CompensatedSum sum;
    // One logarithm serves many rows, since log(1 + a) + log(1 + b) = log(1 + a + b + ab).
    constexpr Eigen::Index rowsPerLogarithm = 16;
    for (Eigen::Index first = 0; first < signs_.size(); first += rowsPerLogarithm) {
        double jointOdds = 0;
        double shortfall = 0;
        for (Eigen::Index row = first; row < std::min(first + rowsPerLogarithm, signs_.size()); ++row) {
            const double margin = point.margins[row];
            const double odds = std::exp(-std::abs(margin));
            point.misses[row] = (margin > 0 ? odds : 1) / (1 + odds);
            jointOdds += odds + jointOdds * odds;
            shortfall += std::max(-margin, 0.0);
        }
        sum += std::log1p(jointOdds) + shortfall;
    }
    point.loss = sum.value();
    return point;
}

Vector LogisticSolver::weights() const {
    Vector result = Vector::Zero(x_.cols());
    for (Eigen::Index place = 0; place < workingCount(); ++place) {
        result[order_[place]] = now_.weights[place];
    }
    return result;
}

/// Lets in the columns whose |xⱼᵀ(y − p)| is above `price`, and returns whether there were any. Of many it
/// takes only the strongest, since the rest seldom still want in once those are fitted.
bool LogisticSolver::admitColumns(double price) {
    const Vector residuals = signs_.cwiseProduct(now_.misses);
    std::vector<std::pair<double, Eigen::Index>> wanting;
    for (Eigen::Index place = workingCount(); place < x_.cols(); ++place) {
        if (const double pull = std::abs(x_.col(place).dot(residuals)); pull > price) {
            wanting.emplace_back(pull, place);
        }
    }
    std::ranges::sort(wanting, std::greater());
    wanting.resize(std::min(std::ssize(wanting), std::max<Eigen::Index>(workingCount(), 30)));
    std::ranges::sort(wanting, {}, &std::pair<double, Eigen::Index>::second);
    for (const auto& [pull, place] : wanting) {
        const Eigen::Index next = workingCount();
        x_.col(next).swap(x_.col(place));
        std::swap(order_[next], order_[place]);
        now_.weights.conservativeResize(next + 1);
        now_.weights[next] = 0;
    }
    return !wanting.empty();
}

void LogisticSolver::renewCurvature() {
    // The floor bounds a step along a direction that only rows far on their own side feel. It falls with the
    // margin's square, so that a remote row's x² cannot make much of it.
    const auto least = 1e-10 / (1 + now_.margins.array().square());
    rootWeights_ = (now_.misses.array() * (1 - now_.misses.array())).max(least).sqrt();
    curvature_.setZero(workingCount(), workingCount());
    Matrix piece;
    for (Eigen::Index first = 0; first < x_.rows(); first += weightedRowsAtOnce) {
        throwIfStopped(stop_);
        const Eigen::Index count = std::min(weightedRowsAtOnce, x_.rows() - first);
        piece = rootWeights_.segment(first, count).asDiagonal() * x_.block(first, 0, count, workingCount());
        addCrossProducts(curvature_, piece);
    }
}

void LogisticSolver::factorCurvature(const Goal& goal) {
    // The lasso's working columns may be dependent. Damping the steps does not move the point where they end.
    Vector ridge = (goal.l1 > 0 ? 1e-10 : 0) * curvature_.diagonal().array() + goal.l2;
    ridge[0] = 0;
    factor_ = curvature_;
    factor_.diagonal() += ridge;
    if (factorCrossProductsRoughly(factor_, stop_)) {
        return;
    }
    factor_ = ridge.cwiseSqrt().asDiagonal();
    for (Eigen::Index first = 0; first < x_.rows(); first += weightedRowsAtOnce) {
        const Eigen::Index count = std::min(weightedRowsAtOnce, x_.rows() - first);
        absorbRows(factor_,
                   rootWeights_.segment(first, count).asDiagonal() *
                       x_.block(first, 0, count, workingCount()),
                   stop_);
    }
}

/// With R the factor and g the gradient, the model at v is ½‖R(v − w) + R⁻ᵀg‖² + l1‖v‖₁.
Vector LogisticSolver::modelMinimum(const Goal& goal) const {
    const Eigen::Index count = workingCount() - 1;
    Vector pull = transposedProduct(x_.leftCols(count + 1), signs_.cwiseProduct(now_.misses));
    pull.tail(count) -= goal.l2 * now_.weights.tail(count);
    solveUpperTransposed(factor_, pull);
    if (goal.l1 == 0 || count == 0) {
        return now_.weights + solveUpper(factor_, pull);
    }
    // The intercept alone answers for the first row, whatever the others are.
    Quadratic model{.x = factor_.bottomRightCorner(count, count)};
    Vector penalised = now_.weights.tail(count);
    model.y = model.x * penalised + pull.tail(count);
    solveElasticNet(model, goal.l1, 0.0, penalised, stop_);
    const double moved = factor_.row(0).tail(count).dot(penalised - now_.weights.tail(count));
    Vector result(count + 1);
    result << now_.weights[0] + (pull[0] - moved) / factor_(0, 0), penalised;
    return result;
}

/// Goes the whole way, or by halving as far as does not raise the objective beyond its rounding.
bool LogisticSolver::moveTowards(const Vector& target, const Goal& goal) {
    // Large weights that cancel leave their rounding in the margins.
    const double marginRounding = std::numeric_limits<double>::epsilon() * weights().cwiseAbs().dot(norms_);
    const double limit =
        (now_.loss + priceOfWeights(now_.weights, goal)) * (1 + 1e-13) + marginRounding * now_.misses.norm();
    Vector weights = target;
    for (int halvings = 0; halvings < 40 && weights.allFinite(); ++halvings) {
        Iterate next = iterateAt(weights);
        if (next.loss + priceOfWeights(weights, goal) <= limit) {
            now_ = std::move(next);
            return true;
        }
        weights = (weights + now_.weights) / 2;
    }
    return false;
}

bool LogisticSolver::descend(const Goal& goal, const AfterStep& afterStep) {
    constexpr int mostSteps = 200;
    const bool isPenalised = goal.l1 > 0 || goal.l2 > 0;
    bool renews = goal.isPlainNewton || curvature_.rows() != workingCount();
    double lastPromise = std::numeric_limits<double>::infinity();
    for (int step = 0; step < mostSteps; ++step) {
        throwIfStopped(stop_);
        if (renews) {
            renewCurvature();
        }
        if (renews || step == 0) {
            factorCurvature(goal);
        }
        const Vector target = modelMinimum(goal);
        // Newton's decrement. Separated classes take the loss to 0, so without a penalty 1 is the least
        // scale.
        const double scale = now_.loss + (isPenalised ? priceOfWeights(now_.weights, goal) : 1);
        const double promise = (factor_ * (target - now_.weights)).squaredNorm() / scale;
        const bool moved = moveTowards(target, goal);
        if (moved && afterStep) {
            afterStep();
        }
        const bool isNear = promise < 1e-9;
        if (promise <= goal.tolerance || (renews && (!moved || (isNear && promise >= lastPromise)))) {
            return isNear;
        }
        renews = goal.isPlainNewton || !moved || promise > lastPromise / 100;
        lastPromise = promise;
    }
    return false;
}

bool LogisticSolver::solve(const Goal& goal, const AfterStep& afterStep) {
    if (goal.l1 == 0) {
        now_.weights.conservativeResizeLike(Vector::Zero(x_.cols()));
        return descend(goal, afterStep);
    }
    // The margin keeps every weight at 0 at the least λ that should.
    const double price = goal.l1 * (1 + 1e-11);
    const double lastL1 = std::exchange(lastL1_, goal.l1);
    const bool isEmpty = workingCount() == 1;
    // The strong rule: a column's pull seldom changes faster than λ does.
    admitColumns(isEmpty ? price : std::clamp(2 * goal.l1 - lastL1, 0.8 * price, price));
    bool converged = descend(goal, afterStep);
    while (admitColumns(price)) {
        converged = descend(goal, afterStep);
    }
    return converged;
}

} // namespace sentei::detail
