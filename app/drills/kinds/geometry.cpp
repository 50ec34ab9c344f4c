#include "app/drills/listings.h"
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
        .solution =
            filled(tr("The lasso moves each weight towards 0 by $λ$, and stops there: $%1 − %2 = %3$."),
                   centre, lambda, answer),
        .showMe = showProblem(problem, lambda, "weights[0]")};
}

Question askFirstZero(const TwoWeightProblem::Weights& centre) {
    const TwoWeightProblem problem{centre, 0, {PenaltyKind::Lasso}};
    const double answer = problem.firstZeroLambda();
    const double largest = pNorm(centre, std::numeric_limits<double>::infinity());
    if (largest - answer < 0.05) {
        return {};
    }
    return {
        .prompt = filled(
            tr("The columns of $X$ are orthonormal, and least squares gives $w = (%1)$. For the lasso, $½‖y − Xw‖² + λ‖w‖₁$, what is the least $λ$ at which a weight is exactly 0?"),
            centre),
        .answer = answer,
        .slips = {{largest, "largest-weight-dropped-first"},
                  {2 * answer, "factor-of-two"},
                  {pNorm(centre, 1), "lambda-as-budget"},
                  {answer / 2, "factor-of-two"},
                  {largest - answer, "remainder-for-lambda"},
                  {answer * answer / 2, "hard-for-soft-threshold"}},
        .solution = filled(
            tr("Each weight moves towards 0 by $λ$, so the one of least size arrives first, at $λ = %1$."),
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

Givens<double, double, double, double, int> drawRidgeLine(Random& random) {
    const auto [w1, w2, rho, lambda] = drawRidge(random);
    return {w1, w2, rho, lambda, drawSoundPart(random)};
}

Question askRidgeLine(double w1, double w2, double rho, double lambda, int soundPart) {
    // Otherwise a wrong line might happen to give the right weights.
    if (std::abs(w1) == std::abs(w2)) {
        return {};
    }
    const TwoWeightProblem problem{{w1, w2}, rho, {PenaltyKind::Ridge}};
    const TwoWeightProblem::Weights weights = problem.solution(lambda);
    const QString program = listing({"G = " + numpyMatrix({1, rho}, {rho, 1}),
                                     "b = " + numpyArray(Numbers{w1 + rho * w2, w2 + rho * w1}),
                                     "lam = " + pythonNumbers(Numbers{lambda}), "w = ____"});
    return {
        .prompt = filled(
            tr("`G` is $XᵀX$, and `b` is $Xᵀy$. Which NumPy expression fills the blank with the ridge solution, which minimises $½‖y − Xw‖² + (λ/2)‖w‖²$?\n%1"),
            program),
        .choices = codeChoices("np.%1(G %2 %3, b)",
                               {{{"linalg.solve", "matmul", "inverse-misplaced"},
                                 {"+", "-", "ridge-misread"},
                                 {"lam * np.eye(2)", "lam", "lambda-added-everywhere"}}},
                               soundPart),
        .answer = weights[0],
        .solution = filled(
            tr("Ridge solves $(XᵀX + λI)w = Xᵀy$, and `np.eye(2)` is $I$. It gives $w = (%1)$."), weights),
        .showMe = showProblem(problem, lambda, "weights[0]")};
}

std::vector<Kind> kinds() {
    return {makeKind("lasso-orthonormal", Form::Number, drawLasso, askLasso),
            makeKind("lasso-first-zero", Form::Choice, drawOpposites, askFirstZero, 2),
            makeKind("ridge-two-weights", Form::Number, drawRidge, askRidge),
            makeKind("numpy-ridge", Form::Choice, drawRidgeLine, askRidgeLine)};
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
