#pragma once

#include "core/data/table.h"

#include <span>
#include <stop_token>
#include <vector>

namespace sentei {

// Shrinkage with orthonormal columns (ESL 3.4.3), and ridge along the singular directions (3.4.1).

/// Minimises ½(w − w⁰)² + l0·[w ≠ 0] + l1·|w| + l2·½w². With orthonormal columns a penalised fit is this
/// problem for each weight by itself, w⁰ being its least-squares value. No price is negative.
struct Shrinker {
    double l0 = 0;
    double l1 = 0;
    double l2 = 0;

    static double loss(double weight, double unpenalised);
    double penalty(double weight) const;
    /// ŵ is exactly 0 while |w⁰| is at most this.
    double threshold() const;
    /// ŵ.
    double shrink(double unpenalised) const;
};

/// The singular values dᵢ of a sample's columns, centred and scaled to unit length, by which ridge shrinks.
struct RidgeSpectrum {
    /// Falling, without those that count as 0.
    std::vector<double> singularValues;

    /// dᵢ²/(dᵢ² + λ): the share of the least-squares fit that ridge keeps along each direction.
    std::vector<double> factors(double lambda) const;
    /// Their sum, which is the trace of X(XᵀX + λI)⁻¹Xᵀ. The intercept is not counted.
    double degreesOfFreedom(double lambda) const;
};

/// Takes what `LinearProblem` takes, and throws what it throws.
RidgeSpectrum ridgeSpectrum(Sample sample, const std::stop_token& stop = {});

/// ŷ = intercept + slope·x.
struct RidgeLine {
    double intercept = 0;
    double slope = 0;
    /// The mean of y − ŷ: exactly 0 unless the intercept is penalised.
    double meanResidual = 0;
};

enum class Intercept { Free, Penalised };

/// Minimises ½Σ(y − ŷ)² + λ/2·slope², plus λ/2·intercept² if that is penalised. x must vary, or λ be above 0.
RidgeLine ridgeLine(std::span<const double> x, std::span<const double> y, double lambda, Intercept intercept);

} // namespace sentei
