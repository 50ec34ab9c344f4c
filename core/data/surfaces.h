#pragma once

#include "core/data/generators.h"

namespace sentei {

// Made-up regressions on several independent features, x1, x2, …, which keep the promises of generators.h.

enum class TrueSurface {
    Additive, ///< sin πx₁ + 2x₂² + x₃, of four features uniform on [−1, 1]
    Product,  ///< 3x₁x₂, of the same four
    /// Friedman's first, over 5: 2 sin πx₁x₂ + 4(x₃ − ½)² + 2x₄ + x₅, of ten features uniform on [0, 1]
    Friedman,
};

Sample surfaceSample(TrueSurface surface, const GeneratorOptions& options);

/// y = Σx/√p + noise, of p standard normal features.
Sample normalSumSample(int featureCount, const GeneratorOptions& options);

} // namespace sentei
