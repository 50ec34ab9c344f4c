#include "core/linear/detail/penalised_fits.h"

#include "core/linear/detail/block_pivoting.h"
#include "core/linear/detail/elastic_net.h"
#include "core/linear/detail/homotopy.h"
#include "core/linear/detail/lanczos.h"
#include "core/linear/detail/ridge.h"
#include "core/linear/detail/singular_values.h"
#include "core/linear/detail/unpenalised_fit.h"

#include <algorithm>
#include <stdexcept>

namespace sentei::detail {
namespace {

/// max |xⱼᵀy|: the least price on ‖w‖₁ at which w = 0.
double largestCorrelation(const Quadratic& loss) {
    double largest = 0;
    for (int column = 0; column < loss.columnCount(); ++column) {
        const double correlation = std::abs(loss.x.col(column).dot(loss.y));
        if (correlation > roundingLevel * loss.x.col(column).norm() * loss.y.norm()) {
            largest = std::max(largest, correlation);
        }
    }
    return largest;
}

Fit toFit(const Centring& centring, const Vector& weights, bool converged = true) {
    return {centring.inDesignUnits(weights), converged};
}

/// On the loss's ‖w‖₁ and ½‖w‖².
struct Prices {
    double l1 = 0;
    double l2 = 0;
};

std::vector<Prices> pricesOnLoss(const Centring& centring, const Penalty& penalty,
                                 std::span<const double> lambdas, double share) {
    requireValidPrices(penalty, lambdas);
    std::vector<Prices> prices;
    prices.reserve(lambdas.size());
    for (const double lambda : lambdas) {
        prices.push_back({centring.l1OnLoss(lambda * share * penalty.l1Share()),
                          centring.l2OnLoss(lambda * share * penalty.l2Share())});
    }
    return prices;
}

} // namespace

void requireValidPrices(const Penalty& penalty, std::span<const double> lambdas) {
    const auto isValid = [share = penalty.l1Share()](double lambda) {
        return std::isfinite(lambda) && lambda >= 0 && share >= 0 && share <= 1;
    };
    if (!std::ranges::all_of(lambdas, isValid)) {
        throw std::invalid_argument("lambda must be finite and not negative, and the mix from 0 to 1");
    }
}

std::vector<Fit> fitEachLambda(const Reduction& reduction, const Penalty& penalty,
                               std::span<const double> lambdas, double share, const std::stop_token& stop) {
    if (reduction.equations) {
        if (auto fits = fitEachLambda(*reduction.equations, penalty, lambdas, share, stop)) {
            return std::move(*fits);
        }
    }
    // Each solver does its costly part once, and only if some λ calls for it.
    const Quadratic& loss = reduction.loss;
    std::optional<UnpenalisedFit> unpenalised;
    std::optional<Homotopy> lasso;
    Ridge ridge(loss, lambdas.size(), stop);
    Vector warmStart = Vector::Zero(loss.columnCount());

    const std::vector<Prices> prices = pricesOnLoss(reduction, penalty, lambdas, share);
    std::vector<Fit> fits;
    fits.reserve(prices.size());
    for (const auto [l1, l2] : prices) {
        if (l1 == 0 && l2 == 0) {
            if (!unpenalised) {
                unpenalised.emplace(reduction, stop);
            }
            fits.push_back({.weights = unpenalised->weights(), .isPrecise = unpenalised->isPrecise()});
        } else if (l1 == 0) {
            fits.push_back(toFit(reduction, ridge.weights(l2)));
        } else if (l2 == 0) {
            if (!lasso) {
                lasso.emplace(loss, std::ranges::min(prices, {}, &Prices::l1).l1, stop);
            }
            fits.push_back(toFit(reduction, lasso->weights(l1), lasso->reaches(l1)));
        } else {
            const bool converged = solveElasticNet(loss, l1, l2, warmStart, stop);
            fits.push_back(toFit(reduction, warmStart, converged));
        }
    }
    return fits;
}

std::optional<std::vector<Fit>> fitEachLambda(const NormalEquations& equations, const Penalty& penalty,
                                              std::span<const double> lambdas, double share,
                                              const std::stop_token& stop) {
    const std::vector<Prices> prices = pricesOnLoss(equations, penalty, lambdas, share);
    if (std::ranges::any_of(prices, [](Prices price) { return price.l1 == 0 && price.l2 == 0; })) {
        return std::nullopt;
    }
    BlockPivoting sparse(equations, stop);
    Lanczos ridge(equations.gram(), equations.correlations(), stop);
    std::vector<Fit> fits;
    for (const auto [l1, l2] : prices) {
        const std::optional<Vector> weights = l1 > 0 ? sparse.weights(l1, l2) : ridge.ridgeWeights(l2);
        if (!weights) {
            return std::nullopt;
        }
        fits.push_back(toFit(equations, *weights));
    }
    return fits;
}

std::vector<Fit> fitLeadingColumns(const Reduction& reduction, const Penalty& penalty, double lambda,
                                   const std::stop_token& stop) {
    const Quadratic& loss = reduction.loss;
    const auto [l1, l2] = pricesOnLoss(reduction, penalty, {&lambda, 1}, 1).front();
    Vector weights;
    std::vector<Fit> fits{toFit(reduction, weights)};
    for (const double deviation : reduction.deviation) {
        if (deviation == 0) {
            fits.push_back(fits.back());
            continue;
        }
        // The leading columns of a triangular factor are the factor of the leading columns.
        const Eigen::Index count = weights.size() + 1;
        const Quadratic leading{loss.x.leftCols(count), loss.y};
        bool converged = true;
        if (l1 > 0) {
            weights.conservativeResize(count);
            weights[count - 1] = 0;
            converged = solveElasticNet(leading, l1, l2, weights, stop);
        } else if (l2 > 0) {
            weights = Ridge(leading, 1, stop).weights(l2);
        } else {
            weights = LeastSquares(leading, stop).weights();
        }
        fits.push_back(toFit(reduction, weights, converged));
    }
    return fits;
}

std::vector<double> lambdaGrid(const Reduction& reduction, const Penalty& penalty, int count) {
    const bool isSparse = penalty.l1Share() > 0;
    const double size = isSparse ? largestCorrelation(reduction.loss) : largestSingularValue(reduction, {});
    double top =
        isSparse ? reduction.l1OnData(size) / penalty.l1Share() : 100 * reduction.l2OnData(size * size);
    // With nothing to fit, every λ gives the same model, and any grid will do.
    top = size > 0 ? std::min(top, std::numeric_limits<double>::max()) : 1;
    const double span = isSparse ? 1e-4 : 1e-8;
    std::vector<double> grid(count);
    for (int step = 0; step < count; ++step) {
        grid[step] = top * std::pow(span, static_cast<double>(step) / std::max(count - 1, 1));
    }
    return grid;
}

} // namespace sentei::detail
