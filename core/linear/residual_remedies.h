#pragma once

#include "core/data/table.h"

#include <optional>
#include <stop_token>

namespace sentei {

// Derived columns that mend a bend or an unequal spread (ISL 3.3.2, 3.3.3). Samples are as for
// `LinearProblem`, and whatever takes a stop token throws `Cancelled` once it is requested.

/// The product of two features of numbers, by index, or the square of one.
struct ProductTerm {
    int first = 0;
    int second = 0;
    /// The share of RSS that adding it removes.
    double share = 0;
};

/// The one that removes most, among the six features of largest |t|. None unless it removes 5% or more, and
/// its F test has p under 0.01 divided by the number tried.
std::optional<ProductTerm> bestProductTerm(const Sample& sample, const std::stop_token& stop = {});

enum class Logged { Target, TargetAndFeatures };

/// With natural logarithms of the target, and perhaps of every feature of numbers. Names are kept. A number
/// that is not positive gives `gap`.
Sample withLogarithms(Sample sample, Logged logged);

/// The first that is defined in every row, and leaves neither a clear bend nor a clearly unequal spread.
/// Failing that, and if the spread has a smaller p than the bend, the first that evens the spread.
std::optional<Logged> mendingLogarithms(const Sample& sample, const std::stop_token& stop = {});

} // namespace sentei
