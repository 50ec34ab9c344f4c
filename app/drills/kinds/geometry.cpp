#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/norms.h"
#include "core/linear/two_weights.h"

#include <limits>

namespace sentei::drills::geometry {

SENTEI_TRANSLATION_CONTEXT(GeometryDrills)

ShowMe showProblem(const TwoWeightProblem& problem, double lambda, const QString& readout) {
    return {.values = {{"penalty", QString(problem.penalty.kind == PenaltyKind::Ridge ? "ridge" : "lasso")},
                       {"rho", problem.rho},
                       {"w0_1", problem.centre[0]},
                       {"w0_2", problem.centre[1]},
                       {"lambda", lambda}},
            .readout = readout};
}

Givens<double, double> drawLasso(Random& random) {
    return {drawTenths(random, 12, 28), drawTenths(random, 2, 10)};
}

Question askLasso(double centre, double lambda) {
    const TwoWeightProblem problem{{centre, 0.7}, 0, {PenaltyKind::Lasso}};
    const double answer = problem.solution(lambda)[0];
    return {
        .prompt = filled(
            tr("The columns of $X$ are orthonormal, and least squares gives $w₁ = %1$. What is $w₁$ for the lasso, $½‖y − Xw‖² + λ‖w‖₁$, at $λ = %2$?"),
            centre, lambda),
        .answer = answer,
        .slips = {{centre / (1 + lambda), "l1-l2-swapped"}, {centre - lambda / 2, "factor-of-two"}},
        .solution = filled(tr("The lasso moves each weight towards 0 by $λ$, and stops there: $%1 − %2 = %3$."),
                           centre, lambda, answer),
        .showMe = showProblem(problem, lambda, "weights[0]")};
}

Question askFirstZero(const TwoWeightProblem::Weights& centre) {
    const TwoWeightProblem problem{centre, 0, {PenaltyKind::Lasso}};
    const double answer = problem.firstZeroLambda();
    return {
        .prompt = filled(
            tr("The columns of $X$ are orthonormal, and least squares gives $w = (%1)$. For the lasso, $½‖y − Xw‖² + λ‖w‖₁$, what is the least $λ$ at which a weight is exactly 0?"),
            centre),
        .answer = answer,
        .slips = {{pNorm(centre, std::numeric_limits<double>::infinity()), "largest-weight-dropped-first"},
                  {2 * answer, "factor-of-two"},
                  {pNorm(centre, 1), "lambda-as-budget"}},
        .solution =
            filled(tr("Each weight moves towards 0 by $λ$, so the one of least size arrives first, at $λ = %1$."),
                   answer),
        .showMe = showProblem(problem, answer, "first_zero_lambda")};
}

Givens<double, double, double, double> drawRidge(Random& random) {
    return {between(random, 1, 3), oneOf(random, {-2, -1, 1, 2}), oneOf(random, {0.2, 0.5, 0.8}),
            oneOf(random, {0.5, 1.0, 2.0})};
}

/// Least squares gives `w1` and `w2`.
Question askRidge(double w1, double w2, double rho, double lambda) {
    const TwoWeightProblem problem{{w1, w2}, rho, {PenaltyKind::Ridge}};
    const double first = w1 + rho * w2;
    const double second = w2 + rho * w1;
    const double answer = problem.solution(lambda)[0];
    return {
        .prompt = filled(
            tr("$XᵀX = [[1, %1], [%1, 1]]$ and $Xᵀy = [[%2], [%3]]$. Ridge minimises $½‖y − Xw‖² + (λ/2)‖w‖²$. What is $w₁$ at $λ = %4$?"),
            rho, first, second, lambda),
        .answer = answer,
        .slips = {{first / (1 + lambda), "off-diagonal-ignored"},
                  {problem.solution(2 * lambda)[0], "factor-of-two"},
                  {w1, "penalty-left-out"}},
        .solution = filled(
            tr("Solve $(XᵀX + λI)w = Xᵀy$, whose diagonal is $%1$: $w₁ = (%1 × %3 − %2 × %4) / (%1² − %2²) = %5$."),
            1 + lambda, rho, first, second, answer),
        .showMe = showProblem(problem, lambda, "weights[0]")};
}

std::vector<Kind> kinds() {
    return {makeKind("lasso-orthonormal", Form::Number, drawLasso, askLasso),
            makeKind("lasso-first-zero", Form::Choice, drawOpposites, askFirstZero),
            makeKind("ridge-two-weights", Form::Number, drawRidge, askRidge)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"linear-ridge", tr("What ridge minimises")},
            {"linear-lasso", tr("What the lasso minimises")},
            {"collinearity-net", tr("The elastic net’s penalty")},
            {"step-ridge-solution", tr("Ridge’s solution")},
            {"shrinkage-ridge-half"},
            {"shrinkage-lasso"}};
}

} // namespace sentei::drills::geometry
