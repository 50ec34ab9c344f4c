#include "app/drills/kinds/linear_drawing.h"
#include "app/labs/figures/marks.h"
#include "core/linear/line_fit.h"
#include "core/linear/twin_features.h"

#include <algorithm>

namespace sentei::drills::linear {
namespace {

class CorrelationKinds {
    Q_DECLARE_TR_FUNCTIONS(CorrelationKinds)

public:
    static Question fromCovariance(Random& random) {
        const Table table = drawCloud(random);
        const LineFit fit = fitOf(table);
        const double varianceX = fit.deviationX * fit.deviationX;
        const double varianceY = fit.deviationY * fit.deviationY;
        return typed(filled(tr("x has variance %1, y has variance %2, and their covariance is %3, all taken "
                               "over N. What is the correlation r?"),
                            {varianceX, varianceY, fit.covariance}),
                     fit.correlation,
                     {{fit.covariance / (varianceX * varianceY), "variance-for-deviation"},
                      {fit.best.slope, "r-read-as-slope"}},
                     filled(tr("The deviations are the roots of the variances, so r = cov / (σx·σy) = %1 / "
                               "(%2 × %3) = %4."),
                            {fit.covariance, fit.deviationX, fit.deviationY, fit.correlation}),
                     {{}, table, "r"});
    }

    static Question slope(Random& random) {
        const Table table = drawCloud(random);
        const LineFit fit = fitOf(table);
        const double r = fit.correlation;
        const double ratio = fit.deviationY / fit.deviationX;
        return amongSlips(filled(tr("x and y have correlation r = %1, and standard deviations σx = %2 and σy "
                                    "= %3. What is the least-squares slope of y on x?"),
                                 {r, fit.deviationX, fit.deviationY}),
                          fit.best.slope,
                          {{{r / ratio, "deviations-inverted"},
                            {r, "r-read-as-slope"},
                            {r * ratio * ratio, "variance-for-deviation"}}},
                          filled(tr("The slope is r·σy/σx = %1 × %2 / %3 = %4."),
                                 {r, fit.deviationY, fit.deviationX, fit.best.slope}),
                          {{}, table, "slope"});
    }

    static Question rSquared(Random& random) {
        const Table table = drawCloud(random);
        const LineFit fit = fitOf(table);
        const double answer = fit.rSquared();
        return typed(
            filled(tr("A least-squares line leaves Σ(y − ŷ)² = %1, where Σ(y − ȳ)² = %2. What is R²?"),
                   {fit.leastSquares, fit.totalSquares()}),
            answer, {{1 - answer, "unexplained-share"}, {std::sqrt(answer), "r-for-r-squared"}},
            filled(tr("R² is the share of the squares that the line removes: 1 − %1 / %2 = %3."),
                   {fit.leastSquares, fit.totalSquares(), answer}),
            {{}, table, "r_squared"});
    }

    static Question fromRSquared(Random& random) {
        const Table table = drawCloud(random);
        const LineFit fit = fitOf(table);
        const double r = fit.correlation;
        return amongSlips(
            filled(tr("A least-squares line has slope %1 and R² = %2. What is the correlation r of x and y?"),
                   {fit.best.slope, fit.rSquared()}),
            r,
            {{{-r, "correlation-sign-lost"},
              {std::copysign(fit.rSquared(), r), "r-for-r-squared"},
              {fit.best.slope, "r-read-as-slope"}}},
            filled(tr("With one feature R² = r², so |r| = √%1 = %2. r has the slope’s sign: r = %3."),
                   {fit.rSquared(), std::abs(r), r}),
            {{}, table, "r"});
    }

    static Question whichScatter(Random& random) {
        const int sign = drawSign(random);
        const double r = sign * between(random, 15, 19) / 20.0;
        const double weak = sign * 0.2;
        const Table table = cloud(random, r, 1, 1);
        const Table mirrored = cloud(random, -r, 1, 1);
        const Table steep = cloud(random, weak, 0.5, 1.5);
        std::vector<double> x = labs::evenlySpaced(-2, 2, cloudRows);
        std::vector<double> y(x.size());
        std::ranges::transform(x, y.begin(), [](double at) { return at * at - 2; });
        return {.prompt = filled(tr("Which of these has the correlation r = %1?"), {r}),
                .choices = {scatter(table, {}), scatter(mirrored, "correlation-sign-lost"),
                            scatter(steep, "r-read-as-slope"),
                            scatter(pointsTable(std::move(x), std::move(y)), "curve-read-as-correlation")},
                .answer = fitOf(table).correlation,
                .solution = filled(tr("r’s sign is the trend’s direction, and its size is how closely the "
                                      "points keep to a straight line. The opposite trend has r = %1, the "
                                      "tall loose cloud %2, and the parabola 0."),
                                   {-r, weak}),
                .showMe = {{}, table, "r"}};
    }

private:
    static constexpr int cloudRows = 25;

    static LineFit fitOf(const Table& table) { return {table.columns[0].values, table.columns[1].values}; }

    /// Centred points with exactly this correlation and these deviations.
    static Table cloud(Random& random, double r, double deviationX, double deviationY) {
        const Table unit = TwinResamples(cloudRows, drawSeed(random), 1).sample({cloudRows, r}, 0).features;
        const auto scaled = [](std::vector<double> values, double factor) {
            std::ranges::transform(values, values.begin(), [factor](double value) { return factor * value; });
            return values;
        };
        return pointsTable(scaled(unit.columns[0].values, deviationX),
                           scaled(unit.columns[1].values, deviationY));
    }

    static Table drawCloud(Random& random) {
        const int sign = drawSign(random);
        const double r = sign * drawTenths(random, 3, 9);
        const double deviationX = oneOf(random, {2, 4, 5});
        const double deviationY = oneOf(random, {2, 4, 6, 8, 10});
        return cloud(random, r, deviationX, deviationY);
    }

    static Option scatter(const Table& table, const QString& mistake) {
        const ui::Plot plot{
            .x = {"x", -4, 4},
            .y = {"y", -4.5, 4.5},
            .dots = {{.style = {ui::Role::Train},
                      .points = labs::zipped(table.columns[0].values, table.columns[1].values)}}};
        return {.mistake = mistake, .figure = ui::Figure{.content = plot}};
    }
};

} // namespace

std::vector<Kind> correlationKinds() {
    return {{"r-from-covariance", "correlation", Form::Number, CorrelationKinds::fromCovariance},
            {"slope-from-r", "correlation", Form::Choice, CorrelationKinds::slope},
            {"r-squared-from-sums", "correlation", Form::Number, CorrelationKinds::rSquared},
            {"r-from-r-squared", "correlation", Form::Choice, CorrelationKinds::fromRSquared},
            {"scatter-with-this-r", "correlation", Form::Figure, CorrelationKinds::whichScatter}};
}

} // namespace sentei::drills::linear
