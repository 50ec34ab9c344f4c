#include "core/linear/detail/tail_probability.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <cmath>

namespace sentei::detail {

double twoSidedT(double t, int freedom) {
    return upperTailF(t * t, 1, freedom);
}

double upperQuantileT(double tail, int freedom) {
    return quantile(complement(boost::math::students_t(freedom), tail));
}

double densityT(double t, int freedom) {
    return pdf(boost::math::students_t(freedom), t);
}

double normalQuantile(double share) {
    return quantile(boost::math::normal(), share);
}

double upperTailF(double f, int numeratorFreedom, int denominatorFreedom) {
    if (!std::isfinite(f * numeratorFreedom)) {
        return std::isnan(f) ? f : 0;
    }
    // The complement keeps its digits far out in the tail, where 1 − cdf would give 0.
    return cdf(complement(boost::math::fisher_f(numeratorFreedom, denominatorFreedom), f));
}

} // namespace sentei::detail
