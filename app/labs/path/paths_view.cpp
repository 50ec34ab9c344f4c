#include "app/labs/common/arrangement.h"
#include "app/labs/common/settings.h"
#include "app/labs/path/chosen_fit.h"
#include "app/labs/path/figures.h"

namespace sentei::labs::path_lab {
namespace {

/// A λ is good while its neighbour on the grid is within one standard error of the least error.
QString verdict(const ChosenFit& fit) {
    const CvCurve& cv = fit.cv();
    if (cv.error.empty()) {
        return {};
    }
    if (fit.lambda < fit.paths->grid.back()) {
        return tr("Cross-validation did not try so small a λ.");
    }
    const auto below =
        std::ranges::lower_bound(fit.paths->grid, fit.lambda, std::greater()) - fit.paths->grid.begin();
    const auto index = std::min(below, std::ssize(fit.paths->grid) - 1);
    if (cv.error[index] <= cv.error[cv.minimum] + cv.standardError[cv.minimum]) {
        return tr("The cross-validated error is within one standard error of its least.");
    }
    return index < cv.minimum
               ? tr("The penalty is too strong: cross-validation finds less error at a smaller λ.")
               : tr("The penalty is too weak: cross-validation finds less error at a larger λ.");
}

QString keptSentence(const ChosenFit& fit) {
    if (fit.lambda == 0) {
        return tr("With λ = 0 this is least squares, and nothing is shrunk.");
    }
    if (fit.paths->penalty.l1Share() == 0) {
        return tr("With no L1 penalty, the coefficients may shrink, but none is set to 0.");
    }
    const auto kept = std::ranges::count_if(fit.effects, [](double effect) { return effect != 0; });
    return tr("At this λ, the model keeps %1 of its %2 coefficients.").arg(kept).arg(fit.effects.size());
}

Frame computePaths(const Scene& scene, Context& context) {
    const ChosenFit fit(scene, context);
    Frame frame = frameOf(fit, scene, context);
    frame.figures = {
        {"paths", tr("Paths, with the non-zero count on top"),
         coefficientPathPlot(*fit.paths, fit.lambda, fit.effects, {scene[pathAxisKey] == PathAxis::Norm})},
        {"cv", tr("Cross-validated error"), pathCvPlot(*fit.paths, fit.cv(), fit.lambda)},
        effectsFigure(*fit.paths, {tr("at λ"), fit.effects},
                      {tr("least squares"), fit.paths->leastSquares, true}),
        residualFigure(fit.sample(), fit.fitted)};
    arrangeInColumns(frame.figures, {{0.6, {0.63, 0.37}}, {0.4, {0.63, 0.37}}});

    frame.sentence = keptSentence(fit) + u' ' + verdict(fit);
    return frame;
}

} // namespace

View pathsView() {
    return viewOfFit("paths", tr("Paths"), computePaths,
                     {targetKey, featuresKey, penaltyKey, lambdaKey, standardizeKey});
}

} // namespace sentei::labs::path_lab
