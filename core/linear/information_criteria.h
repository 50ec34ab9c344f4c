#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

namespace sentei {

/// Akaike's and Schwarz's prices of a least-squares fit (ESL 7.5, 7.7). Lower is better.
struct InformationCriteria {
    double aic = std::numeric_limits<double>::quiet_NaN();
    double bic = std::numeric_limits<double>::quiet_NaN();
};

/// AIC = N ln(2π RSS/N) + N + 2(k + 1), and BIC with ln N for the 2, as R's `AIC` and `BIC` have them.
/// The `rank` k counts the intercept, and the further 1 is σ². Both are −∞ where RSS is 0.
inline InformationCriteria informationCriteria(std::size_t rows, std::size_t rank, double rss) {
    const auto n = static_cast<double>(rows);
    const auto parameters = static_cast<double>(rank + 1);
    const double misfit = n * (std::log(rss) + std::log(2 * std::numbers::pi / n) + 1);
    return {.aic = misfit + 2 * parameters, .bic = misfit + std::log(n) * parameters};
}

} // namespace sentei
