#include "app/drills/kinds/linear_drawing.h"
#include "core/linear/line_fit.h"

#include <algorithm>

namespace sentei::drills::linear {
namespace {

class LineKinds {
    Q_DECLARE_TR_FUNCTIONS(LineKinds)

public:
    static Question normalEquations(Random& random) {
        const Points points = drawPoints(random);
        const LineFit fit(points.x, points.y);
        const auto [count, sum, squares] = fit.gram();
        const auto [first, second] = fit.targetProducts();
        return typed(
            filled(tr("For ŷ = w₀ + w₁x, XᵀX = [[%1, %2], [%2, %3]] and Xᵀy = (%4, %5). Solve the normal "
                      "equations XᵀXw = Xᵀy for w = (w₀, w₁). What is w₁?"),
                   {count, sum, squares, first, second}),
            fit.best.slope,
            {{second / squares, "off-diagonal-ignored"}, {fit.best.intercept, "intercept-slope-swapped"}},
            filled(tr("The equations are %1w₀ + %2w₁ = %4 and %2w₀ + %3w₁ = %5. Eliminating w₀ gives w₁ = "
                      "(%1 × %5 − %2 × %4) / (%1 × %3 − %2²) = %6."),
                   {count, sum, squares, first, second, fit.best.slope}),
            points.inEquations("weights[1]"));
    }

    static Question gramEntry(Random& random) {
        Points points = drawPoints(random);
        std::ranges::generate(points.x, [&random] { return between(random, -3, 6); });
        const auto [count, sum, squares] = LineFit(points.x, points.y).gram();
        return amongSlips(
            tr("X has a column of ones, and then the column x = (%1). What is the bottom right entry of XᵀX?")
                .arg(shownList(points.x)),
            squares,
            {{{sum * sum, "sum-then-squared"},
              {sum, "gram-entry-misplaced"},
              {count, "gram-entry-misplaced"}}},
            filled(tr("Entry (i, j) of XᵀX is column i times column j, so XᵀX = [[N, Σx], [Σx, Σx²]] = [[%1, "
                      "%2], [%2, %3]]."),
                   {count, sum, squares}),
            points.inEquations("xtx[3]"));
    }

    static Question residualSquares(Random& random) {
        const Points points = drawPoints(random);
        const LineFit fit(points.x, points.y);
        StraightLine line;
        line.intercept = between(random, 1, 3);
        line.slope = between(random, 1, 2);
        std::vector<double> residuals;
        double sizes = 0;
        for (std::size_t row = 0; row < points.x.size(); ++row) {
            residuals.push_back(points.y[row] - line.at(points.x[row]));
            sizes += std::abs(residuals.back());
        }
        const double answer = fit.squaresOf(line);
        // On a table, the lab takes the line in standardised units.
        return typed(
            tr("The points have x = (%1) and y = (%2). For the line ŷ = %3 + %4·x, what is the "
               "residual sum of squares, Σ(y − ŷ)²?")
                .arg(shownList(points.x), shownList(points.y), shown(line.intercept), shown(line.slope)),
            answer, {{sizes, "residuals-unsquared"}, {answer / fit.count, "sum-mean-swapped"}},
            tr("The residuals y − ŷ are (%1). Their squares add up to %2.")
                .arg(shownList(residuals), shown(answer)),
            {{{"intercept", (line.at(fit.meanX) - fit.meanY) / fit.deviationY},
              {"slope", line.slope * fit.deviationX / fit.deviationY}},
             pointsTable(points.x, points.y),
             "your_rss"});
    }

    static Question intercept(Random& random) {
        const Points points = drawPoints(random);
        const LineFit fit(points.x, points.y);
        const double slope = fit.best.slope;
        return amongSlips(
            filled(tr("A least-squares line has slope %1. The mean of x is %2, and the mean of y is %3. What "
                      "is its intercept?"),
                   {slope, fit.meanX, fit.meanY}),
            fit.best.intercept,
            {{{fit.meanY + slope * fit.meanX, "line-misses-means"},
              {fit.meanY, "intercept-as-mean"},
              {fit.meanX - slope * fit.meanY, "line-misses-means"}}},
            filled(tr("The line passes through the means, so w₀ = ȳ − w₁x̄ = %1 − %2 × %3 = %4."),
                   {fit.meanY, slope, fit.meanX, fit.best.intercept}),
            points.inEquations("weights[0]"));
    }

    static Question leastNorm(Random& random) {
        const double x = oneOf(random, {-3, -2, 2, 3});
        const double y = between(random, 2, 10);
        const double answer = LineFit(std::array{x}, std::array{y}).best.slope;
        return typed(filled(tr("Many lines ŷ = w₀ + w₁x pass through the single point (%1, %2). The "
                               "pseudo-inverse picks the one of least w₀² + w₁². What is its w₁?"),
                            {x, y}),
                     answer, {{y / x, "least-norm-as-sparse"}, {answer / x, "intercept-slope-swapped"}},
                     filled(tr("The shortest solution lies along the row (1, x): w = y(1, x) / (1 + x²). So "
                               "w₁ = %2 × %1 / %3 = %4."),
                            {x, y, 1 + x * x, answer}),
                     {{{"view", QString("one-point")}}, pointsTable({x}, {y}), "weights[1]"});
    }

private:
    struct Points {
        std::vector<double> x;
        std::vector<double> y;

        ShowMe inEquations(const QString& readout) const {
            return {{{"view", QString("equations")}}, pointsTable(x, y), readout};
        }
    };

    /// Four whole points that rise, one step of x apart, so that the slope is a whole number of tenths.
    static Points drawPoints(Random& random) {
        Points points;
        const int first = between(random, -1, 6);
        for (int step = 0; step < 4; ++step) {
            points.x.push_back(first + step);
            points.y.push_back(first + 2 * step + between(random, 0, 4));
        }
        return points;
    }
};

} // namespace

std::vector<Kind> lineKinds() {
    return {{"normal-equations-solved", "least-squares", Form::Number, LineKinds::normalEquations},
            {"gram-matrix-entry", "least-squares", Form::Choice, LineKinds::gramEntry},
            {"residual-sum-of-squares", "least-squares", Form::Number, LineKinds::residualSquares},
            {"intercept-from-means", "least-squares", Form::Choice, LineKinds::intercept},
            {"least-norm-line", "least-squares", Form::Number, LineKinds::leastNorm}};
}

} // namespace sentei::drills::linear
