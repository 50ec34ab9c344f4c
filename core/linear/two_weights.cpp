#include "core/linear/two_weights.h"

#include "core/data/table.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei {
namespace {

/// Aw⁰, which plays the part of Xᵀy.
TwoWeightProblem::Weights pullAtZero(const TwoWeightProblem& problem) {
    const auto [first, second] = problem.centre;
    return {first + problem.rho * second, second + problem.rho * first};
}

/// The positive root of c + bλ − aλ², for a ≥ 0 and c > 0, by the formula that does not cancel.
double positiveRoot(double a, double b, double c) {
    const double root = std::sqrt(b * b + 4 * a * c);
    if (b < 0) {
        return 2 * c / (root - b);
    }
    return a > 0 ? (b + root) / (2 * a) : std::numeric_limits<double>::infinity();
}

} // namespace

double TwoWeightProblem::loss(const Weights& weights) const {
    const double first = weights[0] - centre[0];
    const double second = weights[1] - centre[1];
    return (first * first + second * second) / 2 + rho * first * second;
}

TwoWeightProblem::Weights TwoWeightProblem::solution(double lambda) const {
    if (lambda == 0 || penalty.kind == PenaltyKind::None) {
        return centre;
    }
    const Weights pull = pullAtZero(*this);
    const double l1 = lambda * penalty.l1Share();
    const double diagonal = 1 + lambda * penalty.l2Share();
    const double rounding =
        8 * std::numeric_limits<double>::epsilon() * (std::abs(pull[0]) + std::abs(pull[1]));

    // The weight that is pulled harder moves first, by the soft threshold.
    const int leader = std::abs(pull[1]) > std::abs(pull[0]) ? 1 : 0;
    const int other = 1 - leader;
    Weights weights{};
    if (std::abs(pull[leader]) <= l1 + rounding) {
        return weights;
    }
    const double leaderPull = pull[leader] - std::copysign(l1, pull[leader]);
    weights[leader] = leaderPull / diagonal;

    // The other stays at 0 while what still pulls on it is within the L1 price.
    const double otherPull = pull[other] - rho * weights[leader];
    if (std::abs(otherPull) > l1 + rounding) {
        weights[other] = (otherPull - std::copysign(l1, otherPull)) / (diagonal - rho * rho / diagonal);
        weights[leader] = (leaderPull - rho * weights[other]) / diagonal;
    }
    return weights;
}

double TwoWeightProblem::firstZeroLambda() const {
    const double l1 = penalty.l1Share();
    const double l2 = penalty.l2Share();
    if (l1 == 0) {
        return gap;
    }
    if (centre[0] == 0 || centre[1] == 0) {
        return 0;
    }
    // Until then ŵ = (A + λ·l2·I)⁻¹(Aw⁰ − λ·l1·sign w⁰), and Cramer's rule gives each weight a numerator
    // that is quadratic in λ.
    const Weights pull = pullAtZero(*this);
    const double signedRho = (centre[0] > 0) == (centre[1] > 0) ? rho : -rho;
    const auto zeroOf = [&](int weight) {
        const double outwardPull = centre[weight] > 0 ? pull[weight] : -pull[weight];
        return positiveRoot(l1 * l2, l2 * outwardPull - l1 * (1 - signedRho),
                            (1 - rho) * (1 + rho) * std::abs(centre[weight]));
    };
    return std::min(zeroOf(0), zeroOf(1));
}

double TwoWeightProblem::lambdaForBudget(double budget) const {
    const auto isWithin = [&](double lambda) {
        return penalty.of(solution(lambda)) <= std::max(budget, 0.0);
    };
    if (isWithin(0)) {
        return 0;
    }
    if (budget <= 0 && penalty.l1Share() == 0) {
        return std::numeric_limits<double>::infinity();
    }
    // R(ŵ) never rises with λ, so bisect until the two ends are neighbouring doubles.
    double low = 0;
    double high = 1;
    while (std::isfinite(high) && !isWithin(high)) {
        high *= 2;
    }
    for (double middle = high / 2; low < middle && middle < high; middle = low + (high - low) / 2) {
        (isWithin(middle) ? high : low) = middle;
    }
    return high;
}

} // namespace sentei
