#pragma once

#include "app/labs/common/new_case.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "app/labs/kit/lab.h"

namespace sentei::labs::inference_lab {

SENTEI_TRANSLATION_CONTEXT(InferenceLab)

inline constexpr Key<double> levelKey{"level"};
inline constexpr Key<double> slopeKey{"slope"};

// Of the views with several features.
enum class SecondFeature { Groups, Numbers };
Options<SecondFeature> secondFeatureOptions();
inline constexpr Key<SecondFeature> secondFeatureKey{"data", secondFeatureOptions};
inline constexpr Key<QString> alongKey{"along"};
inline constexpr Key<QString> byKey{"by"};
inline constexpr Key<bool> interactionKey{"interaction"};
inline constexpr Key<double> trueInteractionKey{"true_interaction"};

View bandsView();
View coverageView();
View testView();
View anovaView();
View multipleView();
View linesView();
View addedVariableView();
Lab lab();

} // namespace sentei::labs::inference_lab
