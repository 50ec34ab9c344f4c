#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"
#include "app/labs/common/marks.h"
#include "core/linear/bias_variance.h"
#include "widgets/model/number_text.h"

#include <algorithm>

namespace sentei::drills::polynomial {

SENTEI_TRANSLATION_CONTEXT(PolynomialDrills)

PolynomialPoints pointsOf(const Sample& sample) {
    return {sample.features.columns[0].values, sample.target.values};
}

/// The lab's training and test points.
struct Curve {
    GeneratorOptions options;
    Sample train = curveSample(TrueCurve::Sine, options);
    Sample test = curveSample(TrueCurve::Sine, {200, options.noise, options.seed, 1});

    Polynomial fit(int degree) const { return fitPolynomial(pointsOf(train), degree, {}, 0); }

    Option option(int degree, const QString& mistake) const {
        const Numbers places = labs::evenlySpaced(0, 1, 201);
        const auto [x, y] = pointsOf(train);
        return pictured({.x = {"x", -0.03, 1.03},
                         .y = {"y", -2.2, 2.2},
                         .curves = {{.points = labs::zipped(places, fit(degree).at(places))}},
                         .dots = {{.style = {ui::Role::Train}, .points = labs::zipped(x, y)}}},
                        mistake);
    }

    /// With no penalty, the count of non-zero weights is the degree.
    ShowMe showMe(int degree) const {
        return onCurve(options, degree, {{"penalty", QString("none")}}, "nonzero");
    }
};

Givens<GeneratorOptions> drawFewPoints(Random& random) {
    return drawCurveOptions(random, between(random, 10, 12));
}

Question askWhichOverfits(const GeneratorOptions& options) {
    const Curve curve{options};
    const int high = options.rows - 1;
    const double wildError = curve.fit(high).rmse(pointsOf(curve.test));
    const double soundError = curve.fit(3).rmse(pointsOf(curve.test));
    if (wildError < 1.5 * soundError) {
        return {};
    }
    return {
        .prompt = tr("Four polynomials are fitted to the same noisy points. Which one overfits?"),
        .choices = {curve.option(high, {}), curve.option(3, "good-fit-called-overfit"),
                    curve.option(1, "underfit-called-overfit"), curve.option(0, "underfit-called-overfit")},
        .answer = static_cast<double>(high),
        .solution = filled(
            tr("The curve of degree %1 passes through every point and swings between them, so it generalises badly: its RMSE on new points is $%2$, against $%3$ for the smooth cubic. The two straight lines underfit."),
            high, wildError, soundError),
        .showMe = curve.showMe(high)};
}

/// A cubic or a little more is usually best, and may stand anywhere among the four degrees.
Givens<GeneratorOptions, std::vector<int>> drawDegrees(Random& random) {
    return {drawCurveOptions(random, between(random, 11, 16)),
            oneOf<std::vector<int>>(random, {{0, 1, 2, 3},
                                             {0, 1, 2, 5},
                                             {0, 1, 3, 9},
                                             {1, 2, 5, 10},
                                             {1, 3, 6, 9},
                                             {2, 4, 8, 10},
                                             {3, 6, 8, 10},
                                             {4, 7, 9, 10}})};
}

Question askDegree(const GeneratorOptions& options, const std::vector<int>& degrees) {
    const Curve curve{options};
    std::vector<QStringList> rows{{tr("Degree"), tr("Training RMSE"), tr("Validation RMSE")}};
    std::vector<std::pair<double, int>> ranking;
    for (const int degree : degrees) {
        const Polynomial fit = curve.fit(degree);
        ranking.emplace_back(fit.rmse(pointsOf(curve.test)), degree);
        rows.push_back({shown(degree), ui::numberText(fit.rmse(pointsOf(curve.train))),
                        ui::numberText(ranking.back().first)});
    }
    std::ranges::sort(ranking);
    const auto [least, best] = ranking.front();
    if (ranking[1].first < 1.1 * least) {
        return {};
    }
    std::vector<Slip> slips;
    for (const auto& [error, degree] : std::span(ranking).subspan(1)) {
        slips.push_back({1.0 * degree, degree > best ? "training-error-trusted" : "simplest-model-trusted"});
    }
    return {
        .prompt = tr("Which degree should be chosen, to generalise best to new data?"),
        .figures = {gridFigure(tr("Polynomial fits"), rows)},
        .answer = static_cast<double>(best),
        .slips = slips,
        .solution = filled(
            tr("Training error can only fall as the degree rises, so it cannot choose. Validation error is least at degree %1, where it is $%2$."),
            best, ui::numberText(least)),
        .showMe = curve.showMe(best)};
}

std::vector<Kind> kinds() {
    return {makeKind("fit-that-overfits", Form::Figure, drawFewPoints, askWhichOverfits),
            makeKind("degree-by-validation", Form::Table, drawDegrees, askDegree, 2)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"step-loss"}, {"bias-variance"}, {"linear-ridge"}, {"linear-lasso"}};
}

} // namespace sentei::drills::polynomial
