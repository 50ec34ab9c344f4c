#include "core/data/gap_filling.h"
#include "core/data/moments.h"
#include "core/data/random.h"
#include "core/linear/logistic_problem.h"
#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace sentei {
namespace {

Sample twoClasses(const std::vector<std::vector<double>>& columns, std::vector<double> classes) {
    Sample sample = test::linearSample(columns, std::move(classes));
    sample.target.levels = {"no", "yes"};
    return sample;
}

/// R's mtcars (Motor Trend, 1974): whether the gears are manual, by weight and horsepower.
Sample motorTrendCars() {
    return twoClasses(
        {{2.62,  2.875, 2.32,  3.215, 3.44,  3.46,  3.57, 3.19,  3.15,  3.44,  3.44,
          4.07,  3.73,  3.78,  5.25,  5.424, 5.345, 2.2,  1.615, 1.835, 2.465, 3.52,
          3.435, 3.84,  3.845, 1.935, 2.14,  1.513, 3.17, 2.77,  3.57,  2.78},
         {110, 110, 93, 110, 175, 105, 245, 62,  95,  123, 123, 180, 180, 180, 205, 215,
          230, 66,  52, 65,  97,  150, 150, 245, 175, 66,  91,  113, 264, 175, 335, 109}},
        {1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1});
}

Sample classesAboveMean(Sample sample) {
    const double middle = mean(sample.target.values);
    for (double& value : sample.target.values) {
        value = value > middle ? 1 : 0;
    }
    sample.target.levels = {"no", "yes"};
    return sample;
}

/// The worst breach of the optimality conditions, in standardised units. A weight of 1e-17 where 0 is right
/// breaks them by about λ.
double likelihoodBreach(const Sample& sample, const Penalty& penalty, double lambda,
                        const LogisticModel& model) {
    std::vector<double> residuals = model.probabilities(sample.features);
    for (std::size_t row = 0; row < residuals.size(); ++row) {
        residuals[row] = sample.target.values[row] - residuals[row];
    }
    const auto rows = static_cast<double>(residuals.size());
    double worst = std::abs(mean(residuals)) * rows;
    const std::vector<double> weights = model.coefficients();
    for (std::size_t column = 0; column < weights.size(); ++column) {
        const std::vector<double>& x = sample.features.columns[column].values;
        if (deviation(x) == 0) {
            continue;
        }
        const double w = weights[column] * deviation(x);
        const double pull = rows * covariance(x, residuals) / deviation(x) - lambda * penalty.l2Share() * w;
        const double price = lambda * penalty.l1Share();
        worst = std::max(worst, w == 0 ? std::abs(pull) - price : std::abs(pull - std::copysign(price, w)));
    }
    return worst;
}

/// Whether a line has each class on its own side or on the line. If any has, one through two points has.
/// It is exact for whole numbers that are not all on one line.
bool isSplitByALine(const Sample& sample) {
    const std::vector<double>& x = sample.features.columns[0].values;
    const std::vector<double>& y = sample.features.columns[1].values;
    for (std::size_t from = 0; from < x.size(); ++from) {
        for (std::size_t to = 0; to < x.size(); ++to) {
            std::vector<double> sides;
            sides.reserve(x.size());
            for (std::size_t row = 0; row < x.size(); ++row) {
                const double side =
                    (x[to] - x[from]) * (y[row] - y[from]) - (y[to] - y[from]) * (x[row] - x[from]);
                sides.push_back(side * (2 * sample.target.values[row] - 1));
            }
            if (std::ranges::min(sides) >= 0 && std::ranges::max(sides) > 0) {
                return true;
            }
        }
    }
    return false;
}

class LogisticTest : public QObject {
    Q_OBJECT

private slots:
    void matchesGlm() {
        const LogisticProblem problem(motorTrendCars());
        const LogisticModel model = problem.fit();
        QVERIFY(model.converged());
        VERIFY_NEAR(model.deviance(), 10.05911047227, 1e-10);
        VERIFY_NEAR(problem.nullDeviance(), 43.22973327686, 1e-10);
        const WaldTable table = problem.waldTable(model);
        VERIFY_NEAR(table.intercept.value, 18.8662987172041, 1e-8);
        VERIFY_NEAR(table.intercept.standardError, 7.4435580602053, 1e-6);
        VERIFY_NEAR(table.coefficients[0].value, -8.0834751824446, 1e-8);
        VERIFY_NEAR(table.coefficients[0].standardError, 3.0686751130547, 1e-6);
        VERIFY_NEAR(table.coefficients[1].t, 2.04439393028, 1e-6);
        VERIFY_NEAR(table.coefficients[1].p, 0.04091464645903, 1e-7);
    }

