#pragma once

#include "app/labs/kit/table_settings.h"
#include "core/data/generators.h"
#include "core/linear/penalty.h"

namespace sentei::labs {

// Parameters that mean the same in every lab.

Options<PenaltyKind> penaltyOptions();
inline constexpr Key<PenaltyKind> penaltyKey{"penalty", penaltyOptions};
inline constexpr Key<double> mixKey{"mix"};
inline constexpr Key<double> lambdaKey{"lambda"};

Setting penaltySetting(PenaltyKind initial, const std::vector<PenaltyKind>& without = {});
/// Shown for the elastic net.
Setting mixSetting();
/// With its range still to give.
Setting lambdaSetting(double initial);
Penalty penaltyOf(const Scene& scene);
bool isPenalised(const Scene& scene);

inline constexpr Key<int> degreeKey{"degree"};
inline constexpr int highestDegree = 15;
Setting degreeSetting(int initial);

inline constexpr Key<double> rhoKey{"rho"};
/// With its range still to give.
Setting rhoSetting(double initial);

Options<TrueCurve> truthOptions();
inline constexpr Key<TrueCurve> truthKey{"truth", truthOptions};
inline constexpr Key<int> pointsKey{"points"};
inline constexpr Key<double> noiseKey{"noise"};

/// In the list of data.
Setting truthSetting();
/// With its range still to give.
Setting pointsSetting(int initial);
Setting noiseSetting(double initial);
/// The scene's points, noise and seed.
GeneratorOptions generatorOptionsOf(const Scene& scene);

/// Says so in the frame's notices, if there were too few rows for the scene's folds.
void noteLeaveOneOut(Frame& frame, const Scene& scene, int foldsUsed);

} // namespace sentei::labs
