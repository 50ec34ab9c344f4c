#include "app/code/linear_script.h"
#include "app/data/linear_notices.h"
#include "app/labs/figures/arrangement.h"
#include "app/labs/figures/curve_figures.h"
#include "app/labs/figures/marks.h"
#include "app/labs/figures/objective.h"
#include "app/labs/kit/common_settings.h"
#include "app/labs/kit/other_libraries.h"
#include "app/labs/kit/point_editing.h"
#include "widgets/model/number_text.h"

#include <QCoreApplication>

#include <numeric>

namespace sentei::labs {
namespace {

class PolynomialLab {
    Q_DECLARE_TR_FUNCTIONS(PolynomialLab)

public:
    static Lab declare() {
        const QStringList newPoints{"truth", "points"};
        return {.id = "polynomial",
                .section = Lab::Section::Regression,
                .title = tr("Polynomial fit"),
                .question = tr("When does a model underfit, and when does it overfit?"),
                .tips = tr("Drag a point, click to add one, right-click to delete one. Click an error curve "
                           "to choose its degree or λ."),
                .tables = Lab::Tables::NumericTarget,
                .settings = {truthSetting(), targetSetting(), featureSetting(), degreeSetting(9),
                             penaltySetting("ridge"),
                             lambdaSetting(1e-6)
                                 .logRange(leastPolynomialLambda, mostPolynomialLambda)
                                 .orZero()
                                 .when(isPenalised),
                             mixSetting(), pointsSetting(10).logRange(2, 500, 0.025), noiseSetting(0.25),
                             seedSetting(openingCurveSeed).underMore(), holdoutSetting().when(hasTable),
                             foldsSetting(),
                             Setting::toggle("residuals", tr("Show residuals"), false)
                                 .help(tr("Joins each training point to the fit."))
                                 .underMore(),
                             Setting::toggle("test_points", tr("Show test points"), true)
                                 .help(tr("Draws the points that the test error is measured on."))
                                 .underMore(),
                             placedSetting().resetBy(newPoints).resetBy({"seed"}),
                             leftOutSetting().resetBy(newPoints)},
                .compute = compute,
                .edit = editCurvePoints,
                .generatedRows = generatedCurveSample,
                .script = script};
    }

private:
    static Frame compute(const Scene& scene, Context& context) {
        const auto data = curveData(scene, context);
        const auto byDegree = rmseByDegree(scene, context);
        const auto byLambda = rmseByLambda(scene, context);
        const Polynomial fit = fitCurve(scene, *data);
        const int degree = scene.integer("degree");

        Frame frame;
        frame.sentence =
            sentence(scene, {byDegree.get(), byLambda.get(), unpenalisedRmse(scene, context).get()});
        Plot lambdaPlot = rmseByLambdaPlot(*data, *byLambda, scene.number("lambda"), leastPolynomialLambda,
                                           mostPolynomialLambda);
        if (!isPenalised(scene)) {
            lambdaPlot = {.x = lambdaPlot.x, .y = lambdaPlot.y, .curves = lambdaPlot.curves};
        }
        frame.figures = {
            {"fit", tr("The fit"), fitPlot(*data, fit, scene.isOn("residuals"), scene.isOn("test_points"))},
            {"weights", tr("Weights"), weightsPlot(*data, fit)},
            {"by-degree", tr("Error by degree"), rmseByDegreePlot(*data, *byDegree, degree)},
            {"by-lambda", isPenalised(scene) ? tr("Error by λ") : tr("No penalty: λ does nothing"),
             lambdaPlot}};
        arrangeInRows(frame.figures, {{0.58, {0.63, 0.37}}, {0.42, {1, 1}}});
        frame.readouts = readouts(*data, fit, *byDegree);
        frame.formulas = {curveObjective(scene, *data, fit)};

        frame.controls["lambda"].note =
            lambdaInOtherLibraries(penaltyOf(scene), scene.number("lambda"), data->sample.train);
        data->sample.describeIn(frame);
        noteDrawnSample(frame, data->trainUnitX.size());
        noteLeaveOneOut(frame, scene, data->folds.count);
        if (!fit.converged || !byDegree->converged || !byLambda->converged) {
            frame.notices.prepend(notConvergedNotice());
        }
        return frame;
    }

