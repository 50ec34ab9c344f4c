#pragma once

#include "core/data/generators.h"

#include <array>

namespace sentei {

// Points in the plane, made to show what a straight line and a correlation can and cannot tell.
// Each sample has the feature x and the target y.

/// Two columns of normal draws, made to have means of exactly 0, deviations of 1 and no correlation.
/// Needs three rows, and ignores `noise`.
std::array<std::vector<double>, 2> uncorrelatedPair(const GeneratorOptions& options);

/// x = 6 ± 2 and y = 10 ± 3 in mean and deviation, with a correlation of exactly ρ. Needs three rows, and
/// ignores `noise`.
Sample correlatedSample(double rho, const GeneratorOptions& options);

/// y = 0.3 + 0.8x + noise, with x running from −2 to 4.
Sample straightSample(const GeneratorOptions& options);

/// One of the four sets of Anscombe (1973), numbered from 1.
Sample anscombeSample(int set);

/// y = x², with x evenly spaced on [−2, 2], so that r = 0. Needs two rows.
Sample parabolaSample(int rows);

/// An uncorrelated cloud about 0, and a last row far from it. Needs four rows, and ignores `noise`.
Sample outlierSample(const GeneratorOptions& options);

/// x and y both rise with a hidden cause, and are otherwise independent. Ignores `noise`.
Sample commonCauseSample(const GeneratorOptions& options);
inline constexpr int commonCauseLevels = 3;
/// The level of that cause in a row.
int commonCauseOf(int row);

} // namespace sentei
