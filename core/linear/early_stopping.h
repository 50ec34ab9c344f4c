#pragma once

#include "core/linear/polynomial.h"

namespace sentei {

// Stopping early as a kind of shrinkage (ESL 11.5.2).

/// Gradient descent on a polynomial's weights from w = 0, after any number of steps, in closed form.
///
/// The columns are centred, so the intercept is always at its best, as in ridge. With X = UΣVᵀ, both methods
/// give w = Σ fᵢ (uᵢᵀy/dᵢ) vᵢ, and differ only in the share fᵢ that they keep of each direction.
class EarlyStopping {
public:
    /// Needs a degree of at least 1.
    EarlyStopping(const PolynomialPoints& points, int degree);

    /// η = 1/d₁², half the rate at which descent diverges; `gap` where x does not vary.
    double rate() const;

    /// fᵢ = 1 − (1 − ηdᵢ²)ᵗ, for each direction whose dᵢ is not 0, the strongest first.
    std::vector<double> sharesAfter(double steps) const;
    /// fᵢ = dᵢ²/(dᵢ² + λ).
    std::vector<double> ridgeShares(double lambda) const;
    Polynomial fitWith(std::span<const double> shares) const;

    /// The λ whose ridge weights are nearest to those after `steps` ≥ 1, to a hundredth of a decade; `gap`
    /// where x does not vary.
    double closestLambda(double steps) const;

private:
    struct Direction {
        /// d², uᵀy/d and v.
        double eigenvalue = 0;
        double leastSquaresWeight = 0;
        std::vector<double> vector;
    };

    std::vector<Direction> directions_;
    std::vector<double> columnMeans_;
    double targetMean_;
};

} // namespace sentei
