#include "app/drills/kinds/linear_drawing.h"
#include "core/linear/norms.h"
#include "core/linear/two_weights.h"

#include <algorithm>

namespace sentei::drills::linear {
namespace {

class NormKinds {
    Q_DECLARE_TR_FUNCTIONS(NormKinds)

public:
    static Question count(Random& random) {
        Weights weights = drawVector(random);
        if (const auto zeroed = static_cast<std::size_t>(random.below(3)); zeroed < weights.size()) {
            weights.at(zeroed) = 0;
        }
        const double answer = pNorm(weights, 0);
        return typed(
            tr("What is the L0 “norm” of w = (%1)?").arg(shownList(weights)), answer,
            {{pNorm(weights, 1), "norms-mixed-up"}},
            filled(tr("L0 counts the entries that are not 0, whatever their size. Here the count is %1."),
                   {answer}),
            showSize(weights, "l0"));
    }

    static Question sum(Random& random) {
        const Weights weights = drawVector(random);
        const double answer = pNorm(weights, 1);
        return typed(
            tr("What is the L1 norm of w = (%1)?").arg(shownList(weights)), answer,
            {{weights[0] + weights[1], "norm-keeps-signs"}, {pNorm(weights, 2), "norms-mixed-up"}},
            filled(tr("L1 adds the absolute values: |%1| + |%2| = %3."), {weights[0], weights[1], answer}),
            showSize(weights, "l1"));
    }

    static Question length(Random& random) {
        // The legs of right triangles, so that the root comes out exactly.
        auto weights = oneOf<Weights>(
            random, {{0.3, 0.4}, {0.8, 0.6}, {0.9, 1.2}, {1.6, 1.2}, {0.5, 1.2}, {1.5, 0.8}, {1.5, 2}});
        weights[0] *= drawSign(random);
        weights[1] *= drawSign(random);
        const double answer = pNorm(weights, 2);
        return typed(tr("What is the L2 norm of w = (%1)?").arg(shownList(weights)), answer,
                     {{answer * answer, "norm-root-dropped"}, {pNorm(weights, 1), "norms-mixed-up"}},
                     filled(tr("L2 is the root of the sum of squares: √(%1 + %2) = %3."),
                            {weights[0] * weights[0], weights[1] * weights[1], answer}),
                     showSize(weights, "l2"));
    }

    static Question largest(Random& random) {
        const Weights weights = drawVector(random);
        const double answer = pNorm(weights, std::numeric_limits<double>::infinity());
        return amongSlips(tr("What is the L∞ norm of w = (%1)?").arg(shownList(weights)), answer,
                          {{{std::ranges::max(weights), "norm-keeps-signs"},
                            {pNorm(weights, 1), "norms-mixed-up"},
                            {pNorm(weights, 0), "norms-mixed-up"}}},
                          filled(tr("L∞ is the largest absolute value: max(|%1|, |%2|) = %3."),
                                 {weights[0], weights[1], answer}),
                          showSize(weights, "linf"));
    }

    static Question lassoOfOrthonormal(Random& random) {
        const double centre = drawTenths(random, 12, 28);
        const double lambda = drawTenths(random, 2, 10);
        const TwoWeightProblem problem{{centre, 0.7}, 0, {PenaltyKind::Lasso}};
        const double answer = problem.solution(lambda)[0];
        return typed(filled(tr("The columns of X are orthonormal, and least squares gives w₁ = %1. What is "
                               "w₁ for the lasso, ½‖y − Xw‖² + λ‖w‖₁, at λ = %2?"),
                            {centre, lambda}),
                     answer,
                     {{centre / (1 + lambda), "l1-l2-swapped"}, {centre - lambda / 2, "factor-of-two"}},
                     filled(tr("The lasso moves each weight towards 0 by λ, and stops there: %1 − %2 = %3."),
                            {centre, lambda, answer}),
                     showGeometry(problem, lambda, "weights[0]"));
    }

