#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/settings.h"
#include "app/labs/descent/figures.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::descent_lab {
namespace {

constexpr Key<double> lassoLambdaKey{"lasso_lambda"};

/// How far the close-up reaches to either side of its goal.
constexpr double closeUp = 0.35;

/// Whether the weight has crossed 0 in its last few steps, and stayed within the close-up meanwhile.
bool hoversAtZero(const DescentPath& path, int step, int watched) {
    Extent recent;
    for (int each = std::max(0, step - 5); each <= step; ++each) {
        recent.add(path[each].at(watched));
    }
    return recent.low < 0 && recent.high > 0 && std::max(-recent.low, recent.high) < closeUp &&
           path[step].at(watched) != 0;
}

/// For a solution whose `watched` weight is 0.
QString landingSentence(const DescentPath& subgradient, const DescentPath& coordinate, int step,
                        int watched) {
    const QString name = u'w' + subscript(watched + 1);
    const double hovering = subgradient[step].at(watched);
    const double landed = coordinate[step].at(watched);
    if (landed == 0 && step > watched && hoversAtZero(subgradient, step, watched)) {
        return tr("Coordinate descent has set %1 to exactly 0, by the soft threshold. The subgradient method is at %2: it steps over 0 rather than onto it, so it only ever hovers nearby.")
            .arg(name, numberText(hovering, 2));
    }
    if (step > watched && (landed == 0 || step == mostSteps)) {
        return tr("The lasso’s solution has %1 = 0. By step %2 coordinate descent has it at %3, and the subgradient method has taken it from %4 to %5.")
            .arg(name, numberText(step), numberText(landed), numberText(subgradient.front().at(watched)),
                 numberText(hovering));
    }
    return tr("The lasso’s solution has %1 = 0, on a crease where the gradient jumps. Play on to see which method lands on it.")
        .arg(name);
}

QString noZeroSentence(const TwoWeightProblem& problem) {
    // The slider's first notch past the first zero.
    const double enough = std::floor(100 * problem.firstZeroLambda() + 1e-6) / 100 + 0.01;
    return tr("At this λ the lasso keeps both weights, so there is no zero to land on. Raise λ to %1 and compare the two methods.")
        .arg(numberText(enough));
}

Frame computeLasso(const Scene& scene, Context& /*context*/) {
    const DescentOptions options = optionsOf(scene, scene[lassoLambdaKey]);
    const TwoWeightProblem problem{leastSquares, scene[rhoKey], {PenaltyKind::Lasso}};
    const Valley valley{problem.centre, {1, problem.rho, 1}};
    const Valley::Weights solution = problem.solution(options.lambda);
    const int step = scene[stepKey];
    const std::vector<DescentTrail> trails{
        {subgradientDescent(valley, options), Role::Rival, tr("subgradient")},
        {coordinateDescent(valley, options), Role::Fit, tr("coordinate")}};
    const Valley::Weights hovering = trails[0].path[step];
    const Valley::Weights weights = trails[1].path[step];
    const int watched = solution[0] == 0 && solution[1] != 0 ? 0 : 1;
    const double goal = solution.at(watched);

    Frame frame;
    frame.sentence =
        goal == 0 ? landingSentence(trails[0].path, trails[1].path, step, watched) : noZeroSentence(problem);
    frame.figures = {
        {"contours", tr("Two ways down"), valleyPlot(valley, trails, step, NamedGoal{solution, tr("lasso")})},
        {"watched", tr("%1, close up").arg(u'w' + subscript(watched + 1)),
         byStepPlot(trails, step, {{}, goal - closeUp, goal + closeUp},
                    [watched](const Valley::Weights& each) { return each.at(watched); })},
        distanceFigure(trails, step, solution)};
    arrangeInColumns(frame.figures, {{0.6}, {0.4, {1, 1}}});
    frame.readouts = {{"weights", listed(weights), tr("Coordinate w"), Role::Fit,
                       tr("Each step sets one weight to its best value.")},
                      {"subgradient_weights", listed(hovering), tr("Subgradient w"), Role::Rival,
                       tr("Each step follows ∇L + λ·sign w, by η/√t.")},
                      {"solution", listed(solution), tr("Lasso ŵ"), Role::Price, tr("The exact minimum.")},
                      {"distance", distanceBetween(weights, solution)}};
    frame.formulas = {{"descent-lasso",
                       objectiveValues(valley.loss(weights), options.lambda, problem.penalty.of(weights))}};
    return frame;
}

} // namespace

View lassoView() {
    return {.id = "lasso",
            .label = tr("Descent on the lasso"),
            .settings = {stepKey, etaKey,
                         Setting::number(lassoLambdaKey, tr("λ, strength"), 1.3)
                             .range(0, 3, 0.01)
                             .help(tr("The strength of the penalty ‖w‖₁.")),
                         rhoKey, firstStartKey, secondStartKey},
            .compute = computeLasso,
            .edit = editStart};
}

} // namespace sentei::labs::descent_lab
