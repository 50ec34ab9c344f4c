#include "app/drills/listings.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "core/linear/line_fit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::least_squares {

SENTEI_TRANSLATION_CONTEXT(LeastSquaresDrills)

/// Four whole points that rise, one step of x apart, so that the slope is a whole number of tenths.
Givens<Numbers, Numbers> drawPoints(Random& random) {
    Numbers x;
    Numbers y;
    const int first = between(random, -1, 6);
    for (int step = 0; step < 4; ++step) {
        x.push_back(first + step);
        y.push_back(first + 2 * step + between(random, 0, 4));
    }
    return {x, y};
}

ShowMe inEquations(const Numbers& x, const Numbers& y, const QString& readout) {
    return {{{"view", QString("equations")}}, pointsTable(x, y), readout};
}

Question askNormalEquations(const Numbers& x, const Numbers& y) {
    const LineFit fit(x, y);
    const auto [count, sum, squares] = fit.gram();
    const auto [first, second] = fit.targetProducts();
    return {
        .prompt = filled(
            tr("For $ŷ = w₀ + w₁x$, $XᵀX = [[%1, %2], [%2, %3]]$ and $Xᵀy = [[%4], [%5]]$. Solve the normal equations $XᵀXw = Xᵀy$ for $w = [[w₀], [w₁]]$. What is $w₁$?"),
            count, sum, squares, first, second),
        .answer = fit.best.slope,
        .slips = {{second / squares, "off-diagonal-ignored"},
                  {fit.best.intercept, "intercept-slope-swapped"}},
        .solution = filled(
            tr("The equations are $%1w₀ + %2w₁ = %4$ and $%2w₀ + %3w₁ = %5$. Eliminating $w₀$ gives $w₁ = (%1 × %5 − %2 × %4) / (%1 × %3 − %2²) = %6$."),
            count, sum, squares, first, second, fit.best.slope),
        .showMe = inEquations(x, y, "weights[1]")};
}

Givens<Numbers, Numbers> drawScattered(Random& random) {
    auto [x, y] = drawPoints(random);
    std::ranges::generate(x, [&random] { return between(random, -3, 6); });
    return {x, y};
}

Question askGramEntry(const Numbers& x, const Numbers& y) {
    const auto [count, sum, squares] = LineFit(x, y).gram();
    return {
        .prompt = filled(
            tr("$X$ has a column of ones, and then the column $x = (%1)$. What is the bottom right entry of $XᵀX$?"),
            x),
        .answer = squares,
        .slips = {{sum * sum, "sum-then-squared"},
                  {sum, "gram-entry-misplaced"},
                  {count, "gram-entry-misplaced"},
                  {squares + count, "gram-entries-combined"},
                  {squares / count, "sum-mean-swapped"},
                  {count * squares - sum * sum, "gram-entries-combined"}},
        .solution = filled(
            tr("Entry $(i, j)$ of $XᵀX$ is column $i$ times column $j$, so $XᵀX = [[N, Σx], [Σx, Σx²]] = [[%1, %2], [%2, %3]]$."),
            count, sum, squares),
        .showMe = inEquations(x, y, "xtx[3]")};
}

Givens<Numbers, Numbers, double, double> drawPointsAndLine(Random& random) {
    const auto [x, y] = drawPoints(random);
    return {x, y, between(random, 1, 3), between(random, 1, 2)};
}

Question askResidualSquares(const Numbers& x, const Numbers& y, double intercept, double slope) {
    const LineFit fit(x, y);
    const StraightLine line{.intercept = intercept, .slope = slope};
    Numbers residuals;
    double sizes = 0;
    for (std::size_t row = 0; row < x.size(); ++row) {
        residuals.push_back(y[row] - line.at(x[row]));
        sizes += std::abs(residuals.back());
    }
    const double answer = fit.squaresOf(line);
    return {
        .prompt = filled(
            tr("The points have $x = (%1)$ and $y = (%2)$. For the line $ŷ = %3 + %4x$, what is the residual sum of squares, $Σ(y − ŷ)²$?"),
            x, y, intercept, slope),
        .answer = answer,
        .slips = {{sizes, "residuals-unsquared"}, {answer / fit.count, "sum-mean-swapped"}},
        .solution =
            filled(tr("The residuals $y − ŷ$ are $(%1)$. Their squares add up to $%2$."), residuals, answer),
        // On a table, the lab takes the line in standardised units.
        .showMe = {{{"intercept", (line.at(fit.meanX) - fit.meanY) / fit.deviationY},
                    {"slope", slope * fit.deviationX / fit.deviationY}},
                   pointsTable(x, y),
                   "your_rss"}};
}

