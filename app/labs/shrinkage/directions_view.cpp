#include "app/labs/common/arrangement.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/linear_rows.h"
#include "app/labs/common/settings.h"
#include "app/labs/shrinkage/lab.h"
#include "core/linear/shrinkage.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::shrinkage_lab {
namespace {

constexpr auto lambdaLevelHandle = "lambda-level";

struct TableSpectrum {
    SplitSample sample;
    RidgeSpectrum spectrum;
};

TableSpectrum tableSpectrum(const TableChoice& choice, LinearGaps gaps, const std::stop_token& stop) {
    TableSpectrum result{chooseLinearRows(choice, Task::Regression, gaps)};
    result.spectrum = ridgeSpectrum(result.sample.train, stop);
    return result;
}

Axis directionAxis(const RidgeSpectrum& spectrum) {
    return {tr("direction i, widest first"), 0.4,
            std::max(static_cast<double>(spectrum.singularValues.size()), 1.0) + 0.6, Axis::Scale::Whole};
}

Plot factorsPlot(const RidgeSpectrum& spectrum, RidgePrice price) {
    Plot plot{.x = directionAxis(spectrum), .y = {tr("share kept"), 0, 1.08}};
    plot.guides.push_back(levelGuide(Role::Neutral, 1, tr("least squares")));
    const std::vector<double> factors = spectrum.factors(price.value());
    for (int index = 0; index < std::ssize(factors); ++index) {
        const double place = index + 1;
        plot.regions.push_back(
            {.style = {Role::Train, factors.size() > 40 ? Emphasis::Strong : Emphasis::Normal},
             .outline = rectangle({place - 0.38, 0}, {place + 0.38, factors[index]}),
             .link = {.term = "factor"},
             .tip = QStringLiteral("d%1 = %2")
                        .arg(subscript(index + 1), numberText(spectrum.singularValues[index], 4))});
        if (factors.size() <= 12) {
            plot.topTicks.push_back({place, numberText(std::round(100 * factors[index]) / 100)});
        }
    }
    return plot;
}

/// Each dᵢ² against the level of the price, which can be dragged.
Plot spectrumPlot(const RidgeSpectrum& spectrum, RidgePrice price) {
    Dots squares{
        .style = {Role::Train, std::min(emphasisForCount(spectrum.singularValues.size()), Emphasis::Normal)}};
    Extent sizes = Extent().add(leastLambda).add(mostLambda);
    for (const double value : spectrum.singularValues) {
        squares.points.push_back({static_cast<double>(squares.points.size() + 1), value * value});
        sizes.add(value * value);
    }
    Plot plot{.x = directionAxis(spectrum),
              .y = {"dᵢ²", sizes.low / 2, 3 * sizes.high, Axis::Scale::Log},
              .dots = {squares}};
    const double level = std::max(price.value(), plot.y.from);
    plot.curves.push_back({.style = {Role::Price},
                           .name = (price.factor == 1 ? "λ = " : "2λ = ") + numberText(price.value()),
                           .points = {{plot.x.from, level}, {plot.x.to, level}},
                           .handle = lambdaLevelHandle});
    return plot;
}

Plot freedomByLambdaPlot(const RidgeSpectrum& spectrum, RidgePrice price) {
    Plot plot =
        plotAgainstLambda({"df", 0, 1.05 * std::max(spectrum.degreesOfFreedom(0), 1.0)}, price.lambda);
    const auto addCurve = [&](Style style, const QString& name, double factor) {
        plot.curves.push_back(
            {.style = style, .name = name, .points = graphOf(placesAlong(plot.x, 101), [&](double at) {
                                               return spectrum.degreesOfFreedom(factor * at);
                                           })});
    };
    addCurve(price.factor == 1 ? Style{Role::Fit} : referenceStyle, "½‖w‖²", 1);
    addCurve(price.factor == 1 ? referenceStyle : Style{Role::Fit}, "‖w‖²", 2);
    plot.dots.push_back(
        {.style = {Role::Fit},
         .points = {{std::max(price.lambda, plot.x.from), spectrum.degreesOfFreedom(price.value())}}});
    return plot;
}

QString sumText(const std::vector<double>& terms, double sum) {
    if (terms.size() < 2) {
        return "= " + numberText(sum);
    }
    const QStringList texts = terms.size() > 3 ? QStringList{numberText(terms[0]), numberText(terms[1]), "…",
                                                             numberText(terms.back())}
                                               : sumTexts(terms).first(std::ssize(terms));
    return "= " + texts.join(u" + ") + " = " + numberText(sum);
}

QString directionsSentence(const std::vector<double>& factors, double freedom) {
    if (factors.empty()) {
        return tr("No feature varies, so there is no direction to shrink.");
    }
    if (factors.back() == 1) {
        return tr(
            "With λ = 0 every direction is kept whole: least squares spends one degree of freedom on each.");
    }
    if (percentText(factors.front()) == percentText(factors.back())) {
        return tr("Here ridge keeps about the same share of every direction: %1.")
            .arg(percentText(factors.front()));
    }
    return tr("Ridge shrinks most where the data vary least: it keeps %1 of the widest direction and %2 of the narrowest. The bars add up to %3 degrees of freedom out of %4.")
        .arg(percentText(factors.front()), percentText(factors.back()), numberText(freedom))
        .arg(factors.size());
}

Frame directionsFrame(const Scene& scene, Context& context) {
    const auto table = context.stage<tableSpectrum>(TableChoice::ofFeatures(scene), scene[linearGapsKey]);
    const RidgeSpectrum& spectrum = table->spectrum;
    const RidgePrice price = priceOf(scene);
    const std::vector<double> factors = spectrum.factors(price.value());
    const double freedom = spectrum.degreesOfFreedom(price.value());
    const auto rank = static_cast<double>(factors.size());

    Frame frame;
    frame.sentence = directionsSentence(factors, freedom);
    frame.figures = {{"factors", tr("What ridge keeps of each direction"), factorsPlot(spectrum, price)},
                     {.id = "spectrum",
                      .title = tr("Half is kept where dᵢ² = λ"),
                      .content = spectrumPlot(spectrum, price),
                      .veiledTitle = tr("The spread of each direction")},
                     {"by-lambda", tr("Degrees of freedom"), freedomByLambdaPlot(spectrum, price)}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {1, 1}}});
    frame.readouts = {{"degrees_of_freedom", freedom, tr("Degrees of freedom"), Role::Fit,
                       tr("The sum of the bars: how many weights the fit is worth, besides the intercept.")},
                      {"rank", rank, tr("Directions"), Role::Train,
                       tr("The rank of the centred columns, which is what least squares spends.")},
                      {"factors", factors},
                      {"singular_values", spectrum.singularValues},
                      effectiveLambdaReadout(price)};
    frame.formulas = {{inConvention("shrinkage-freedom", scene), sumText(factors, freedom)}};
    table->sample.describeIn(frame);
    frame.notices
        << tr("Columns are centred and scaled to length 1. On standardised columns the same fit takes λ = %1.")
               .arg(numberText(price.lambda * static_cast<double>(table->sample.train.rowCount())));
    return frame;
}

Changes dragLevel(const Scene& scene, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Drag
               ? Changes{priceSetting().toNearest(gesture.at.y / priceOf(scene).factor)}
               : Changes();
}

} // namespace

View directionsView() {
    return {.id = "directions",
            .label = tr("Directions"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featuresKey, lambdaKey, conventionKey, linearGapsSetting(), leftOutKey},
            .compute = directionsFrame,
            .edit = dragLevel};
}

} // namespace sentei::labs::shrinkage_lab
