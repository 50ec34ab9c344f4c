#pragma once

#include "app/labs/boosting/boosted_fit.h"
#include "app/labs/common/ensemble_figures.h"

namespace sentei::labs::boosting_lab {

/// The residuals, which are the target of `next.sample`, under the tree that is fitted to them. Their colours
/// follow `scale` in every round, and their axis is ±`scale`, halved as often as they still fit.
Plot residualsPlot(const ShownTree& next, const MapPlane& plane, double scale);

/// One curve of a plot by round.
struct RoundCurve {
    Style style;
    QString name;
    BoostingRecord record;
};

/// Test error by round, with a ring at each curve's best.
Plot errorByRoundPlot(const std::vector<RoundCurve>& curves, bool isClassification);
/// The same with a line at one round, which a click moves.
Plot roundPickerPlot(const std::vector<RoundCurve>& curves, bool isClassification, int round);
/// The leaves of each round's tree.
Plot sizeByRoundPlot(const std::vector<RoundCurve>& curves);

/// The test error of each J at its best round, above that of the noise alone. A click sets J.
Plot bestErrorBySizePlot(const std::vector<BoostingRecord>& records, double noiseVariance, int leaves);

/// "J = 6"
QString treeSizeName(int leaves);

} // namespace sentei::labs::boosting_lab
