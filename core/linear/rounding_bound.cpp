#include "core/linear/rounding_bound.h"

#include "core/linear/detail/coding.h"

#include <algorithm>
#include <cmath>

namespace sentei {

RoundingBound::RoundingBound(const Sample& sample, const LinearOptions& options) {
    const detail::Coding coding(sample, options.degree);
    largestValues_.resize(coding.columnCount() + 1);
    exponents_.resize(coding.columnCount() + 1);
    largestValues_.front() = 1;
    detail::Matrix cells;
    for (int row = 0; row < std::ssize(sample.target.values); ++row) {
        coding.fill(sample, {&row, 1}, cells);
        for (int column = 0; column < coding.columnCount(); ++column) {
            double& largest = largestValues_[column + 1];
            largest = std::max(largest, std::abs(cells(0, column + 1) + coding.origin(column).high()));
        }
    }
    for (int column = 0; column < coding.columnCount(); ++column) {
        exponents_[column + 1] = coding.exponent(column);
    }
}

double RoundingBound::largestShift(std::span<const double> errors) const {
    double shift = 0;
    for (std::size_t term = 0; term < errors.size(); ++term) {
        shift += std::ldexp(std::abs(errors[term]), exponents_[term]) * largestValues_[term];
    }
    return shift;
}

} // namespace sentei
