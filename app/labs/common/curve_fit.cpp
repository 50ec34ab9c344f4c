#include "app/labs/common/curve_fit.h"

#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::labs {
namespace {

constexpr int generatedTestPoints = 200;

CurveData generatedCurve(TrueCurve truth, GeneratorOptions options, const RowChoice& rows,
                         const std::vector<PlacedPoint>& placed) {
    CurveData data{.sample = splitGenerated(curveSample(truth, options), rows), .truth = truth};
    const int rowCount = std::exchange(options.rows, generatedTestPoints);
    options.replicate = 1;
    data.sample.test = curveSample(truth, options);

    const Extent y = Extent().add(data.sample.train.target.values);
    const double reach = std::max(2.0, std::ceil(std::max(-y.low, y.high) + 0.1));
    data.xAxis = {"x", -0.03, 1.03};
    data.yAxis = {"y", -reach, reach};
    data.place(placed, rowCount);
    return data;
}

} // namespace

void CurveData::place(const std::vector<PlacedPoint>& placed, int rowCount) {
    placePoints(placed, rowCount, sample);
    const auto unitXOf = [this](const Sample& rows) {
        std::vector<double> values = rows.features.columns[0].values;
        std::ranges::transform(values, values.begin(), [this](double x) { return toUnit(x); });
        return values;
    };
    trainUnitX = unitXOf(sample.train);
    testUnitX = unitXOf(sample.test);
}

double CurveData::toUnit(double x) const {
    return (x / 2 - xAtZero / 2) / (xAtOne / 2 - xAtZero / 2);
}

std::vector<double> CurveData::noiselessTargets() const {
    std::vector<double> targets;
    if (truth) {
        std::ranges::transform(sample.train.features.columns[0].values, std::back_inserter(targets),
                               [this](double x) { return trueValue(*truth, x); });
    }
    return targets == sample.train.target.values ? std::vector<double>() : targets;
}

Setting curvePointsSetting() {
    return pointsSetting(10).logRange(2, 500, 0.025);
}

Setting placedOnCurveSetting() {
    return placedSetting().resetBy({truthKey, pointsKey, seedKey});
}

Setting leftOutOfCurveSetting() {
    return leftOutSetting().resetBy({truthKey, pointsKey});
}

Staged<CurveData> generatedCurveData(const Scene& scene, Context& context) {
    return context.stage<generatedCurve>(scene[truthKey], generatorOptionsOf(scene), RowChoice::of(scene),
                                         scene[placedKey]);
}

Sample generatedCurveSample(const Scene& scene) {
    return curveSample(scene[truthKey], generatorOptionsOf(scene));
}

Polynomial fitCurve(const Scene& scene, const PolynomialPoints& points) {
    return fitPolynomial(points, scene[degreeKey], penaltyOf(scene), scene[lambdaKey]);
}

RmseCurves rmseOf(std::vector<double> x, const PolynomialSweep& sweep, const CurveData& data) {
    RmseCurves curves{.x = std::move(x), .converged = sweep.converged};
    for (const Polynomial& fit : sweep.fits) {
        curves.train.push_back(fit.rmse(data.train()));
        if (!data.testUnitX.empty()) {
            curves.test.push_back(fit.rmse(data.test()));
        }
    }
    for (const double error : sweep.cv.error) {
        curves.crossValidated.push_back(std::sqrt(error));
    }
    if (!curves.test.empty()) {
        // The lasso gives several degrees the same fit, but for rounding; the simplest of them is best.
        const double least = std::ranges::min(curves.test);
        const auto isLeast = [least](double error) { return !(error > least * (1 + 1e-9)); };
        curves.bestByTest =
            static_cast<int>(std::ranges::find_if(curves.test, isLeast) - curves.test.begin());
    }
    curves.bestByCrossValidation = sweep.cv.error.empty() ? -1 : sweep.cv.minimum;
    return curves;
}

RmseCurves rmseByLambda(const CurveData& data, const Folds& folds, int degree, const Penalty& penalty,
                        const std::stop_token& stop) {
    std::vector<double> lambdas =
        evenlySpaced(std::log10(mostPolynomialLambda), std::log10(leastPolynomialLambda), 66);
    std::ranges::transform(lambdas, lambdas.begin(), [](double exponent) { return std::pow(10, exponent); });
    return rmseOf(lambdas, sweepLambdas(data.train(), degree, penalty, lambdas, folds, stop), data);
}

} // namespace sentei::labs
