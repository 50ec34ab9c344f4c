#pragma once

#include "app/labs/kit/lab.h"

#include <array>

namespace sentei::labs::bias_variance_lab {

SENTEI_TRANSLATION_CONTEXT(BiasVarianceLab)

/// What sets the model's complexity.
enum class Against { Degree, Lambda };
Options<Against> againstOptions();
inline constexpr Key<Against> againstKey{"against", againstOptions};

/// The sample sizes of a learning curve.
inline constexpr std::array learningSizes{6.0,  8.0,  10.0, 12.0,  15.0,  20.0,
                                          30.0, 50.0, 80.0, 130.0, 200.0, 300.0};
/// An error within this factor of the least counts as nearly the best.
inline constexpr double nearlyLeast = 1.05;

View refitsView();
View learningView();
View foldsView();
View doubleDescentView();
Lab lab();

} // namespace sentei::labs::bias_variance_lab
