#pragma once

#include "app/labs/kit/lab.h"
#include "core/data/generators.h"
#include "core/linear/penalty.h"

namespace sentei::labs {

// Parameters that mean the same in every lab, each with the reader of its value.

/// `penalty`
Setting penaltySetting(const QString& initial);
/// `mix`, shown for the elastic net.
Setting mixSetting();
Penalty penaltyOf(const Scene& scene);
QString penaltyName(PenaltyKind kind);
bool isPenalised(const Scene& scene);

/// `lambda`, with its range still to give.
Setting lambdaSetting(double initial);
/// `degree`, 0 to 15.
Setting degreeSetting(int initial);
inline constexpr int highestDegree = 15;
/// `rho`, with its range still to give.
Setting rhoSetting(double initial);

/// `truth`, in the list of data.
Setting truthSetting();
TrueCurve truthOf(const Scene& scene);
/// `points`, with its range still to give; `noise`; and `seed`.
Setting pointsSetting(int initial);
Setting noiseSetting(double initial);
Setting seedSetting(int initial);
GeneratorOptions generatorOptionsOf(const Scene& scene);

/// `folds`
Setting foldsSetting();
/// Says so in the frame's notices, if there were too few rows for the scene's folds.
void noteLeaveOneOut(Frame& frame, const Scene& scene, int foldsUsed);

} // namespace sentei::labs
