#include "core/data/cancelled.h"
#include "core/data/random.h"
#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <numeric>

using sentei::LassoKnot;
using sentei::LassoPath;
using sentei::LinearModel;
using sentei::LinearProblem;
using sentei::Penalty;
using sentei::PenaltyKind;
using sentei::Sample;
using sentei::test::hardLinearSample;
using sentei::test::Hardship;
using sentei::test::hardships;
using sentei::test::linearSample;
using sentei::test::optimalityGap;
using sentei::test::truePenalties;

class PenalisedTest : public QObject {
    Q_OBJECT

    /// Orthogonal columns of deviation 1, with xᵀy = 8 for both.
    static Sample tiedColumns() { return linearSample({{1, 1, -1, -1}, {1, -1, 1, -1}}, {9, 5, 5, 1}); }

    static void addHardships() {
        QTest::addColumn<int>("hardship");
        for (const Hardship hardship : hardships) {
            QTest::addRow("hardship %d", static_cast<int>(hardship)) << static_cast<int>(hardship);
        }
    }

    static double worstGap(const Sample& sample, bool standardize, const Penalty& penalty) {
        const LinearProblem problem(sample, {.standardize = standardize});
        std::vector<double> lambdas = problem.lambdaGrid(penalty, 6);
        double worst = 0;
        const auto judge = [&](double lambda, const LinearModel& model) {
            const double found =
                optimalityGap(sample, standardize, penalty, lambda, model.intercept(), model.coefficients());
            worst = std::max(worst, model.converged() && std::isfinite(found) ? found : 1);
        };
        // A path starts each fit from the last, and a lone fit from 0.
        const std::vector<LinearModel> path = problem.fitEach(penalty, lambdas);
        for (std::size_t step = 0; step < path.size(); ++step) {
            judge(lambdas[step], path[step]);
        }
        for (const double lambda : {lambdas[2], lambdas.back() * 1e-6, 0.0}) {
            judge(lambda, problem.fit(penalty, lambda));
        }
        return worst;
    }

    /// The mean squared error of fitting afresh without each fold.
    static double errorByRefitting(const Sample& sample, const Penalty& penalty, double lambda,
                                   const sentei::Folds& folds) {
        const auto rows = static_cast<double>(sample.rowCount());
        double sum = 0;
        for (int fold = 0; fold < folds.count; ++fold) {
            const auto [train, test] = folds.split(fold);
            const Sample held = takeRows(sample, test);
            const std::vector<double> predictions = LinearProblem(takeRows(sample, train))
                                                        .fit(penalty, lambda * train.size() / rows)
                                                        .predict(held.features);
            for (std::size_t row = 0; row < test.size(); ++row) {
                sum += std::pow(held.target.values[row] - predictions[row], 2);
            }
        }
        return sum / rows;
    }

private slots:
    void orthogonalColumnsShrinkByTheTextbookFormulas() {
        const LinearProblem problem(tiedColumns());
        VERIFY_NEAR(problem.fit({PenaltyKind::Ridge}, 12).coefficients()[0], 8.0 / (4 + 12), 1e-15);
        VERIFY_NEAR(problem.fit({PenaltyKind::Lasso}, 2).coefficients()[1], (8.0 - 2) / 4, 1e-15);
        VERIFY_NEAR(problem.fit({PenaltyKind::ElasticNet, 0.25}, 4).coefficients()[0], (8.0 - 1) / (4 + 3),
                    1e-15);
        VERIFY_NEAR(problem.fit({PenaltyKind::Lasso}, 2).intercept(), 5, 1e-15);
        QVERIFY(problem.fit({PenaltyKind::Lasso}, 8).coefficients() == std::vector(2, 0.0));
    }

    void tiedColumnsEnterTogether() {
        const std::vector<LassoKnot> knots = LinearProblem(tiedColumns()).lassoPath().knots;
        QCOMPARE(knots.size(), 2U);
        VERIFY_NEAR(knots[0].lambda, 8, 1e-14);
        VERIFY_NEAR(knots[1].lambda, 8, 1e-14);
        QCOMPARE(knots[0].column + knots[1].column, 1);
    }

