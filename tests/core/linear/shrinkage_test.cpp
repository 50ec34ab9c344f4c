#include "core/linear/linear_problem.h"
#include "core/linear/posterior.h"
#include "core/linear/shrinkage.h"
#include "tests/support/test.h"

#include <array>

namespace sentei {
namespace {

class OneWeightTest : public QObject {
    Q_OBJECT

private slots:
    void noWeightCostsLessThanTheShrunkOne() {
        for (const Shrinker shrinker : {Shrinker{.l0 = 1}, {.l1 = 1}, {.l2 = 1}, {0.3, 0.5, 2}}) {
            for (const double unpenalised : {-3.0, -1.2, 0.0, 0.4, 1.0, 1.5, 2.5}) {
                const auto cost = [&](double weight) {
                    return Shrinker::loss(weight, unpenalised) + shrinker.penalty(weight);
                };
                for (int step = -400; step <= 400; ++step) {
                    QVERIFY(cost(step / 100.0) >= cost(shrinker.shrink(unpenalised)) - 1e-12);
                }
            }
        }
    }

    /// The columns are orthonormal, and y = 7 + 3a − 0.4b.
    void theRulesAreTheFitsOnOrthonormalColumns() {
        const Sample sample{{{{"a", {0.5, 0.5, -0.5, -0.5}}, {"b", {0.5, -0.5, 0.5, -0.5}}}},
                            {"y", {8.3, 8.7, 5.3, 5.7}}};
        const LinearProblem problem(sample, {.standardize = false});
        for (const PenaltyKind kind : {PenaltyKind::Ridge, PenaltyKind::Lasso, PenaltyKind::ElasticNet}) {
            const Penalty penalty{kind, 0.3};
            const Shrinker shrinker{.l1 = penalty.l1Share(), .l2 = penalty.l2Share()};
            VERIFY_NEAR(shrinker.shrink(3), problem.fit(penalty, 1).coefficients()[0], 1e-12);
            VERIFY_NEAR(shrinker.shrink(-0.4), problem.fit(penalty, 1).coefficients()[1], 1e-12);
        }
        VERIFY_NEAR(ridgeSpectrum(sample).degreesOfFreedom(3), 2 / 4.0, 1e-12);
    }

    void twinAndConstantColumnsAddNoDirection() {
        const Column constant{"c", {5, 5, 5}};
        const Column target{"y", {1, 0, 2}};
        const RidgeSpectrum spectrum =
            ridgeSpectrum({{{{"a", {1, 2, 4}}, {"b", {10, 20, 40}}, constant}}, target});
        QCOMPARE(spectrum.singularValues.size(), 1U);
        VERIFY_NEAR(spectrum.singularValues[0], std::sqrt(2), 1e-12);
        QCOMPARE(ridgeSpectrum({{{constant}}, target}).degreesOfFreedom(0), 0);
    }

    void thePosteriorIsThePriorTimesTheLikelihood() {
        const std::array x{-1.0, 0.0, 2.0};
        const std::array y{-2.0, 1.0, 1.0};
        const auto halfSquares = [](double w) {
            return (std::pow(w - 2, 2) + 1 + std::pow(1 - 2 * w, 2)) / 2;
        };
        const WeightPosterior gaussian(x, y, 2, {Prior::Shape::Gaussian, 0.5});
        const WeightPosterior laplace(x, y, 2, {Prior::Shape::Laplace, 2});
        for (const double w : {-1.0, 0.3, 2.0}) {
            const double likelihood = (halfSquares(w) - halfSquares(0)) / 4;
            VERIFY_NEAR(gaussian.loss(w), halfSquares(w), 1e-12);
            VERIFY_NEAR(gaussian.negativeLog(w) - gaussian.negativeLog(0), likelihood + 2 * w * w, 1e-12);
            VERIFY_NEAR(laplace.negativeLog(w) - laplace.negativeLog(0), likelihood + std::abs(w) / 2, 1e-12);
        }
        VERIFY_NEAR(gaussian.mode(), 4.0 / (5 + 16), 1e-15);
        VERIFY_NEAR(laplace.mode(), (4.0 - 2) / 5, 1e-15);
        QVERIFY(laplace.modeFor(2) == 0 && laplace.modeFor(-2) == 0 && laplace.modeFor(2.001) > 0);
    }
};

} // namespace

SENTEI_TEST(OneWeightTest)

} // namespace sentei

#include "shrinkage_test.moc"
