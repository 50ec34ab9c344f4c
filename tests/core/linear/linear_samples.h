#pragma once

#include "core/linear/linear_problem.h"

#include <array>
#include <cstdint>

namespace sentei::test {

/// Features named a, b, c, …
Sample linearSample(const std::vector<std::vector<double>>& columns, std::vector<double> target);

enum class Hardship { None, Twins, Sums, Ties, Wide, Powers, WildScales };

inline constexpr std::array hardships{Hardship::None, Hardship::Twins,  Hardship::Sums,      Hardship::Ties,
                                      Hardship::Wide, Hardship::Powers, Hardship::WildScales};

inline constexpr std::array<Penalty, 4> truePenalties{{{PenaltyKind::Ridge},
                                                       {PenaltyKind::Lasso},
                                                       {PenaltyKind::ElasticNet, 0.5},
                                                       {PenaltyKind::ElasticNet, 0.999}}};

/// A seeded sample of a kind that trips solvers up. It is small unless `rows` says otherwise.
Sample hardLinearSample(Hardship hardship, std::uint64_t seed, int rows = 0, int columns = 0);

/// How far (b, w) is from meeting the optimality conditions of ½‖y − b − Xw‖² + λR(w), as a share of the
/// terms that they sum. It works from the rows themselves. A weight of 1e-17 where 0 is right fails by about
/// λ.
double optimalityGap(const Sample& sample, bool standardize, const Penalty& penalty, double lambda,
                     double intercept, const std::vector<double>& weights);

} // namespace sentei::test
