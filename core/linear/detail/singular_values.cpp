#include "core/linear/detail/singular_values.h"

#include "core/data/random.h"
#include "core/linear/detail/bidiagonal.h"
#include "core/linear/detail/lanczos.h"
#include "core/linear/detail/least_squares.h"

#include <algorithm>

namespace sentei::detail {
namespace {

/// The same every time, but following no pattern that the columns might share.
Vector arbitraryDirection(int size) {
    Random random(1);
    Vector direction(size);
    std::ranges::generate(direction, [&] { return random.normal(); });
    return direction;
}

} // namespace

double largestSingularValue(const Reduction& reduction, const std::stop_token& stop) {
    if (const auto& equations = reduction.equations) {
        Lanczos part(equations->gram(), arbitraryDirection(equations->columnCount()), stop);
        if (const std::optional<double> value = part.largestSingularValue()) {
            return *value;
        }
    }
    return Bidiagonal(reduction.loss, stop).core().singularValue(0);
}

double conditionNumber(const Reduction& reduction, const std::stop_token& stop) {
    if (const auto& equations = reduction.equations) {
        const Vector scales = equations->gram().diagonal().cwiseSqrt().cwiseInverse();
        const Matrix correlations = scales.asDiagonal() * equations->gram() * scales.asDiagonal();
        Lanczos part(correlations, arbitraryDirection(equations->columnCount()), stop);
        const std::optional<double> largest = part.largestSingularValue();
        if (const std::optional<double> least = part.leastSingularValue(); largest && least) {
            return *largest / *least;
        }
    }
    const Bidiagonal whole(withUnitColumns(reduction.loss), stop);
    return whole.core().singularValue(0) / whole.core().singularValue(reduction.loss.columnCount() - 1);
}

} // namespace sentei::detail
