#include "core/linear/detail/penalised_fits.h"

#include "core/linear/detail/block_pivoting.h"
#include "core/linear/detail/elastic_net.h"
#include "core/linear/detail/homotopy.h"
#include "core/linear/detail/ridge.h"
#include "core/linear/detail/singular_values.h"
#include "core/linear/detail/unpenalised_fit.h"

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

Fit toFit(const Reduction& reduction, const Vector& weights, bool converged = true) {
    return {reduction.inDesignUnits(weights), converged};
}

/// Picks the solver for each pair of prices. Each does its costly part once, and only if it is called for.
class PathSolvers {
public:
    PathSolvers(const Reduction& reduction, std::size_t fitCount, double leastL1, std::stop_token stop)
        : reduction_(reduction), fitCount_(fitCount), leastL1_(leastL1), stop_(std::move(stop)),
          lastWeights_(Vector::Zero(reduction.loss.columnCount())) {}

    Fit fit(double l1, double l2) {
        if (l1 > 0) {
            return sparseFit(l1, l2);
        }
        if (l2 > 0) {
            if (!ridge_) {
                ridge_.emplace(reduction_.loss, fitCount_, stop_);
            }
            return toFit(reduction_, ridge_->weights(l2));
        }
        if (!unpenalised_) {
            unpenalised_.emplace(reduction_, stop_);
        }
        return {.weights = unpenalised_->weights(), .isPrecise = unpenalised_->isPrecise()};
    }

private:
    Fit sparseFit(double l1, double l2) {
        if (!pivoting_ && BlockPivoting::suits(reduction_)) {
            pivoting_.emplace(reduction_, stop_);
        }
        if (const std::optional<Vector> weights = pivoting_ ? pivoting_->weights(l1, l2) : std::nullopt) {
            lastWeights_ = *weights;
            return toFit(reduction_, lastWeights_);
        }
        if (l2 > 0) {
            const bool converged = solveElasticNet(reduction_.loss, l1, l2, lastWeights_, stop_);
            return toFit(reduction_, lastWeights_, converged);
        }
        if (!lasso_) {
            lasso_.emplace(reduction_.loss, leastL1_, stop_);
        }
        return toFit(reduction_, lasso_->weights(l1), lasso_->reaches(l1));
    }

    const Reduction& reduction_;
    std::size_t fitCount_;
    double leastL1_;
    std::stop_token stop_;
    Vector lastWeights_;
    std::optional<UnpenalisedFit> unpenalised_;
    std::optional<Ridge> ridge_;
    std::optional<BlockPivoting> pivoting_;
    std::optional<Homotopy> lasso_;
};

} // namespace

std::vector<Fit> fitEachLambda(const Reduction& reduction, const Penalty& penalty,
                               std::span<const double> lambdas, double share, const std::stop_token& stop) {
    const auto l1At = [&](double lambda) { return reduction.l1OnLoss(lambda * share * penalty.l1Share()); };
    double leastL1 = std::numeric_limits<double>::infinity();
    for (const double lambda : lambdas) {
        requireValidPrice(penalty, lambda);
        leastL1 = std::min(leastL1, l1At(lambda));
    }
    PathSolvers solvers(reduction, lambdas.size(), leastL1, stop);
    std::vector<Fit> fits;
    fits.reserve(lambdas.size());
    for (const double lambda : lambdas) {
        fits.push_back(solvers.fit(l1At(lambda), reduction.l2OnLoss(lambda * share * penalty.l2Share())));
    }
    return fits;
}

std::vector<Fit> fitLeadingColumns(const Reduction& reduction, const Penalty& penalty, double lambda,
                                   const std::stop_token& stop) {
    requireValidPrice(penalty, lambda);
    const Quadratic& loss = reduction.loss;
    const double l1 = reduction.l1OnLoss(lambda * penalty.l1Share());
    const double l2 = reduction.l2OnLoss(lambda * penalty.l2Share());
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
    const double size =
        isSparse ? largestCorrelation(reduction.loss) : largestSingularValue(reduction.loss, {});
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
