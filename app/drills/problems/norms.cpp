#include "core/linear/norms.h"
#include "app/drills/problem_toolkit.h"
#include "core/linear/penalty.h"

#include <cmath>

namespace sentei::drills::norms_problems {

SENTEI_TRANSLATION_CONTEXT(NormsProblems)

/// Four weights with a whole L2 norm, a sparse rival, their two RSS, and the elastic net's mix.
Givens<Numbers, Numbers, Numbers, double> drawRivals(Random& random) {
    const Numbers dense = shuffled(
        random, oneOf<Numbers>(
                    random, {{1, -2, 2, 4}, {-2, 4, 5, -6}, {1, 1, -3, 5}, {2, -2, 4, -5}, {-1, 4, 4, -4}}));
    const Numbers sparse =
        shuffled(random, {0, 0, 1.0 * between(random, 2, 5), -1.0 * between(random, 1, 3)});
    const double rss = 2 * between(random, 3, 10);
    return {dense, sparse, Numbers{rss, rss + 6 * between(random, 1, 5)}, oneOf(random, {0.2, 0.4, 0.8})};
}

Problem askRivals(const Numbers& dense, const Numbers& sparse, const Numbers& rss, double mix) {
    const Worked sparseSum = pNorm(sparse, 1);
    if (pNorm(dense, 1) < sparseSum.value() + 2) {
        return {};
    }
    Problem problem{
        .prompt = filled(
            tr("Two fits to the same data have the coefficients $u = (%1)$ and $v = (%2)$. Their residual sums of squares are %3 and %4."),
            dense, sparse, rss[0], rss[1])};
    const Worked sum = addPart(
        problem, {.prompt = tr("What is $‖u‖₁$?"),
                  .hints = {tr("A negative entry counts as much as a positive one.")},
                  .formula = "‖u‖₁ = Σ|uⱼ|",
                  .working = sumOver(4, [&](std::size_t index) { return sizeOf(dense[index]); }),
                  .answer = pNorm(dense, 1),
                  .slips = {{total(dense), "norm-keeps-signs"}, {pNorm(dense, 2), "norms-mixed-up"}}});
    const Worked length =
        addPart(problem, {.prompt = tr("What is $‖u‖₂$?"),
                          .hints = {tr("It is the vector’s Euclidean length.")},
                          .formula = "‖u‖₂ = √(Σuⱼ²)",
                          .working = rootOf(sumOfSquares(dense)),
                          .answer = pNorm(dense, 2),
                          .slips = {{sumOfSquares(dense), "norm-root-dropped"}, {sum, "norms-mixed-up"}}});
    addPart(
        problem,
        {.prompt = filled(
             tr("What is the elastic net’s penalty $α‖u‖₁ + ((1 − α)/2)‖u‖₂²$ at the mix $α = %1$?"), mix),
         .hints = {tr("The L2 norm is squared here, and the L1 norm is not.")},
         .working = mix * sum + (1 - Worked(mix)) / 2 * squareOf(length),
         .answer = Penalty{PenaltyKind::ElasticNet, mix}.of(dense),
         .slips = {{Penalty{PenaltyKind::ElasticNet, 1 - mix}.of(dense), "mix-reversed"},
                   {mix * sum + (1 - mix) * squareOf(length), "factor-of-two"}}});
    const Worked rise = Worked(rss[1]) - rss[0];
    const QString equate =
        tr("Write the objective for each fit, and find the $λ$ at which the two are equal.");
    addPart(problem,
            {.prompt =
                 tr("Above what $λ$ does $v$ have the lower value of the lasso’s objective, $½RSS + λ‖w‖₁$?"),
             .marks = 2,
             .hints = {equate},
             .formula = "λ = (RSS_v − RSS_u)/(2(‖u‖₁ − ‖v‖₁))",
             .working = rise / (2 * (sum - sparseSum)),
             .slips = {{rise / (sum - sparseSum), "factor-of-two"}},
             .explanation = tr("$v$ wins once the penalty that it saves outweighs the loss that it adds.")});
    const Worked saved = squareOf(length) - resultOf(sumOfSquares(sparse));
    addPart(problem,
            {.prompt = tr(
                 "Above what $λ$ does $v$ have the lower value of ridge’s objective, $½RSS + (λ/2)‖w‖₂²$?"),
             .marks = 2,
             .hints = {equate},
             .formula = "λ = (RSS_v − RSS_u)/(‖u‖₂² − ‖v‖₂²)",
             .working = rise / saved,
             .slips = {{rise / (2 * saved), "factor-of-two"}}});
    return saved.value() < 1 ? Problem() : problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("norms-of-two-fits", drawRivals, askRivals)};
}

} // namespace sentei::drills::norms_problems
