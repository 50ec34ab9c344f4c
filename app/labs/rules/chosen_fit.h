#pragma once

#include "app/labs/rules/figures.h"

namespace sentei::labs::rules_lab {

/// The lasso's fit at one λ. It lasts no longer than its path.
struct ChosenFit {
    /// `gridFits`, where they are to hand, spare fitting a λ of the grid again.
    ChosenFit(const RulePath& rules, double strength, int shownNumber, const std::stop_token& stop,
              std::span<const BasisWeights> gridFits = {});

    const RulePath& path;
    double lambda = 0;
    BasisWeights lasso;
    std::vector<Survivor> survivors;
    /// An index into the survivors; −1 where there are none.
    int shown = -1;

    bool areTrees() const { return path.options.basis == EnsembleBasis::Trees; }
};

Figure listFigure(const ChosenFit& fit);
Figure sumFigure(const ChosenFit& fit, const MapPlane& plane);
/// All that need no other fit: those two, and the survivor on show.
std::vector<Figure> figuresOf(const ChosenFit& fit, const MapPlane& plane);

/// The sentence, the readouts, the formula and the hints.
Frame frameOf(const ChosenFit& fit, const RuleTestErrors& test, const RivalTree& tree,
              const std::stop_token& stop);

} // namespace sentei::labs::rules_lab