    void theGridSpansTheStatedRange() {
        const LinearProblem problem(tiedColumns());
        const std::vector<double> net = problem.lambdaGrid({PenaltyKind::ElasticNet, 0.5});
        QCOMPARE(net.size(), 100U);
        QCOMPARE(net.front(), 16.0);
        QCOMPARE(net.back(), 16e-4);
        const std::vector<double> ridge = problem.lambdaGrid({PenaltyKind::Ridge});
        QCOMPARE(ridge.front(), 400.0);
        QCOMPARE(ridge.back(), 4e-6);
    }

    void everyFitIsOptimal_data() { addHardships(); }
    void everyFitIsOptimal() {
        QFETCH(int, hardship);
        for (int seed = 0; seed < 40; ++seed) {
            const Sample sample = hardLinearSample(static_cast<Hardship>(hardship), seed);
            for (const Penalty& penalty : truePenalties) {
                const double worst = worstGap(sample, seed % 2 == 0, penalty);
                QVERIFY2(
                    worst < 1e-11,
                    qPrintable(
                        QString("seed %1, L1 share %2: %3").arg(seed).arg(penalty.l1Share()).arg(worst)));
            }
        }
    }

    /// Large tables are reduced in doubles where that is safe.
    void fitsToLargeTablesAreOptimal_data() { addHardships(); }
    void fitsToLargeTablesAreOptimal() {
        QFETCH(int, hardship);
        const Sample sample = hardLinearSample(static_cast<Hardship>(hardship), 1, 4000, 24);
        VERIFY_NEAR(worstGap(sample, true, {PenaltyKind::Lasso}), 0, 1e-11);
    }

    /// Hundreds of columns have solvers of their own.
    void fitsToManyColumnsAreOptimal() {
        for (const auto& [hardship, standardize] :
             {std::pair{Hardship::None, true}, {Hardship::Ties, false}, {Hardship::WildScales, false}}) {
            const Sample sample = hardLinearSample(hardship, 1, 420, 200);
            for (const Penalty& penalty : truePenalties) {
                VERIFY_NEAR(worstGap(sample, standardize, penalty), 0, 1e-13);
            }
        }
    }

    void knotsSayWhichWeightsAreNotZero_data() { addHardships(); }
    void knotsSayWhichWeightsAreNotZero() {
        QFETCH(int, hardship);
        for (int seed = 0; seed < 40; ++seed) {
            const Sample sample = hardLinearSample(static_cast<Hardship>(hardship), seed);
            const LassoPath path = LinearProblem(sample).lassoPath();
            QVERIFY(path.converged);
            QVERIFY(std::ranges::is_sorted(path.knots, std::greater(), &LassoKnot::lambda));
            std::vector<bool> isIn(sample.features.columns.size());
            for (std::size_t index = 0; index < path.knots.size(); ++index) {
                const LassoKnot& knot = path.knots[index];
                QCOMPARE(isIn[knot.column], !knot.enters);
                isIn[knot.column] = knot.enters;
                const double next = index + 1 < path.knots.size() ? path.knots[index + 1].lambda : 0;
                if (next > knot.lambda * (1 - 1e-9)) {
                    continue;
                }
                const double between = std::midpoint(knot.lambda, next);
                const LinearModel model = path.at(between);
                const std::vector<double> weights = model.coefficients();
                VERIFY_NEAR(
                    optimalityGap(sample, true, {PenaltyKind::Lasso}, between, model.intercept(), weights), 0,
                    1e-11);
                QVERIFY2(std::ranges::equal(weights, isIn,
                                            [](double weight, bool in) { return (weight != 0) == in; }),
                         qPrintable(QString("seed %1, knot %2").arg(seed).arg(index)));
            }
        }
    }

