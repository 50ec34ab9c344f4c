#include "app/labs/common/arrangement.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/least_squares/figures.h"
#include "app/labs/least_squares/two_lines.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::least_squares_lab {
namespace {

/// Far from x = 0, as with years, the two equations are nearly the same, and four digits would give another
/// solution.
int normalEquationDigits(const LineFit& fit) {
    constexpr int least = 4;
    if (!fit.isUnique()) {
        return least;
    }
    const Symmetric2 gram = fit.gram();
    const auto [first, second] = fit.targetProducts();
    const double size = fit.deviationY > 0 ? fit.deviationY : std::abs(fit.meanY);
    const auto isClose = [](double value, double exact, double unit) {
        return std::abs(value - exact) <= 0.005 * std::max(std::abs(exact), unit);
    };
    const auto givesTheFit = [&](const std::vector<double>& printed) {
        const double ratio = printed[0] / gram.a;
        const double slope = (printed[3] - ratio * printed[2]) / (printed[1] - ratio * printed[0]);
        return isClose(slope, fit.best.slope, 0.1 * size / fit.deviationX) &&
               isClose(printed[2] / gram.a - ratio * slope, fit.best.intercept, 0.1 * size);
    };
    return std::min(12, digitsThatSuffice({gram.b, gram.c, first, second}, givesTheFit, least));
}

/// XᵀX, ŵ and Xᵀy with their shapes, and the two equations that they stand for.
Grid normalEquationsGrid(const LineFit& fit) {
    const Symmetric2 gram = fit.gram();
    const auto [first, second] = fit.targetProducts();
    const int digits = normalEquationDigits(fit);
    const auto matrixRow = [digits](double left, double right, double weight, double product) {
        return GridRow{{matrixEntry(left, Role::Neutral, digits),
                        matrixEntry(right, Role::Neutral, digits),
                        {"·"},
                        matrixName(numberText(weight, digits)),
                        {"="},
                        matrixEntry(product, Role::Train, digits)}};
    };
    const auto equation = [digits](double left, double right, double product) {
        return workedLine(QStringLiteral("%1 w₀ %2 %3 w₁ = %4")
                              .arg(numberText(left, digits), right < 0 ? "−" : "+",
                                   numberText(std::abs(right), digits), numberText(product, digits)));
    };
    Grid grid{
        .rows = {{{matrixName("XᵀX"), {"2 × 2"}, {}, matrixName("ŵ  2 × 1"), {}, matrixName("Xᵀy  2 × 1")},
                  GridRow::Kind::Header},
                 matrixRow(gram.a, gram.b, fit.best.intercept, first),
                 matrixRow(gram.b, gram.c, fit.best.slope, second),
                 workedLine({}),
                 equation(gram.a, gram.b, first),
                 equation(gram.b, gram.c, second)},
        .textColumns = 0};
    grid.rows[0].cells[1].style.emphasis = Emphasis::Strong;
    grid.rows[1].cells[3].style.isAnswer = true;
    grid.rows[2].cells[3].style.isAnswer = true;
    grid.rows[2].cells[2].text.clear();
    grid.rows[2].cells[4].text.clear();
    return grid;
}

Frame computeEquations(const Scene& scene, Context& context) {
    const auto points = pointsOf(scene, context);
    const TwoLines lines{scene, points};
    Plot plot = lines.pointsPlot();
    addResiduals(plot, lines.points, lines.fit.best, Role::Price);
    plot.segments.back().style.isAnswer = true;
    addBestLine(plot, lines.fit);

    Frame frame = frameOf(lines);
    frame.figures = {{"fit", tr("Drag a point"), plot},
                     {"design", tr("X (%1 × 2) and y (%1 × 1)").arg(numberText(lines.fit.count)),
                      designGrid(lines.points)},
                     {"equations", tr("The normal equations"), normalEquationsGrid(lines.fit)}};
    arrangeInColumns(frame.figures, {{0.5}, {0.5, {0.58, 0.42}}});
    labelReadouts(frame, {{"rss", tr("Least sum")},
                          {"weights", tr("Best ŵ")},
                          {"xt_residual", "Xᵀ(y − ŷ)"},
                          {"rank", tr("Rank of X")}});
    frame.formulas = {{"line-normal-equations", lineText(lines.fit.best, plot)}};
    frame.sentence =
        lines.fit.isUnique()
            ? tr("At the bottom of the bowl the gradient is 0. That gives two equations in two unknowns, however many points there are, and their solution is %1.")
                  .arg(lineText(lines.fit.best, plot))
            : tr("With only one value of x, the second equation is a multiple of the first: XᵀX has no inverse. Of the many solutions, this ŵ is the shortest.");
    return frame;
}

} // namespace

View equationsView() {
    return {.id = "equations",
            .label = tr("Normal equations"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featureKey, pointsKey, noiseKey, seedKey, placedKey, leftOutKey},
            .compute = computeEquations,
            .edit = editPointsOrLine,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::least_squares_lab
