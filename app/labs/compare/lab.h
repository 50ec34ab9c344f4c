#pragma once

#include "app/labs/kit/lab.h"

namespace sentei::labs::compare_lab {

SENTEI_TRANSLATION_CONTEXT(CompareLab)

enum class Generated { Stepped, Noise };
Options<Generated> generatedOptions();

inline constexpr Key<Generated> generatedKey{"data", generatedOptions};
inline constexpr Key<double> steppedKey{"stepped"};
inline constexpr Key<int> treesKey{"trees"};

/// What a view of tables and generated data lists: the shared settings, with its own among them.
std::vector<Setting> settingsAround(const std::vector<Setting>& own);

View rankingView();
View whyView();
View predictView();
View truthView();
Lab lab();

} // namespace sentei::labs::compare_lab