    void matchesGlmnet() {
        // The mix, λ = 32 times glmnet's, b and w.
        const std::vector<std::array<double, 5>> fits{
            {0, 1, 5.8644609858498, -2.4068159453, 0.0081538120263},
            {0.5, 1, 6.7980421367651, -2.7663286810121, 0.0092610461735},
            {0.5, 5, 2.7349111440499, -0.9958434779139, 0},
            {1, 1, 9.175349562844, -3.7293902414887, 0.0130768673378},
            {1, 5, 2.6603671271154, -0.9714646774545, 0}};
        const LogisticProblem problem(motorTrendCars());
        for (const auto& [mix, lambda, intercept, weight, power] : fits) {
            const LogisticModel model = problem.fit({PenaltyKind::ElasticNet, mix}, lambda);
            VERIFY_NEAR(model.intercept(), intercept, 1e-8);
            VERIFY_NEAR(model.coefficients()[0], weight, 1e-8);
            VERIFY_NEAR(model.coefficients()[1], power, 1e-8 * power);
        }
    }

    void crossValidatesAsCvGlmnet() {
        Folds folds{.count = 4};
        for (int row = 0; row < 32; ++row) {
            folds.ofRow.push_back(row % 4);
        }
        const LogisticCv cv = LogisticProblem(motorTrendCars())
                                  .crossValidate({PenaltyKind::Lasso}, std::vector{5.0, 2.0, 1.0}, folds);
        VERIFY_NEAR(cv.deviance.error[0], 0.9332923705622, 1e-5);
        VERIFY_NEAR(cv.deviance.error[2], 0.5164173668837, 1e-5);
        VERIFY_NEAR(cv.deviance.standardError[1], 0.11015430989984, 1e-5);
        QCOMPARE(cv.errorRate.error, (std::vector{0.15625, 0.125, 0.09375}));
        QCOMPARE(cv.deviance.minimum, 2);
    }

    void fillsGapsInsideEachFold() {
        Sample cars = motorTrendCars();
        cars.features.columns[0].values[3] = cars.features.columns[1].values[20] = gap;
        const Folds folds = randomFolds(cars.target, 2, 1);
        double deviance = 0;
        for (int fold = 0; fold < 2; ++fold) {
            const Sample train = takeRows(cars, folds.split(fold).train);
            const GapFilling filling(train.features);
            const Sample held = filling.filled(takeRows(cars, folds.split(fold).test));
            const std::vector<double> p = LogisticProblem(filling.filled(train))
                                              .fit({PenaltyKind::Ridge}, 1)
                                              .probabilities(held.features);
            for (std::size_t row = 0; row < p.size(); ++row) {
                deviance -= 2 * std::log(held.target.values[row] == 1 ? p[row] : 1 - p[row]);
            }
        }
        const LogisticCv cv =
            crossValidateLogisticFilling(cars, {}, {PenaltyKind::Ridge}, std::vector{2.0}, folds);
        VERIFY_NEAR(cv.deviance.error[0], deviance / 32, 1e-9);
    }

    void pathsAreOptimalOnHardColumns() {
        for (const test::Hardship hardship : test::hardships) {
            for (int seed = 1; seed <= 8; ++seed) {
                const Sample sample =
                    classesAboveMean(test::hardLinearSample(hardship, seed, 0, seed == 8 ? 90 : 0));
                const LogisticProblem problem(sample);
                for (const Penalty& penalty : test::truePenalties) {
                    const std::vector<double> grid = problem.lambdaGrid(penalty, 12);
                    const std::vector<LogisticModel> path = problem.fitEach(penalty, grid);
                    for (std::size_t step = 0; step < grid.size(); ++step) {
                        QVERIFY(path[step].converged());
                        VERIFY_NEAR(likelihoodBreach(sample, penalty, grid[step], path[step]), 0, 1e-7);
                    }
                    const LogisticModel cold = problem.fit(penalty, grid.back());
                    VERIFY_NEAR(likelihoodBreach(sample, penalty, grid.back(), cold), 0, 1e-7);
                }
            }
        }
    }

    void theGridStartsWhereEveryWeightIsZero() {
        const LogisticProblem problem(motorTrendCars());
        const double top = problem.lambdaGrid({PenaltyKind::Lasso}).front();
        QCOMPARE(problem.fit({PenaltyKind::Lasso}, top).coefficients(), (std::vector{0.0, 0.0}));
        QVERIFY(problem.fit({PenaltyKind::Lasso}, top * (1 - 1e-6)).coefficients()[0] < 0);
    }

