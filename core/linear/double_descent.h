#pragma once

#include "core/data/generators.h"

#include <vector>

namespace sentei {

// Double descent (ISL, second edition, 10.8).

inline constexpr int mostCosineFeatures = 120;

/// Σ wⱼφⱼ(x), on the features φ₀ = 1 and φⱼ = cos(jπx)/j. Quick waves need large weights, so of all the
/// curves through some points, the one of least norm is a calm one.
struct CosineFit {
    std::vector<double> weights;
    /// The mean squared error on the points that it was fitted to.
    double trainError = 0;
    /// The one to expect on a new point: its mean squared distance from the truth, plus σ².
    double testError = 0;
    /// ‖w‖₂.
    double norm = 0;

    double at(double x) const;
};

/// Columns x on [0, 1], and y = f(x) + noise. The spaces between points differ up to fivefold: uneven enough
/// to make an exact fit swing, yet never too narrow for the quickest cosines to tell apart.
Sample scatteredCurveSample(TrueCurve truth, const GeneratorOptions& options);

/// That sample's fits on the first 1, 2, … `mostCosineFeatures` features. Each minimises ½‖y − Φw‖² + λ/2
/// ‖w‖², and at λ = 0 is the least-squares fit of least norm.
std::vector<CosineFit> fitMoreAndMoreCosines(TrueCurve truth, const GeneratorOptions& options, double lambda);

} // namespace sentei
