#include "app/labs/overview/lab.h"

#include "app/labs/common/arrangement.h"
#include "app/labs/common/contour_plot.h"
#include "app/labs/common/curve_figures.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_cost.h"
#include "core/data/parallel_for.h"
#include "core/tree/grow.h"
#include "core/tree/partition.h"

namespace sentei::labs::overview_lab {
namespace {

constexpr double leastLambda = 1e-6;
constexpr double mostLambda = 10;
/// Small enough that the solution reaches the corner while the curve smooths and the tree is pruned.
constexpr TwoWeightProblem::Weights centre{0.16, 0.07};

RmseCurves rmseWithoutFolds(const CurveData& data, int degree, const Penalty& penalty,
                            const std::stop_token& stop) {
    return rmseByLambda(data, {}, degree, penalty, stop);
}

QString polynomialSentence(const Scene& scene, double nonzero) {
    if (scene[degreeKey] == 0) {
        return tr("At degree 0 the polynomial is the mean, with no weight to penalise.");
    }
    // Points that lie symmetrically can leave a weight at 0, which is not the price's doing.
    if (penaltyOf(scene).l1Share() == 0) {
        return tr("This penalty shrinks the polynomial’s weights, but drops none.");
    }
    if (scene[degreeKey] == 1) {
        return nonzero > 0 ? tr("At this λ the line keeps a slope.") : tr("At this λ the line is flat.");
    }
    return tr("At this λ the polynomial keeps %1 of its %2 weights.").arg(nonzero).arg(scene[degreeKey]);
}

QString sentence(const Scene& scene, double nonzero, const TwoWeightProblem::Weights& solution,
                 const ShownTree& shown) {
    const QString tree =
        tr("The tree keeps %1 of its %2.")
            .arg(numberText(shown.subtree.leafCount()), leavesText(Subtree(shown.tree).leafCount()));
    if (!isPenalised(scene)) {
        return tr("With no penalty, weights cost nothing, so λ neither smooths the curve nor moves the solution. %1")
            .arg(tree);
    }
    const QString counts = polynomialSentence(scene, nonzero);
    if (solution[0] == 0 && solution[1] == 0) {
        return tr("%1 %2 Both of the two weights are exactly 0.").arg(counts, tree);
    }
    if (solution[0] == 0 || solution[1] == 0) {
        return tr("%1 %2 The two-weight solution is in a corner, where a weight is exactly 0.")
            .arg(counts, tree);
    }
    const bool hasMoreToLose =
        scene[degreeKey] > 1 && nonzero > 0 && shown.subtree.leafCount() > 1 && scene[lambdaKey] < mostLambda;
    return (hasMoreToLose ? tr("%1 %2 Raise λ: the curve smooths, the two weights shrink, and branches fall.")
                          : tr("%1 %2 Neither of the two weights is 0."))
        .arg(counts, tree);
}

Frame compute(const Scene& scene, Context& context) {
    const double lambda = scene[lambdaKey];
    const auto data = generatedCurveData(scene, context);
    const Sample& points = data->sample.train;
    const Tree tree = growTree(points, {.minLeaf = 1}, context.stop);
    const Subtree subtree = subtreeAtAlpha(tree, pruningPath(tree), lambda);
    const ShownTree shown{tree, subtree, points};
    const TwoWeightProblem problem{centre, scene[rhoKey], penaltyOf(scene)};

    // With many points, wording the tree's hundreds of cards takes as long as fitting the polynomials.
    TreeDiagram diagram;
    Staged<RmseCurves> byLambda;
    Polynomial fit;
    parallelFor(2, [&](int part) {
        if (part == 0) {
            diagram = treeDiagram(shown);
        } else {
            byLambda = context.stage<rmseWithoutFolds>(data, scene[degreeKey], penaltyOf(scene));
            fit = fitCurve(scene, data->train());
        }
    });

    Plot fits = fitPlot(*data, fit, false, false);
    Curve steps = stepCurve(shown, 0, fits.x.from, fits.x.to, typicalRow(points.features));
    steps.style = {Role::Rival, Emphasis::Strong};
    fits.curves.insert(fits.curves.end() - 1, steps);

    Frame frame;
    frame.figures = {{"fit", tr("Two fits"), fits},
                     {"by-lambda", tr("The polynomial’s error"),
                      rmseByLambdaPlot(*data, *byLambda, lambda, leastLambda, mostLambda)},
                     {"contours", tr("A separate problem: two weights"),
                      contourPlot(problem, lambda, {.editable = false})}};
    // A list in braces would copy it, and it may have a thousand cards.
    frame.figures.push_back({"tree", tr("The tree, pruned at α = λ by analogy"), std::move(diagram)});
    arrangeInRows(frame.figures, {{1, {1, 1}}, {1, {1, 1}}});
    frame.readouts = rmseReadouts(*data, fit);
    const Readout nonzero = nonzeroReadout(std::span(fit.weights).subspan(1));
    const TwoWeightProblem::Weights solution = problem.solution(lambda);
    frame.readouts.insert(frame.readouts.end(),
                          {nonzero,
                           {"leaves", static_cast<double>(subtree.leafCount()), tr("Leaves"), Role::Rival,
                            tr("The size of the pruned tree.")},
                           {"weights", fit.weights},
                           {"two_weights", std::vector(solution.begin(), solution.end())}});
    frame.formulas = {curveObjective(scene, *data, fit),
                      costFormula({riskOf(tree, subtree, PruneBy::Error), subtree.leafCount()}, lambda)};
    frame.sentence = sentence(scene, std::get<double>(nonzero.value), solution, shown);
    frame.notices = {
        tr("The contours are a separate problem with two weights, and ρ moves only them."),
        tr("α = λ is an analogy: each penalises complexity, but α penalises leaves and λ penalises weights.")};
    return frame;
}

View onlyView() {
    return {
        .settings =
            {truthSetting(), lambdaSetting(0.03).logRange(leastLambda, mostLambda, 0.025), degreeSetting(9),
             penaltySetting(PenaltyKind::Lasso), mixSetting(),
             rhoSetting(0.6)
                 .range(-0.99, 0.99, 0.01)
                 .help(tr(
                     "The correlation in the two-weight problem. It moves the contours and nothing else.")),
             curvePointsSetting().underMore(), noiseSetting(0.25).underMore(),
             seedSetting(openingCurveSeed).underMore(), placedOnCurveSetting(), leftOutOfCurveSetting()},
        .compute = compute,
        .edit = editDataPoints,
        .generatedRows = generatedCurveSample};
}

} // namespace

Lab lab() {
    return Lab({.id = "overview",
                .section = Section::Start,
                .title = tr("Overview"),
                .question = tr("One idea, three ways: loss + λ × complexity."),
                .tips = tr("Drag λ and watch all four charts."),
                .views = {onlyView()}});
}

} // namespace sentei::labs::overview_lab