    void findsSeparationJustWhenALineSplitsTheClasses() {
        std::array<int, 3> seen{};
        for (int seed = 0; seed < 600; ++seed) {
            Random random(seed);
            std::vector<std::vector<double>> columns{{0, 3, 0}, {0, 0, 3}};
            std::vector<double> classes{0, 1, static_cast<double>(random.below(2))};
            for (int row = 0; row < 3 + seed % 20; ++row) {
                columns[0].push_back(random.below(4));
                columns[1].push_back(random.below(4));
                classes.push_back(columns[0].back() + random.normal() * 0.2 * (1 + seed % 5) > 1 ? 1 : 0);
            }
            const Sample sample = twoClasses(columns, classes);
            const LogisticModel model = LogisticProblem(sample).fit();
            QCOMPARE(model.separation() != Separation::None, isSplitByALine(sample));
            QCOMPARE(model.converged(), model.separation() == Separation::None);
            if (model.separation() == Separation::Complete) {
                QCOMPARE(model.predict(sample.features), classes);
            }
            ++seen.at(static_cast<std::size_t>(model.separation()));
        }
        QVERIFY(std::ranges::min(seen) > 30);
    }

    void aRemoteRowIsNotSeparation() {
        const LogisticModel without = LogisticProblem(twoClasses({{1, 2, 3, 4}}, {0, 1, 0, 1})).fit();
        for (const double remote : {100.0, 1e4, 1e8}) {
            const LogisticModel with =
                LogisticProblem(twoClasses({{1, 2, 3, 4, remote}}, {0, 1, 0, 1, 1})).fit();
            QVERIFY(with.converged());
            VERIFY_NEAR(with.coefficients()[0], without.coefficients()[0], 1e-6);
        }
    }

    void aPenaltyHoldsSeparatedWeights() {
        const LogisticProblem problem(twoClasses({{1, 2, 3, 4}}, {0, 0, 1, 1}));
        const std::vector<LogisticModel> steps = problem.newtonSteps();
        QVERIFY(steps.size() > 10);
        for (std::size_t step = 1; step < steps.size(); ++step) {
            QVERIFY(steps[step].coefficients()[0] > steps[step - 1].coefficients()[0] + 0.5);
        }
        QCOMPARE(steps.back().separation(), Separation::Complete);
        QVERIFY(isGap(problem.waldTable(steps.back()).coefficients[0].standardError));
        QVERIFY(problem.newtonSteps({PenaltyKind::Ridge}, 0.1).back().converged());
    }

    void twinsShareTheirWeightAndHaveNoTest() {
        Sample cars = motorTrendCars();
        cars.features.columns.push_back(cars.features.columns[0]);
        cars.features.columns.push_back({"constant", std::vector<double>(32, 0.1)});
        const LogisticProblem problem(cars);
        const WaldTable table = problem.waldTable(problem.fit());
        VERIFY_NEAR(table.coefficients[2].value, -8.0834751824446 / 2, 1e-8);
        VERIFY_NEAR(table.coefficients[1].t, 2.04439393028, 1e-6);
        QVERIFY(isGap(table.coefficients[0].standardError));
        QCOMPARE(table.coefficients[3].value, 0.0);
    }

    void ignoresScaleAndOffset() {
        Sample cars = motorTrendCars();
        std::ranges::for_each(cars.features.columns[0].values, [](double& value) { value *= 1e-200; });
        std::ranges::for_each(cars.features.columns[1].values, [](double& value) { value += 1e13; });
        for (const bool standardize : {true, false}) {
            const LogisticModel model = LogisticProblem(cars, {.standardize = standardize}).fit();
            VERIFY_NEAR(model.coefficients()[0] * 1e-200, -8.0834751824446, 1e-8);
            VERIFY_NEAR(model.coefficients()[1], 0.0362555960822, 1e-10);
        }
    }

    void oneClassAloneIsFiniteButNotConverged() {
        const Sample sample = twoClasses({{1, 2, 3}}, {1, 1, 1});
        const LogisticModel model = LogisticProblem(sample).fit({PenaltyKind::Lasso}, 1);
        QVERIFY(!model.converged());
        QVERIFY(std::isfinite(model.intercept()));
        QCOMPARE(model.predict(sample.features), sample.target.values);
    }
};

} // namespace

SENTEI_TEST(LogisticTest)

} // namespace sentei

#include "logistic_test.moc"
