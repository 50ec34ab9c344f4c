#pragma once

#include "app/labs/common/table_choice.h"
#include "app/labs/kit/context.h"
#include "core/data/generators.h"
#include "core/linear/polynomial.h"

#include <optional>

namespace sentei::labs {

// Fitting a polynomial to points that the user can edit.

/// Points of one feature, as generated or chosen from a table, with the user's edits.
struct CurveData {
    SplitSample sample;
    std::optional<TrueCurve> truth;
    /// From the points before any edit, so that dragging one does not rescale the rest.
    Axis xAxis;
    Axis yAxis;
    /// The values of x that map to 0 and to 1.
    double xAtZero = 0;
    double xAtOne = 1;
    std::vector<double> trainUnitX;
    std::vector<double> testUnitX;

    /// Lays the user's points over data of `rowCount` rows, and maps every x to the unit interval.
    void place(const std::vector<PlacedPoint>& placed, int rowCount);
    double toUnit(double x) const;
    /// The truth at each training point. Empty for a table, and where the points already lie on the truth.
    std::vector<double> noiselessTargets() const;
    PolynomialPoints train() const { return {trainUnitX, sample.train.target.values}; }
    PolynomialPoints test() const { return {testUnitX, sample.test.target.values}; }
};

/// The RMSE of a row of candidate models. A list is empty where there is nothing to measure it on.
struct RmseCurves {
    /// Each candidate's degree or λ, simplest first.
    std::vector<double> x;
    std::vector<double> train;
    std::vector<double> test;
    std::vector<double> crossValidated;
    /// Indices of the least error, or −1.
    int bestByTest = -1;
    int bestByCrossValidation = -1;
    bool converged = true;

    double xAt(int index) const { return index < 0 ? gap : x[index]; }
};

/// Its ten points make degree 9 overfit plainly, and degrees 3 to 5 fit well.
inline constexpr int openingCurveSeed = 49;
inline constexpr double leastPolynomialLambda = 1e-10;
inline constexpr double mostPolynomialLambda = 1e3;

Setting curvePointsSetting();
/// The user's edits, which new points undo.
Setting placedOnCurveSetting();
Setting leftOutOfCurveSetting();

/// All the generated points train; the test points are a second draw.
Staged<CurveData> generatedCurveData(const Scene& scene, Context& context);
/// The generated training points, before any edit.
Sample generatedCurveSample(const Scene& scene);

/// With the scene's degree, penalty and λ.
Polynomial fitCurve(const Scene& scene, const PolynomialPoints& points);

/// `x` has each candidate's degree or λ.
RmseCurves rmseOf(std::vector<double> x, const PolynomialSweep& sweep, const CurveData& data);
/// Over the whole range of λ. Empty folds leave cross-validation out.
RmseCurves rmseByLambda(const CurveData& data, const Folds& folds, int degree, const Penalty& penalty,
                        const std::stop_token& stop);

} // namespace sentei::labs
