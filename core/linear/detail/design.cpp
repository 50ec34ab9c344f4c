#include "core/linear/detail/design.h"

#include <stdexcept>

namespace sentei::detail {
namespace {

/// Throws for a gap or an infinity.
bool hasModerateSize(const Column& column, int power) {
    double largest = 0;
    for (const double value : column.values) {
        if (!std::isfinite(value)) {
            throw std::invalid_argument("a linear model needs finite cells with no gaps");
        }
        largest = std::max(largest, std::abs(value));
    }
    return largest == 0 || column.isCategory() || std::abs(std::log10(largest)) * power < 40;
}

} // namespace

Design::Design(Sample rows, int degree, bool standardizing, Aim aiming)
    : sample(std::move(rows)), standardize(standardizing), aim(aiming),
      fitsDoubles(hasModerateSize(sample.target, 1)) {
    if (sample.rowCount() == 0) {
        throw std::invalid_argument("a linear model needs at least one row");
    }
    for (const Column& feature : sample.features.columns) {
        fitsDoubles = hasModerateSize(feature, degree) && fitsDoubles;
    }
    coding = std::make_shared<const Coding>(sample, degree);
}

} // namespace sentei::detail
