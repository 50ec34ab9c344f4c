#include "core/linear/detail/design.h"

#include <stdexcept>

namespace sentei::detail {

Design::Design(Sample rows, int degree, bool standardizing, Aim aiming)
    : sample(std::move(rows)), standardize(standardizing), aim(aiming) {
    const auto isFinite = [](const Column& column) {
        return std::ranges::all_of(column.values, [](double value) { return std::isfinite(value); });
    };
    if (!isFinite(sample.target) || !std::ranges::all_of(sample.features.columns, isFinite)) {
        throw std::invalid_argument("a linear model needs finite cells with no gaps");
    }
    if (sample.rowCount() == 0) {
        throw std::invalid_argument("a linear model needs at least one row");
    }
    coding = std::make_shared<const Coding>(sample, degree);
}

} // namespace sentei::detail
