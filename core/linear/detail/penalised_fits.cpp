#include "core/linear/detail/penalised_fits.h"

#include "core/linear/detail/elastic_net.h"
#include "core/linear/detail/homotopy.h"
#include "core/linear/detail/least_squares.h"
#include "core/linear/detail/ridge.h"

#include <stdexcept>

namespace sentei::detail {
namespace {

void requireValidPrice(const Penalty& penalty, double lambda) {
    if (!std::isfinite(lambda) || lambda < 0 || std::isnan(penalty.l1Share()) || penalty.l1Share() < 0 ||
        penalty.l1Share() > 1) {
        throw std::invalid_argument("lambda must be finite and not negative, and the mix from 0 to 1");
    }
}

/// max |xⱼᵀy|: the least price on ‖w‖₁ at which w = 0.
Extended largestCorrelation(const Quadratic<Extended>& loss) {
    Extended largest = 0;
    for (int column = 0; column < loss.columnCount(); ++column) {
        const Extended correlation = std::abs(loss.x.col(column).dot(loss.y));
        if (correlation > roundingLevel * loss.x.col(column).norm() * loss.y.norm()) {
            largest = std::max(largest, correlation);
        }
    }
    return largest;
}

/// A price this high keeps the weights from growing large and cancelling, however alike the columns are.
bool keepsWeightsSmall(const Quadratic<Extended>& loss, const Penalty& penalty, double lambda) {
    return lambda * penalty.l1Share() > 1e-5 * largestCorrelation(loss) ||
           lambda * penalty.l2Share() * loss.columnCount() > 1e-7 * loss.x.squaredNorm();
}

template <typename Scalar>
Fit toFit(const Reduction& reduction, const Vector<Scalar>& weights, bool converged = true) {
    return {reduction.inDesignUnits(weights), converged, std::is_same_v<Scalar, double>};
}

template <typename Scalar>
std::vector<Fit> solveEachLambda(const Reduction& reduction, const Quadratic<Scalar>& loss,
                                 const Penalty& penalty, const std::vector<double>& lambdas,
                                 const std::stop_token& stop) {
    // Each solver does its costly part once, and only if some λ calls for it.
    std::optional<Fit> unpenalised;
    std::optional<Homotopy<Scalar>> lasso;
    Ridge<Scalar> ridge(loss, lambdas.size(), stop);
    Vector<Scalar> warmStart = Vector<Scalar>::Zero(loss.columnCount());

    std::vector<Fit> fits;
    fits.reserve(lambdas.size());
    for (const Scalar lambda : lambdas) {
        const Scalar l1 = lambda * penalty.l1Share();
        const Scalar l2 = lambda * penalty.l2Share();
        if (l1 == 0 && l2 == 0) {
            if (!unpenalised) {
                unpenalised = toFit(reduction, LeastSquares<Scalar>(loss, stop).weights());
            }
            fits.push_back(*unpenalised);
        } else if (l1 == 0) {
            fits.push_back(toFit(reduction, ridge.weights(l2)));
        } else if (l2 == 0) {
            if (!lasso) {
                lasso.emplace(loss, std::ranges::min(lambdas), stop);
            }
            fits.push_back(toFit(reduction, lasso->weights(lambda), lasso->reaches(lambda)));
        } else {
            const bool converged = solveElasticNet(loss, l1, l2, warmStart, stop);
            fits.push_back(toFit(reduction, warmStart, converged));
        }
    }
    return fits;
}

template <typename Scalar>
std::vector<Fit> solveLeadingColumns(const Reduction& reduction, const Quadratic<Scalar>& loss, Scalar l1,
                                     Scalar l2, const std::stop_token& stop) {
    Vector<Scalar> weights;
    std::vector<Fit> fits{toFit(reduction, weights)};
    for (const Extended deviation : reduction.deviation) {
        if (deviation == 0) {
            fits.push_back(fits.back());
            continue;
        }
        // The leading columns of a triangular factor are the factor of the leading columns.
        const Eigen::Index count = weights.size() + 1;
        const Quadratic<Scalar> leading{loss.x.leftCols(count), loss.y};
        bool converged = true;
        if (l1 > 0) {
            weights.conservativeResize(count);
            weights[count - 1] = 0;
            converged = solveElasticNet(leading, l1, l2, weights, stop);
        } else if (l2 > 0) {
            weights = Ridge<Scalar>(leading, 1, stop).weights(l2);
        } else {
            weights = LeastSquares<Scalar>(leading, stop).weights();
        }
        fits.push_back(toFit(reduction, weights, converged));
    }
    return fits;
}

} // namespace

std::vector<Fit> fitEachLambda(const Reduction& reduction, const Penalty& penalty,
                               std::span<const double> lambdas, double share, const std::stop_token& stop) {
    std::vector<double> prices;
    for (const double lambda : lambdas) {
        requireValidPrice(penalty, lambda);
        prices.push_back(lambda * share);
    }
    const auto solve = [&](const auto& loss) {
        return solveEachLambda(reduction, loss, penalty, prices, stop);
    };
    if (!reduction.isInDoubles && reduction.fitsDoubles && prices.size() > 1 &&
        keepsWeightsSmall(reduction.loss, penalty, std::ranges::min(prices))) {
        return solve(reduction.lossInDoubles());
    }
    return reduction.withLoss(solve);
}

std::vector<Fit> fitLeadingColumns(const Reduction& reduction, const Penalty& penalty, double lambda,
                                   const std::stop_token& stop) {
    requireValidPrice(penalty, lambda);
    return reduction.withLoss([&]<typename Scalar>(const Quadratic<Scalar>& loss) {
        return solveLeadingColumns<Scalar>(reduction, loss, lambda * penalty.l1Share(),
                                           lambda * penalty.l2Share(), stop);
    });
}

std::vector<double> lambdaGrid(const Reduction& reduction, const Penalty& penalty, int count) {
    const bool isSparse = penalty.l1Share() > 0;
    const auto largestEigenvalue = [](const auto& loss) -> Extended {
        return std::pow(Bidiagonal(loss, {}).singularValue(0), 2);
    };
    Extended top = isSparse ? largestCorrelation(reduction.loss) / penalty.l1Share()
                            : 100 * reduction.withLoss(largestEigenvalue);
    // With nothing to fit, every λ gives the same model, and any grid will do.
    top = top > 0 ? std::min<Extended>(top, std::numeric_limits<double>::max()) : 1;
    const Extended span = isSparse ? 1e-4L : 1e-8L;
    std::vector<double> grid(count);
    for (int step = 0; step < count; ++step) {
        grid[step] =
            static_cast<double>(top * std::pow(span, static_cast<Extended>(step) / std::max(count - 1, 1)));
    }
    return grid;
}

} // namespace sentei::detail
