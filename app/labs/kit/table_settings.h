#pragma once

#include "app/labs/kit/setting.h"
#include "app/tables/selection.h"

namespace sentei::labs {

// The parameters that travel with a table from lab to lab.

using app::RowsWithGaps, app::Task;

Options<Task> taskOptions();

inline constexpr Key<QStringList> featuresKey{"features"};
/// For a lab that takes one column of numbers.
inline constexpr Key<QString> featureKey{"feature"};
inline constexpr Key<Task> taskKey{"task", taskOptions};
inline constexpr Key<std::vector<int>> leftOutKey{"left_out"};
inline constexpr Key<double> holdoutKey{"holdout"};
inline constexpr Key<QString> testRowsKey{"test_rows"};
inline constexpr Key<int> foldsKey{"folds"};
inline constexpr Key<int> seedKey{"seed"};
/// On for a table that travels. Off, as in `show` and in scenes of format 1, a lab splits only its own rows.
inline constexpr Key<bool> sharedSplitKey{"shared_split"};

Setting targetSetting();
Setting featuresSetting();
Setting featureSetting();
Setting taskSetting();
/// Rows of the data, which other parameters may reset too.
Setting leftOutSetting();
Setting holdoutSetting(double initial = 0.3);
Setting foldsSetting();
Setting seedSetting(int initial);

/// Those that every lab of tables obeys, whether or not it shows their controls.
std::vector<Setting> travellingSettings();

} // namespace sentei::labs