    static QString script(const Scene& scene, Context& context, ScriptLanguage language) {
        const auto data = curveData(scene, context);
        return polynomialScript(language, scriptDataOf(scene, data->sample), penaltyOf(scene),
                                scene.number("lambda"),
                                {scene.integer("degree"), data->xAtZero, data->xAtOne});
    }

    static std::vector<Readout> readouts(const CurveData& data, const Polynomial& fit,
                                         const RmseCurves& byDegree) {
        const std::span weights = std::span(fit.weights).subspan(1);
        std::vector<Readout> all = rmseReadouts(data, fit);
        all.insert(
            all.end(),
            {{"weight_norm_sq", std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0),
              "‖w‖²", Role::Fit, tr("The sum of the squared weights, leaving out the intercept.")},
             nonzeroReadout(weights),
             {"cv_degree", byDegree.xAt(byDegree.bestByCrossValidation), tr("CV degree"),
              Role::CrossValidation,
              tr("The degree that cross-validation chooses at this λ, from the training points alone. It "
                 "needs two of them.")},
             {"best_degree", byDegree.xAt(byDegree.bestByTest), tr("In hindsight"), Role::Test,
              tr("The degree of least test error at this λ. It needs test points, and choosing by them is "
                 "peeking.")},
             {"weights", fit.weights}});
        return all;
    }

    /// Within 15% of the least held-out error on these curves is a good fit. A worse one overfits if it
    /// follows the training points more closely than that best model does. The first curve is by degree, at
    /// this λ.
    static QString sentence(const Scene& scene, const std::array<const RmseCurves*, 3>& curves) {
        const RmseCurves& byDegree = *curves.front();
        const int degree = scene.integer("degree");
        const bool hasTest = !byDegree.test.empty();
        const auto heldOut = hasTest ? &RmseCurves::test : &RmseCurves::crossValidated;
        if ((byDegree.*heldOut).empty()) {
            return tr("One point cannot tell a good curve from a bad one. Click to add more.");
        }
        const double train = byDegree.train[degree];
        const double error = (byDegree.*heldOut)[degree];
        double least = error;
        double trainOfBest = train;
        for (const RmseCurves* curve : curves) {
            for (std::size_t index = 0; index < (curve->*heldOut).size(); ++index) {
                if ((curve->*heldOut)[index] < least) {
                    least = (curve->*heldOut)[index];
                    trainOfBest = curve->train[index];
                }
            }
        }
        const QString errors =
            (hasTest ? tr("Train RMSE is %1 and test RMSE %2, where %3 is possible.")
                     : tr("Train RMSE is %1 and cross-validated RMSE %2, where %3 is possible."))
                .arg(numberText(train < 1e-9 * byDegree.train[0] ? 0 : train), numberText(error),
                     numberText(least));
        if (error <= 1.15 * least + 1e-9 * byDegree.train[0]) {
            const bool missesTruth = isGenerated(scene) && error > 1.5 * scene.number("noise") + 0.15;
            return missesTruth
                       ? tr("No polynomial does much better on these points, yet the truth is missed. %1")
                             .arg(errors)
                       : tr("A good fit: the curve follows the pattern and not the noise. %1").arg(errors);
        }
        return train < trainOfBest
                   ? tr("Overfitting: the curve chases the noise. %1 Lower the degree or raise λ.")
                         .arg(errors)
                   : tr("Underfitting: the curve is too stiff for the pattern. %1 Raise the degree "
                        "or lower λ.")
                         .arg(errors);
    }
};

} // namespace

Lab polynomialLab() {
    return PolynomialLab::declare();
}

} // namespace sentei::labs
