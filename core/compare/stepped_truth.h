#pragma once

#include "core/data/generators.h"

#include <vector>

namespace sentei {

// A truth that runs from a plane, which suits linear models, to steps, which suit trees (ISL 8.1.3).

/// f = 0.8 g(x₁) + 0.6 g(x₂) for each row, where g(x) = (1 − s)√3·x + s·sign x, and s is `stepped`, from 0
/// to 1. At either end its variance is 1.
std::vector<double> steppedTruth(const Table& features, double stepped);

/// Columns x1 to x4, uniform on [−1, 1], and y = signal·f + noise. It keeps the promises of generators.h.
Sample steppedSample(double stepped, double signal, const GeneratorOptions& options);

} // namespace sentei