    static Question firstZero(Random& random) {
        const TwoWeightProblem problem{drawVector(random), 0, {PenaltyKind::Lasso}};
        const double answer = problem.firstZeroLambda();
        return amongSlips(
            tr("The columns of X are orthonormal, and least squares gives w = (%1). For the lasso, ½‖y − "
               "Xw‖² + λ‖w‖₁, what is the least λ at which a weight is exactly 0?")
                .arg(shownList(problem.centre)),
            answer,
            {{{pNorm(problem.centre, std::numeric_limits<double>::infinity()),
               "largest-weight-dropped-first"},
              {2 * answer, "factor-of-two"},
              {pNorm(problem.centre, 1), "lambda-as-budget"}}},
            filled(tr("Each weight moves towards 0 by λ, so the one of least size arrives first, at λ = %1."),
                   {answer}),
            showGeometry(problem, answer, "first_zero_lambda"));
    }

    static Question ridgeOfCorrelated(Random& random) {
        TwoWeightProblem problem{.penalty = {PenaltyKind::Ridge}};
        problem.centre[0] = between(random, 1, 3);
        problem.centre[1] = oneOf(random, {-2, -1, 1, 2});
        problem.rho = oneOf(random, {0.2, 0.5, 0.8});
        const double lambda = oneOf(random, {0.5, 1.0, 2.0});
        const double first = problem.centre[0] + problem.rho * problem.centre[1];
        const double second = problem.centre[1] + problem.rho * problem.centre[0];
        const double answer = problem.solution(lambda)[0];
        return typed(filled(tr("XᵀX = [[1, %1], [%1, 1]] and Xᵀy = (%2, %3). Ridge minimises ½‖y − Xw‖² + "
                               "λ/2·‖w‖². What is w₁ at λ = %4?"),
                            {problem.rho, first, second, lambda}),
                     answer,
                     {{first / (1 + lambda), "off-diagonal-ignored"},
                      {problem.solution(2 * lambda)[0], "factor-of-two"},
                      {problem.centre[0], "penalty-left-out"}},
                     filled(tr("Solve (XᵀX + λI)w = Xᵀy, whose diagonal is %1: w₁ = (%1 × %3 − %2 × %4) / "
                               "(%1² − %2²) = %5."),
                            {1 + lambda, problem.rho, first, second, answer}),
                     showGeometry(problem, lambda, "weights[0]"));
    }

private:
    using Weights = TwoWeightProblem::Weights;

    /// One entry of each sign.
    static Weights drawVector(Random& random) {
        const int sign = drawSign(random);
        const double first = sign * drawTenths(random, 2, 19);
        return {first, -sign * drawTenths(random, 2, 19)};
    }

    static ShowMe showSize(const Weights& weights, const QString& norm) {
        return {.values = {{"norm", norm}, {"w1", weights[0]}, {"w2", weights[1]}}, .readout = norm};
    }

    static ShowMe showGeometry(const TwoWeightProblem& problem, double lambda, const QString& readout) {
        return {
            .values = {{"penalty", QString(problem.penalty.kind == PenaltyKind::Ridge ? "ridge" : "lasso")},
                       {"rho", problem.rho},
                       {"w0_1", problem.centre[0]},
                       {"w0_2", problem.centre[1]},
                       {"lambda", lambda}},
            .readout = readout};
    }
};

} // namespace

std::vector<Kind> normKinds() {
    return {{"l0-norm", "norms", Form::Number, NormKinds::count},
            {"l1-norm", "norms", Form::Number, NormKinds::sum},
            {"l2-norm", "norms", Form::Number, NormKinds::length},
            {"max-norm", "norms", Form::Choice, NormKinds::largest},
            {"lasso-orthonormal", "geometry", Form::Number, NormKinds::lassoOfOrthonormal},
            {"lasso-first-zero", "geometry", Form::Choice, NormKinds::firstZero},
            {"ridge-two-weights", "geometry", Form::Number, NormKinds::ridgeOfCorrelated}};
}

} // namespace sentei::drills::linear
