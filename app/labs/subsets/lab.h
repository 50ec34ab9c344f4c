#pragma once

#include "app/labs/kit/lab.h"
#include "core/linear/subset_studies.h"

namespace sentei::labs::subsets_lab {

SENTEI_TRANSLATION_CONTEXT(SubsetsLab)

Options<SubsetPattern> patternOptions();
inline constexpr Key<SubsetPattern> patternKey{"data", patternOptions};
inline constexpr Key<int> columnsKey{"columns"};
inline constexpr Key<int> sizeKey{"size"};

/// The most columns that the lab searches, given enough rows.
inline constexpr int mostSearchedColumns = 30;

View everyView();
View stepsView();
View criteriaView();
View lassoView();
View leakView();
Lab lab();

} // namespace sentei::labs::subsets_lab
