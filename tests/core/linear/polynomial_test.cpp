#include "core/data/random.h"
#include "core/linear/polynomial.h"
#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <numbers>

using sentei::Folds;
using sentei::Penalty;
using sentei::Polynomial;
using sentei::PolynomialSweep;
using sentei::test::truePenalties;

class PolynomialTest : public QObject {
    Q_OBJECT

    struct Points {
        std::vector<double> x;
        std::vector<double> y;
    };

    static Points noisySine(int count, int seed) {
        sentei::Random random(seed);
        Points points;
        for (int point = 0; point < count; ++point) {
            points.x.push_back((point + random.uniform()) / count);
            points.y.push_back(std::sin(2 * std::numbers::pi * points.x.back()) + 0.25 * random.normal());
        }
        return points;
    }

    static double gapOf(const Points& points, const Polynomial& fit, const Penalty& penalty, double lambda) {
        std::vector<std::vector<double>> columns(fit.weights.size() - 1);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            for (const double x : points.x) {
                columns[column].push_back(std::pow(2 * x - 1, column + 1));
            }
        }
        return sentei::test::optimalityGap(sentei::test::linearSample(columns, points.y), false, penalty,
                                           lambda, fit.weights.front(),
                                           {fit.weights.begin() + 1, fit.weights.end()});
    }

    static double errorByRefitting(const Points& points, int degree, const Penalty& penalty, double lambda,
                                   const Folds& folds) {
        const auto count = static_cast<double>(points.x.size());
        double sum = 0;
        for (int fold = 0; fold < folds.count; ++fold) {
            const auto [train, test] = folds.split(fold);
            const sentei::Sample kept = takeRows(sentei::test::linearSample({points.x}, points.y), train);
            const Polynomial fit = fitPolynomial({kept.features.columns[0].values, kept.target.values},
                                                 degree, penalty, lambda * train.size() / count);
            for (const int row : test) {
                sum += std::pow(points.y[row] - fit.at(points.x[row]), 2);
            }
        }
        return sum / count;
    }

private slots:
    void threePointsGiveTheirParabola() {
        const Points points{{0, 0.5, 1}, {2, 1, 6}};
        const Polynomial fit = sentei::fitPolynomial({points.x, points.y}, 2, {}, 0);
        for (int power = 0; power <= 2; ++power) {
            VERIFY_NEAR(fit.weights[power], power + 1, 1e-15);
        }
        VERIFY_NEAR(fit.at(0.75), 2.75, 1e-15);
        const Polynomial mean =
            sentei::fitPolynomial({points.x, points.y}, 0, {sentei::PenaltyKind::Lasso}, 5);
        QCOMPARE(mean.weights.size(), 1U);
        VERIFY_NEAR(mean.rmse({points.x, points.y}), std::sqrt(14.0 / 3), 1e-15);
    }

    void tooFewPointsGiveTheLeastNorm() {
        const Points points{{0, 1}, {0, 4}};
        const std::vector<double> weights = sentei::fitPolynomial({points.x, points.y}, 3, {}, 0).weights;
        const std::vector<double> expected{2, 1, 0, 1};
        for (int power = 0; power <= 3; ++power) {
            VERIFY_NEAR(weights[power], expected[power], 1e-15);
        }
    }

    void fitsAreOptimalDownToTheLeastLambda() {
        const std::vector<double> lambdas{1e3, 1, 1e-3, 1e-6, 1e-8, 1e-10};
        for (int seed = 0; seed < 30; ++seed) {
            const Points points = noisySine(2 + seed, seed);
            const int degree = 15 - seed % 3 * 3;
            for (const Penalty& penalty : truePenalties) {
                const PolynomialSweep sweep =
                    sweepLambdas({points.x, points.y}, degree, penalty, lambdas, {});
                QVERIFY(sweep.converged);
                for (std::size_t step = 0; step < lambdas.size(); ++step) {
                    const Polynomial fit =
                        fitPolynomial({points.x, points.y}, degree, penalty, lambdas[step]);
                    QVERIFY(fit.converged);
                    VERIFY_NEAR(gapOf(points, fit, penalty, lambdas[step]), 0, 1e-14);
                    VERIFY_NEAR(gapOf(points, sweep.fits[step], penalty, lambdas[step]), 0, 1e-13);
                }
            }
        }
    }

    void crossValidationChoosesTheLeastDegreeThatIsExact() {
        for (int seed = 0; seed < 10; ++seed) {
            Points points = noisySine(30, seed);
            for (std::size_t point = 0; point < points.x.size(); ++point) {
                points.y[point] = 0.3 - points.x[point] * points.x[point];
            }
            const Folds folds = sentei::randomFolds({.values = points.y}, 5, 1);
            QCOMPARE(sweepDegrees({points.x, points.y}, 9, {}, 0, folds).cv.minimum, 2);
        }
    }

    void sweepsEqualRefittingByHand() {
        const Points points = noisySine(14, 2);
        const Folds folds = sentei::randomFolds({.values = points.y}, 5, 1);
        for (const Penalty& penalty : truePenalties) {
            for (const double lambda : {0.1, 1e-6, 0.0}) {
                const PolynomialSweep sweep = sweepDegrees({points.x, points.y}, 15, penalty, lambda, folds);
                for (int degree = 0; degree <= 15; ++degree) {
                    const Polynomial fit = fitPolynomial({points.x, points.y}, degree, penalty, lambda);
                    QCOMPARE(sweep.fits[degree].weights.size(), fit.weights.size());
                    VERIFY_NEAR(sweep.fits[degree].at(0.37), fit.at(0.37), 1e-7);
                    const double expected = errorByRefitting(points, degree, penalty, lambda, folds);
                    VERIFY_NEAR(sweep.cv.error[degree], expected, 1e-6 * expected);
                }
                const double expected = errorByRefitting(points, 9, penalty, lambda, folds);
                VERIFY_NEAR(sweepLambdas({points.x, points.y}, 9, penalty, {&lambda, 1}, folds).cv.error[0],
                            expected, 1e-6 * expected);
            }
        }
    }
};

SENTEI_TEST(PolynomialTest)
#include "polynomial_test.moc"
