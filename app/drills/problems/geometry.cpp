#include "app/drills/problem_toolkit.h"
#include "core/linear/two_weights.h"

#include <cmath>

namespace sentei::drills::geometry_problems {

SENTEI_TRANSLATION_CONTEXT(GeometryProblems)

/// w⁰, ρ, and a λ at which both weights are still positive.
Givens<double, double, double, double> drawContact(Random& random) {
    const double rho = oneOf(random, {0.2, 0.25, 0.5, 0.6});
    const int second = between(random, 4, 10);
    return {drawTenths(random, 14, 24), second / 10.0, rho, (1 + rho) * drawTenths(random, 2, second - 1)};
}

Problem askContact(double first, double second, double rho, double lambda) {
    const TwoWeightProblem lasso{{first, second}, rho, {PenaltyKind::Lasso}};
    const TwoWeightProblem::Weights solution = lasso.solution(lambda);
    const Worked a = first;
    const Worked b = second;
    const Worked stiffness = 1 + Worked(rho);
    const double later = std::ceil(10 * lasso.firstZeroLambda() + 2.52) / 10;
    Problem problem{
        .prompt = filled(
            tr("The lasso minimises $½(w − w⁰)ᵀA(w − w⁰) + λ‖w‖₁$, where $A = XᵀX = [[1, %1], [%1, 1]]$, and least squares gives $w⁰ = (%2, %3)$."),
            rho, first, second),
        .showMe = {{{"penalty", QString("lasso")},
                    {"rho", rho},
                    {"w0_1", first},
                    {"w0_2", second},
                    {"lambda", lambda}}}};
    const Worked w1 = addPart(
        problem,
        {.prompt = filled(tr("At $λ = %1$ both weights are positive. What is $ŵ₁$?"), lambda),
         .marks = 2,
         .hints = {tr("Set the gradient to 0: $A(w − w⁰) + λ[[1], [1]] = 0$."),
                   tr("By symmetry, both weights fall by the same amount.")},
         .formula = "ŵ₁",
         .working = a - lambda / stiffness,
         .answer = solution[0],
         .slips = {{a - lambda, "correlation-left-out"}, {a / (1 + lambda), "l1-l2-swapped"}},
         .explanation = tr("With the correlation $ρ$ off the diagonal, each weight falls by $λ/(1 + ρ)$."),
         .readout = "weights[0]"});
    addPart(problem,
            {.prompt = tr("The same solution minimises the loss subject to $‖w‖₁ ≤ t$. What is $t$?"),
             .hints = {tr("The solution lies on the edge of the constraint region, so find $ŵ₂$ too.")},
             .formula = "t = |ŵ₁| + |ŵ₂|",
             .working = w1 + (b - (a - w1)),
             .answer = lasso.penalty.of(solution),
             .slips = {{lambda, "lambda-as-budget"}, {a + b, "penalty-left-out"}}});
    addPart(problem,
            {.prompt = tr("As $λ$ rises, at what value does a weight first become 0?"),
             .marks = 2,
             .hints = {tr("Both weights fall at the same rate, so the smaller gets there first.")},
             .formula = "λ",
             .working = b * stiffness,
             .answer = lasso.firstZeroLambda(),
             .slips = {{b, "correlation-left-out"}, {a * stiffness, "largest-weight-dropped-first"}},
             .explanation = tr(
                 "Solve $w⁰₂ − λ/(1 + ρ) = 0$. From there on, the contour touches the diamond at a corner."),
             .readout = "first_zero_lambda"});
    const Worked alone = addPart(
        problem,
        {.prompt = filled(tr("At $λ = %1$ only one weight is not 0. What is its value?"), later),
         .marks = 2,
         .hints = {tr("Put $w₂ = 0$ into the objective, and differentiate with respect to $w₁$.")},
         .formula = "ŵ₁ = w⁰₁ + ρw⁰₂ − λ",
         .working = a + rho * b - later,
         .answer = lasso.solution(later)[0],
         .slips = {{a - later, "correlation-left-out"}, {a - later / stiffness, "lasso-path-misread"}}});
    addPart(problem, {.prompt = tr("What is the least $λ$ at which both weights are 0?"),
                      .hints = {tr("See how fast the last weight falls as $λ$ rises.")},
                      .formula = "λ",
                      .working = later + alone,
                      .answer = lasso.lambdaForBudget(0),
                      .slips = {{a, "correlation-left-out"}, {a + b, "lambda-as-budget"}},
                      .explanation = tr("The last weight falls by 1 for each unit of $λ$.")});
    return alone.value() < 0.052 ? Problem() : problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("lasso-path-of-two-weights", drawContact, askContact)};
}

} // namespace sentei::drills::geometry_problems
