#pragma once

#include "core/data/generators.h"

// Made-up data, each built to show one habit of trees. Rows keep their draws, as in generators.h.

namespace sentei {

/// 400 rows of class A and 400 of B (ESL 9.2.3). x1 ≤ 1 parts them as (300, 100 | 100, 300), and x2 ≤ 1 as
/// (200, 400 | 200, 0). No other threshold does as well on its column.
Sample tiedSplitsSample();

/// Standard normal columns x1, x2, … in which columns k apart correlate by ρᵏ. The class is B where the sum
/// of the first `deciding` columns is positive, else A; for a share `noise` of the rows it is a coin's toss.
Sample normalChainSample(int columns, int deciding, double rho, const GeneratorOptions& options);

/// Columns x1 and x2 on [−1, 1]. The class is B beyond a line through the origin, turned `degrees` from the
/// vertical, else A; for a share `noise` of the rows it is a coin's toss.
Sample diagonalSample(double degrees, const GeneratorOptions& options);

/// The term c·I(x < t).
struct StepTerm {
    double height = 0;
    double threshold = 0;

    double at(double x) const { return x < threshold ? height : 0; }
};

/// The term of column 0, 1, …: each is lower than the last.
StepTerm stepTerm(int column);

/// Columns x1 … on [0, 1], one for each term, and y = Σ `stepTerm` + noise.
Sample additiveStepsSample(int terms, const GeneratorOptions& options);

} // namespace sentei
