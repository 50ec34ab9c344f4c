#include "app/labs/geometry/lab.h"

#include "app/labs/common/arrangement.h"
#include "app/labs/common/contour_plot.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/settings.h"

#include <cmath>

namespace sentei::labs::geometry_lab {
namespace {

constexpr Key<double> firstCentreKey{"w0_1"};
constexpr Key<double> secondCentreKey{"w0_2"};
constexpr Key<bool> allPathsKey{"all_paths"};

constexpr double mostLambda = 5;
constexpr double farthestCentre = 3;

TwoWeightProblem problemOf(const Scene& scene) {
    return {{scene[firstCentreKey], scene[secondCentreKey]}, scene[rhoKey], penaltyOf(scene)};
}

Plot plotAgainstLambda(const QString& yTitle, const Extent& y, double lambda) {
    return {.x = {"λ", 0, mostLambda},
            .y = y.axis(yTitle, 0.08),
            .guides = {{.at = 0, .vertical = false}, presentValue(lambda)},
            .picker = {lambdaKey.id}};
}

Plot twoWeightsByLambdaPlot(const TwoWeightProblem& problem, double lambda) {
    std::array<Curve, 2> curves{
        {{.style = {Role::Fit}, .name = "w₁"}, {.style = {Role::Rival}, .name = "w₂"}}};
    Extent weights = Extent().add(0);
    for (const double at : withCorners(evenlySpaced(0, mostLambda, 401), problem)) {
        const auto solution = problem.solution(at);
        curves[0].points.push_back({at, solution[0]});
        curves[1].points.push_back({at, solution[1]});
        weights.add(solution);
    }
    Plot plot = plotAgainstLambda(tr("weight"), weights, lambda);
    const auto present = problem.solution(lambda);
    for (std::size_t index = 0; index < curves.size(); ++index) {
        plot.curves.push_back(curves.at(index));
        plot.dots.push_back({.style = curves.at(index).style, .points = {{lambda, present.at(index)}}});
    }
    if (const double firstZero = problem.firstZeroLambda(); firstZero > 0) {
        plot.dots.push_back({.style = answerPart(Style{Role::Price}),
                             .name = tr("exactly 0"),
                             .points = {{firstZero, 0}},
                             .form = Dots::Form::Hollow});
        plot.labels.push_back({{Role::Price}, {firstZero, 0}, numberText(firstZero)});
    }
    return plot;
}

Plot budgetByLambdaPlot(const TwoWeightProblem& problem, double lambda) {
    const auto budgetAt = [&](double at) { return problem.penalty.of(problem.solution(at)); };
    Plot plot = plotAgainstLambda(tr("budget t"), Extent().add(0).add(budgetAt(0)), lambda);
    if (problem.penalty.kind == PenaltyKind::None) {
        return plot;
    }
    plot.curves.push_back(
        {.style = {Role::Price},
         .points = graphOf(withCorners(evenlySpaced(0, mostLambda, 201), problem), budgetAt),
         .link = {.term = "penalty"}});
    markPoint(plot, {Role::Price}, {lambda, budgetAt(lambda)}, "t = " + numberText(budgetAt(lambda)));
    return plot;
}

QString sentence(const TwoWeightProblem& problem, double lambda, const TwoWeightProblem::Weights& weights) {
    if (problem.penalty.kind == PenaltyKind::None || lambda == 0) {
        return tr("Nothing holds the weights back, so the solution is w⁰, at the centre of the ellipses.");
    }
    if (problem.centre[0] == 0 && problem.centre[1] == 0) {
        return tr("w⁰ is already at the origin, so the penalty has nothing to shrink.");
    }
    if (problem.penalty.l1Share() == 0) {
        return weights[0] == 0 || weights[1] == 0
                   ? tr("%1 is 0 only because of where w⁰ lies. A circle has no corner to hold it there: move w⁰, and the zero is lost.")
                         .arg(weights[0] == 0 ? "w₁" : "w₂")
                   : tr("The ellipse touches a circle, which has no corners: the solution shrinks towards 0 as λ grows, but neither weight stops there.");
    }
    if (weights[0] == 0 && weights[1] == 0) {
        return tr("The budget has shrunk to nothing: both weights are exactly 0.");
    }
    if (weights[0] == 0 || weights[1] == 0) {
        return tr("The ellipse touches a corner of the region, so %1 is exactly 0: its feature has been dropped.")
            .arg(weights[0] == 0 ? "w₁" : "w₂");
    }
    const double firstZero = problem.firstZeroLambda();
    const QString corner = numberText(firstZero, digitsThatTellApart(firstZero, lambda));
    const bool vanishTogether = std::abs(problem.centre[0]) == std::abs(problem.centre[1]);
    if (lambda < firstZero && (firstZero > mostLambda || vanishTogether)) {
        return tr("The ellipse touches a side of the region, so both weights survive. Neither is 0 before λ = %1.")
            .arg(corner);
    }
    return lambda < firstZero
               ? tr("The ellipse touches a side of the region, so both weights survive. Raise λ to %1 and the solution slides into a corner.")
                     .arg(corner)
               : tr("The ellipse touches a side of the region again: the solution has left the corner that it reached at λ = %1.")
                     .arg(corner);
}

Frame compute(const Scene& scene, Context& /*context*/) {
    const TwoWeightProblem problem = problemOf(scene);
    const double lambda = scene[lambdaKey];
    const TwoWeightProblem::Weights weights = problem.solution(lambda);

    Frame frame;
    frame.sentence = sentence(problem, lambda, weights);
    frame.figures = {
        {"contours", tr("Loss meets budget"), contourPlot(problem, lambda, {.allPaths = scene[allPathsKey]})},
        {"weights", tr("Weights by λ"), twoWeightsByLambdaPlot(problem, lambda)},
        {"budget", isPenalised(scene) ? tr("Each λ is a budget t = R(ŵ)") : tr("No penalty, so no budget"),
         budgetByLambdaPlot(problem, lambda)}};
    arrangeInColumns(frame.figures, {{0.62}, {0.38, {0.58, 0.42}}});
    frame.readouts = {
        {"weights", std::vector(weights.begin(), weights.end()), tr("Solution ŵ")},
        nonzeroReadout(weights),
        {"budget", isPenalised(scene) ? problem.penalty.of(weights) : gap, tr("Budget t"), Role::Price,
         tr("The size R(ŵ) that this λ allows. Without a penalty there is no budget.")},
        {"first_zero_lambda", problem.firstZeroLambda(), tr("First 0 at λ"), Role::Fit,
         tr("The least λ at which a weight is exactly 0. Only a penalty with an L1 part has one.")}};
    frame.formulas = {penalisedObjective("geometry", scene, problem.loss(weights), lambda, weights)};
    frame.notices << tr(
        "A is XᵀX for two features of unit length: 1 on the diagonal, and their correlation ρ off it.");
    return frame;
}

Changes edit(const Scene& scene, const Gesture& gesture) {
    const auto rounded = [](double value, double least, double most) {
        return std::round(100 * std::clamp(value, least, most)) / 100 + 0.0;
    };
    if (gesture.kind != Gesture::Kind::Drag) {
        return {};
    }
    if (gesture.handle == centreHandle) {
        return {firstCentreKey.to(rounded(gesture.at.x, -farthestCentre, farthestCentre)),
                secondCentreKey.to(rounded(gesture.at.y, -farthestCentre, farthestCentre))};
    }
    const TwoWeightProblem problem = problemOf(scene);
    const double budget = problem.penalty.of(std::array{gesture.at.x, gesture.at.y});
    return {lambdaKey.to(rounded(problem.lambdaForBudget(budget), 0, mostLambda))};
}

Setting centreSetting(Key<double> key, const QString& label, double initial) {
    return Setting::number(key, label, initial)
        .range(-farthestCentre, farthestCentre, 0.01)
        .help(tr("Where the loss is least: the solution with no penalty."))
        .underMore();
}

View onlyView() {
    return {.settings = {penaltySetting(PenaltyKind::Lasso),
                         lambdaSetting(0.6).range(0, mostLambda, 0.01).when(isPenalised), mixSetting(),
                         rhoSetting(0.6).range(-0.99, 0.99, 0.01),
                         Setting::toggle(allPathsKey, tr("All three paths"), false)
                             .help(tr("Draws the paths of ridge, the lasso and the elastic net together.")),
                         centreSetting(firstCentreKey, "w⁰₁", 1.6),
                         centreSetting(secondCentreKey, "w⁰₂", 0.7)},
            .compute = compute,
            .edit = edit};
}

} // namespace

Lab lab() {
    return Lab(
        {.id = "geometry",
         .section = Section::Penalties,
         .title = tr("Penalty geometry"),
         .question = tr("Why does the lasso give exact zeros, and ridge never?"),
         .tips = tr("Drag w⁰ to move the loss. Drag the region’s edge to set the budget t, and with it λ."),
         .views = {onlyView()}});
}

} // namespace sentei::labs::geometry_lab