Givens<Numbers, Numbers> drawRisingOrFalling(Random& random) {
    auto [x, y] = drawPoints(random);
    if (random.below(2) == 0) {
        std::ranges::reverse(y);
    }
    return {x, y};
}

Question askIntercept(const Numbers& x, const Numbers& y) {
    const LineFit fit(x, y);
    const double slope = fit.best.slope;
    if (fit.best.intercept < 0.05) {
        return {};
    }
    return {
        .prompt = filled(
            tr("A least-squares line has slope $%1$. The mean of $x$ is $%2$, and the mean of $y$ is $%3$. What is its intercept?"),
            slope, fit.meanX, fit.meanY),
        .answer = fit.best.intercept,
        .slips = {{fit.meanY + slope * fit.meanX, "line-misses-means"},
                  {fit.meanY, "intercept-as-mean"},
                  {fit.meanX - slope * fit.meanY, "line-misses-means"},
                  {fit.meanY - fit.meanX, "line-misses-means"},
                  {slope, "intercept-slope-swapped"},
                  {-fit.best.intercept, "line-misses-means"}},
        .solution = filled(tr("The line passes through the means, so $w₀ = ȳ − w₁x̄ = %1 − %2 × %3 = %4$."),
                           fit.meanY, slope, fit.meanX, fit.best.intercept),
        .showMe = inEquations(x, y, "weights[0]")};
}

Givens<double, double> drawOnePoint(Random& random) {
    return {oneOf(random, {-3, -2, 2, 3}), between(random, 2, 10)};
}

Question askLeastNorm(double x, double y) {
    const double answer = LineFit(std::array{x}, std::array{y}).best.slope;
    return {
        .prompt = filled(
            tr("Many lines $ŷ = w₀ + w₁x$ pass through the single point $(%1, %2)$. The pseudo-inverse picks the one of least $w₀² + w₁²$. What is its $w₁$?"),
            x, y),
        .answer = answer,
        .slips = {{y / x, "least-norm-as-sparse"}, {answer / x, "intercept-slope-swapped"}},
        .solution = filled(
            tr("The shortest solution lies along the row $(1, x)$: $w = (y/(1 + x²))[[1], [x]]$. So $w₁ = %2 × %1 / %3 = %4$."),
            x, y, 1 + x * x, answer),
        .showMe = {{{"view", QString("one-point")}}, pointsTable({x}, {y}), "weights[1]"}};
}

Givens<Numbers, Numbers, int> drawFittingLine(Random& random) {
    const auto [x, y] = drawPoints(random);
    return {x, y, drawSoundPart(random)};
}

Question askFittingLine(const Numbers& x, const Numbers& y, int soundPart) {
    const StraightLine line = LineFit(x, y).best;
    const QString program = listing(
        {"x = " + numpyArray(x), "y = " + numpyArray(y), "X = np.column_stack([np.ones(4), x])", "w = ____"});
    return {
        .prompt = filled(
            tr("Which NumPy expression fills the blank with the least-squares intercept and slope?\n%1"),
            program),
        .choices = codeChoices("np.%1(%2, %3)",
                               {{{"linalg.solve", "matmul", "inverse-misplaced"},
                                 {"X.T @ X", "X @ X.T", "matrix-shapes-confused"},
                                 {"X.T @ y", "X.T * y", "elementwise-for-matrix-product"}}},
                               soundPart),
        .answer = line.slope,
        .solution = filled(
            tr("The normal equations are $XᵀXw = Xᵀy$, and `np.linalg.solve(A, b)` solves $Aw = b$. It gives $w = (%1, %2)$."),
            line.intercept, line.slope),
        .showMe = inEquations(x, y, "weights[1]")};
}

std::vector<Kind> kinds() {
    return {makeKind("normal-equations-solved", Form::Number, drawPoints, askNormalEquations),
            makeKind("gram-matrix-entry", Form::Choice, drawScattered, askGramEntry, 2),
            makeKind("residual-sum-of-squares", Form::Number, drawPointsAndLine, askResidualSquares),
            makeKind("intercept-from-means", Form::Choice, drawRisingOrFalling, askIntercept, 2),
            makeKind("least-norm-line", Form::Number, drawOnePoint, askLeastNorm),
            makeKind("numpy-least-squares", Form::Choice, drawFittingLine, askFittingLine)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"step-loss", tr("Squared loss")},
            {"line-normal-equations", tr("The normal equations")},
            {"correlation-slope"},
            {"correlation-r-squared"}};
}

} // namespace sentei::drills::least_squares
