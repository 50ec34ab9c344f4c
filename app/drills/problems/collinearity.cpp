#include "app/drills/problem_toolkit.h"
#include "core/linear/twin_features.h"

#include <cmath>

namespace sentei::drills::collinearity_problems {

SENTEI_TRANSLATION_CONTEXT(CollinearityProblems)

/// The features, and their least-squares weights.
Givens<TwinFeatures, Numbers> drawTwins(Random& random) {
    return {{.rows = oneOf(random, {25, 64, 100}),
             .rho = oneOf(random, {0.6, 0.8, 0.9, 0.96}),
             .noise = oneOf(random, {1.5, 2.0, 3.0})},
            Numbers{drawTenths(random, 21, 40), -drawTenths(random, 2, 15)}};
}

Problem askTwins(const TwinFeatures& twins, const Numbers& weights) {
    const Worked rho = twins.rho;
    const Worked sigma = twins.noise;
    const Worked rows = twins.rows;
    Problem problem{
        .prompt = filled(
            tr("Two standardised features have the correlation $ρ = %1$ on $N = %2$ rows, so $XᵀX = N[[1, ρ], [ρ, 1]]$. The noise has the standard deviation $σ = %3$. Least squares gives $ŵ = (%4)$."),
            twins.rho, twins.rows, twins.noise, weights),
        .showMe = {{{"rho", twins.rho}, {"points", rows.value()}, {"noise", twins.noise}}}};
    const Worked vif = addPart(
        problem, {.prompt = tr("What is the variance inflation factor of $x₁$?"),
                  .hints = {tr("It needs the $R²$ of $x₁$ regressed on $x₂$.")},
                  .formula = "VIF = 1/(1 − ρ²)",
                  .working = 1 / (1 - squareOf(rho)),
                  .answer = twins.vif(),
                  .slips = {{1 / (1 - rho), "vif-unsquared"}, {1 - squareOf(rho), "tolerance-for-vif"}},
                  .readout = "vif"});
    addPart(problem, {.prompt = tr("What is the standard error of $ŵ₁$?"),
                      .marks = 2,
                      .hints = {tr("With uncorrelated features, its variance would be $σ²/N$.")},
                      .formula = "SE = σ√(VIF/N)",
                      .working = sigma * rootOf(vif / rows),
                      .answer = twins.standardError(),
                      .slips = {{sigma / rootOf(rows), "correlation-left-out"},
                                {sigma * vif / rootOf(rows), "variance-for-deviation"}},
                      .readout = "standard_error"});
    const Worked largest = addPart(
        problem,
        {.prompt = tr("What is the variance of the first principal component?"),
         .hints = {tr("It is the larger eigenvalue of the correlation matrix."),
                   tr("Multiply that matrix by $[[1], [1]]$.")},
         .formula = "μ₁",
         .working = 1 + rho,
         .answer = twins.eigenvalues()[0],
         .slips = {{1 - rho, "components-misread"}, {rootOf(1 + rho), "eigenvalue-for-singular-value"}},
         .explanation = tr(
             "The correlation matrix has the eigenvalue $1 + ρ$ along $(1, 1)$, and $1 − ρ$ along $(1, −1)$.")});
    addPart(problem,
            {.prompt = tr("What is the condition number of $X$, its larger singular value over its smaller?"),
             .marks = 2,
             .hints = {tr("The two eigenvalues add up to the trace.")},
             .formula = "κ = √(μ₁/μ₂)",
             .working = rootOf(largest / (2 - largest)),
             .answer = twins.conditionNumber(),
             .slips = {{largest / (2 - largest), "eigenvalue-for-singular-value"},
                       {vif, "vif-for-condition-number"}}});
    addPart(
        problem,
        {.prompt = tr(
             "Principal components regression keeps only the first component. Written in $x₁$ and $x₂$ again, what coefficient does it give $x₁$?"),
         .marks = 2,
         .hints =
             {tr("The components are uncorrelated, so dropping one leaves the other’s coefficient as it was."),
              tr("Project $ŵ$ onto the first component’s direction.")},
         .formula = "w₁",
         .working = sumOf(weights) / 2,
         .slips = {{sumOf(weights) / rootOf(2), "components-misread"}, {weights[0], "components-misread"}},
         .explanation = tr(
             "The fit keeps the part of $ŵ$ along $(1, 1)$, so both features get the mean of the two weights.")});
    addPart(
        problem,
        {.prompt = tr("What is the standard error of that coefficient?"),
         .marks = 2,
         .hints = {tr("Along a unit eigenvector with eigenvalue $μ$, $ŵ$ has the variance $σ²/(Nμ)$."),
                   tr("The coefficient of $x₁$ is that component of $ŵ$ divided by $√2$.")},
         .formula = "SE = σ/√(2Nμ₁)",
         .working = sigma / rootOf(2 * rows * largest),
         .slips = {{sigma / rootOf(rows * largest), "components-misread"}},
         .explanation = tr(
             "The direction of small variance, which made the estimate unsteady, is gone. The cost is a bias, unless the true weights are equal.")});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("vif-to-principal-components", drawTwins, askTwins)};
}

} // namespace sentei::drills::collinearity_problems
