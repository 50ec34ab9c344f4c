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

/// Nine rows of two numbers and a category of three levels.
inline Sample withCategory() {
    Sample sample = linearSample({{1, 2, 3, 4, 5, 6, 7, 8, 9}, {2, 1, 5, 3, 8, 4, 9, 12, 7}},
                                 {3.1, 4.9, 9.2, 7.8, 14.5, 11.1, 16.4, 21.3, 17});
    sample.features.columns.push_back({"g", {0, 1, 2, 0, 1, 2, 0, 1, 2}, {"p", "q", "r"}});
    return sample;
}

} // namespace sentei::test
