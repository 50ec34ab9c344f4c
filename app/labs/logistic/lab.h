#pragma once

#include "app/labs/kit/lab.h"

namespace sentei::labs::logistic_lab {

SENTEI_TRANSLATION_CONTEXT(LogisticLab)

/// Between the means of the generated classes, in deviations.
inline constexpr Key<double> distanceKey{"distance"};
/// For a target of three classes or more.
inline constexpr Key<QString> positiveKey{"positive"};
inline constexpr Key<int> depthKey{"depth"};
inline constexpr Key<double> thresholdKey{"threshold"};

View curveView();
View boundaryView();
View separationView();
View pathsView();
View thresholdView();
View rareView();
Lab lab();

} // namespace sentei::labs::logistic_lab
