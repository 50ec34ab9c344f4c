#include "core/linear/detail/singular_values.h"

#include "core/data/random.h"
#include "core/linear/detail/bidiagonal.h"
#include "core/linear/detail/lanczos.h"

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

double largestSingularValue(const Quadratic& loss, const std::stop_token& stop) {
    if (Lanczos::suits(loss)) {
        if (const auto value =
                Lanczos(loss, arbitraryDirection(loss.columnCount()), stop).largestSingularValue()) {
            return *value;
        }
    }
    return Bidiagonal(loss, stop).core().singularValue(0);
}

double conditionNumber(const Quadratic& loss, const std::stop_token& stop) {
    if (Lanczos::suits(loss)) {
        Lanczos part(loss, arbitraryDirection(loss.columnCount()), stop);
        const std::optional<double> largest = part.largestSingularValue();
        if (const std::optional<double> least = part.leastSingularValue(); largest && least) {
            return *largest / *least;
        }
    }
    const Bidiagonal whole(loss, stop);
    return whole.core().singularValue(0) / whole.core().singularValue(loss.columnCount() - 1);
}

} // namespace sentei::detail
