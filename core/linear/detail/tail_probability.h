#pragma once

// These keep Boost.Math's headers in one source file.

namespace sentei::detail {

/// P(|T| ≥ |t|) under Student's t distribution.
double twoSidedT(double t, int freedom);

/// The t with P(T ≥ t) = `tail`.
double upperQuantileT(double tail, int freedom);

double densityT(double t, int freedom);

/// The z with P(Z ≤ z) = `share`, for a standard normal Z.
double normalQuantile(double share);

/// P(F ≥ f) under Fisher's F distribution.
double upperTailF(double f, int numeratorFreedom, int denominatorFreedom);

} // namespace sentei::detail