    /// Without this, the tests above could pass with no drop step.
    void theHardSamplesHoldColumnsThatLeaveAndReturn() {
        const std::vector<LassoKnot> knots =
            LinearProblem(hardLinearSample(Hardship::Powers, 0, 20, 9)).lassoPath().knots;
        const auto leaving = std::ranges::find(knots, false, &LassoKnot::enters);
        QVERIFY(leaving != knots.end());
        QVERIFY(std::ranges::count(knots, leaving->column, &LassoKnot::column) >= 3);
    }

    void standardisedFitsIgnoreScaleOffsetAndRowOrder() {
        for (int seed = 0; seed < 20; ++seed) {
            const Sample sample = hardLinearSample(Hardship::None, seed, 8 + seed, 10);
            sentei::Random random(seed);
            Sample moved = takeRows(sample, random.permutation(8 + seed));
            std::vector<double> scales;
            for (sentei::Column& column : moved.features.columns) {
                scales.push_back(std::pow(-10, random.below(41) - 20));
                const double offset = 1000 * random.normal();
                std::ranges::for_each(column.values, [&](double& x) { x = (x + offset) * scales.back(); });
            }
            std::ranges::for_each(moved.target.values, [](double& y) { y += 1000; });
            for (const Penalty& penalty : truePenalties) {
                const double lambda = seed % 4 * 0.7;
                const std::vector<double> before = LinearProblem(sample).fit(penalty, lambda).coefficients();
                const std::vector<double> after = LinearProblem(moved).fit(penalty, lambda).coefficients();
                for (std::size_t column = 0; column < before.size(); ++column) {
                    VERIFY_NEAR(after[column] * scales[column], before[column],
                                before[column] == 0 ? 0 : 1e-8);
                }
            }
        }
    }

    void crossValidationEqualsRefittingByHand() {
        for (const auto& [rows, foldCount] : {std::pair{7, 7}, {23, 4}, {60, 25}, {3000, 3}}) {
            const Sample sample = hardLinearSample(Hardship::WildScales, 3, rows, 8);
            const sentei::Folds folds = randomFolds(sample.target, foldCount, 5);
            const LinearProblem problem(sample);
            const std::vector<double> lambdas{20, 0.5, 0};
            for (const Penalty& penalty : truePenalties) {
                const sentei::LinearCv cv = problem.crossValidate(penalty, lambdas, folds);
                QVERIFY(cv.converged);
                for (std::size_t step = 0; step < lambdas.size(); ++step) {
                    const double expected = errorByRefitting(sample, penalty, lambdas[step], folds);
                    VERIFY_NEAR(cv.curve.error[step], expected, 1e-9 * expected);
                }
            }
        }
    }

    /// One column is constant without the first row, and two are alike without the second.
    void crossValidationOfManyColumnsEqualsRefittingByHand() {
        for (const int rows : {200, 600}) {
            Sample sample = hardLinearSample(Hardship::Ties, 4, rows, 105);
            std::vector<sentei::Column>& columns = sample.features.columns;
            std::ranges::fill(columns[2].values, 0);
            columns[2].values[0] = 1;
            columns[4].values = columns[3].values;
            columns[4].values[1] += 1;
            const sentei::Folds folds = randomFolds(sample.target, 4, 5);
            const LinearProblem problem(sample);
            const std::vector<double> lambdas{300, 20, 0.5};
            for (const Penalty penalty : {Penalty{PenaltyKind::Ridge}, {PenaltyKind::ElasticNet, 0.5}}) {
                const sentei::LinearCv cv = problem.crossValidate(penalty, lambdas, folds);
                for (std::size_t step = 0; step < lambdas.size(); ++step) {
                    const double expected = errorByRefitting(sample, penalty, lambdas[step], folds);
                    VERIFY_NEAR(cv.curve.error[step], expected, 1e-10 * expected);
                }
            }
        }
    }

    void aStopRequestCancels() {
        const LinearProblem problem(hardLinearSample(Hardship::None, 1));
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(sentei::Cancelled, problem.lassoPath(source.get_token()));
    }
};

SENTEI_TEST(PenalisedTest)
#include "penalised_test.moc"
