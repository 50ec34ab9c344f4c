#pragma once

#include "app/labs/path/coefficient_paths.h"

namespace sentei::labs::path_lab {

/// The fit at the λ that the scene chooses, which every view shows in its own way.
struct ChosenFit {
    ChosenFit(const Scene& scene, Context& context);

    const SplitSample& sample() const { return data->sample; }
    /// Over the paths' grid.
    const CvCurve& cv() const { return search->cv.curve; }

    Staged<LinearData> data;
    Staged<LambdaSearch> search;
    Staged<CoefficientPaths> paths;
    double lambda;
    LinearModel model;
    std::vector<double> effects;
    std::vector<double> fitted;
};

/// What the views have in common: readouts, the objective, notices and the notches of λ.
Frame frameOf(const ChosenFit& fit, const Scene& scene, Context& context);

/// A view with the fit's script. `settings` come before those that every view ends with.
View viewOfFit(const QString& id, const QString& label, decltype(View::compute) compute,
               std::vector<Setting> settings);

} // namespace sentei::labs::path_lab
