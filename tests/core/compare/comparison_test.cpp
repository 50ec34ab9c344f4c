#include "core/compare/comparison.h"
#include "core/compare/partial_dependence.h"
#include "core/compare/permutation_importance.h"
#include "core/compare/stepped_truth.h"
#include "core/data/cancelled.h"
#include "core/data/moments.h"
#include "tests/support/test.h"

// oneTBB has a function called `emit`.
#undef emit
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <array>

namespace sentei {
namespace {

class ComparisonTest : public QObject {
    Q_OBJECT

    /// Folds of ten rows, from each model's errors.
    static std::vector<FoldScore> scoresOf(const std::vector<std::vector<double>>& byModel) {
        std::vector<FoldScore> scores;
        for (std::size_t fold = 0; fold < byModel.front().size(); ++fold) {
            for (const std::vector<double>& errors : byModel) {
                scores.push_back({10, errors[fold]});
            }
        }
        return scores;
    }

    static Sample withClasses(Sample sample, int classes) {
        for (double& y : sample.target.values) {
            y = classes == 2 ? static_cast<double>(y > 0)
                             : static_cast<double>(y > -0.5) + static_cast<double>(y > 0.5);
        }
        sample.target.levels = {"a", "b", "c"};
        sample.target.levels.resize(classes);
        return sample;
    }

private slots:
    /// R's t.test(b, a, paired = TRUE) gives a mean of 1.25 with a standard error of 0.25.
    void pairingShowsALeadThatTheErrorBarsHide() {
        const Ranking ranking = rankModels(scoresOf({{11, 22, 31, 41}, {10, 20, 30, 40}}), 2);
        QCOMPARE(ranking.best, 1);
        VERIFY_NEAR(ranking.errors[1].standardError, std::sqrt(500.0 / 3) / 2, 1e-12);
        VERIFY_NEAR(ranking.gapsFromBest[0].mean, 1.25, 1e-12);
        VERIFY_NEAR(ranking.gapsFromBest[0].standardError, 0.25, 1e-12);
        QCOMPARE(ranking.contenders(), std::vector{1});
    }

    /// Gaps of d ± 1 in two folds have a standard error of 1.
    void aWinnerLeadsEveryOtherByOverTwoStandardErrors() {
        const auto contenders = [](double lead) {
            return rankModels(scoresOf({{9, 9}, {1, 1}, {2 + lead, lead}}), 3).contenders();
        };
        QCOMPARE(contenders(2.01), std::vector{1});
        QCOMPARE(contenders(2), (std::vector{1, 2}));
        QCOMPARE(contenders(1.99), (std::vector{1, 2}));
    }

    void roundingMakesNoWinner() {
        const Ranking ranking = rankModels(scoresOf({{1, 1}, {1 - 1e-15, 1 - 1e-15}}), 2);
        QCOMPARE(ranking.best, 0);
        QCOMPARE(ranking.contenders(), (std::vector{0, 1}));
    }

    void modelsRankAlikeWhereErrorsLeaveTheRange() {
        for (const double scale : {1e-200, 1.0, 1e200}) {
            Sample step{.features = {{{}}}};
            for (int row = 0; row < 200; ++row) {
                step.features.columns[0].values.push_back(row % 2);
                step.target.values.push_back((10 * (row % 2) + row % 7) * scale);
            }
            const Folds folds = randomFolds(step.target, 4, 1);
            std::vector<FoldScore> scores;
            for (int fold = 0; fold < folds.count; ++fold) {
                for (const ModelKind kind : {ModelKind::Constant, ModelKind::Boosting}) {
                    scores.push_back(scoreOnFold(kind, step, folds.split(fold)));
                }
            }
            QCOMPARE(rankModels(scores, 2).contenders(), std::vector{1});
        }
    }

    void foldsCountByTheirRowsAndOnlyWhenWhole() {
        const std::vector<FoldScore> scores{{1, 8}, {1, 9}, {3, 4}, {3, 9}, {2, 100}};
        const FoldMean first = rankModels(scores, 2).errors[0];
        QCOMPARE(first.mean, 5);
        VERIFY_NEAR(first.standardError, std::sqrt((9 + 3 * 1) / 4.0), 1e-12);
        QVERIFY(rankModels(std::span(scores).first(1), 2).errors.empty());
    }

    void heldOutRowsPlayNoPartInTuningOrFilling() {
        for (const int classes : {0, 2, 3}) {
            Sample sample = steppedSample(0.5, 1, {.rows = 60});
            sample = classes > 0 ? withClasses(sample, classes) : sample;
            const RowSplit rows = randomFolds(sample.target, 3, 1).split(0);
            sample.features.columns[0].values[rows.train[0]] = gap;
            Sample changed = sample;
            for (const int row : rows.test) {
                changed.features.columns[0].values[row] = 1000;
                changed.target.values[row] = 0;
            }
            for (const ModelKind kind : modelsFor(sample.target)) {
                QCOMPARE(scoreOnFold(kind, changed, rows, {.trees = 5}).tuning,
                         scoreOnFold(kind, sample, rows, {.trees = 5}).tuning);
            }
        }
    }

    /// y = x, plus 10 at the level "c". "a" never occurs, so "b" is the reference level.
    void linearModelsFillGapsAndTakeNewLevelsForTheReference() {
        const std::vector<std::string> levels{"a", "b", "c", "d"};
        const Sample sample{{{{"x", {1, 2, 3, 6, gap}}, {"kind", {1, 1, 2, 2, 1}, levels}}},
                            {"y", {1, 2, 13, 16, 3}}};
        const Table rows{{{"x", {gap, 5, 5, 5}}, {"kind", {2, 0, 3, gap}, levels}}};
        const std::vector<double> expected{13, 5, 5, 5};
        const std::vector<double> predictions = fitTuned(ModelKind::LeastSquares, sample)->predict(rows, {});
        for (std::size_t row = 0; row < expected.size(); ++row) {
            VERIFY_NEAR(predictions[row], expected[row], 1e-10);
        }
    }

    void tuningFindsTheFourStepsAndLittleInNoise() {
        const Sample steps = steppedSample(1, 1, {.rows = 200, .noise = 0.1});
        const Sample noise = steppedSample(1, 0, {.rows = 200, .noise = 0.1});
        QCOMPARE(fitTuned(ModelKind::Tree, steps)->tuning(), 4);
        QVERIFY(fitTuned(ModelKind::Boosting, steps)->tuning() > 25);
        QVERIFY(fitTuned(ModelKind::Boosting, noise)->tuning() < 10);
        QVERIFY(fitTuned(ModelKind::Ridge, noise)->tuning() >
                10 * fitTuned(ModelKind::Ridge, steps)->tuning());
    }

    void aClassOfOneRowStopsNoModel() {
        for (const int classes : {2, 3}) {
            Sample sample = withClasses(steppedSample(1, 1, {.rows = 60, .noise = 0}), 2);
            sample.target.levels.resize(classes, "rare");
            if (classes == 2) {
                std::ranges::fill(sample.target.values, 0);
            }
            sample.target.values[7] = classes - 1;
            const Folds folds = randomFolds(sample.target, 3, 1);
            for (const ModelKind kind : modelsFor(sample.target)) {
                for (int fold = 0; fold < folds.count && kind != ModelKind::Constant; ++fold) {
                    QVERIFY(scoreOnFold(kind, sample, folds.split(fold), {.trees = 20}).error < 0.25);
                }
            }
        }
    }

    void probabilitiesSumToOneAndFavourThePrediction() {
        for (const int classes : {2, 3}) {
            const Sample sample = withClasses(steppedSample(0, 1, {.rows = 60, .noise = 0.5}), classes);
            QCOMPARE(modelsFor(sample.target).size(), classes == 2 ? 7U : 4U);
            for (const ModelKind kind : modelsFor(sample.target)) {
                const auto model = fitTuned(kind, sample, {.trees = 9});
                const TunedModel::ByClass shares = model->probabilities(sample.features, {});
                const std::vector<double> predictions = model->predict(sample.features, {});
                for (std::size_t row = 0; row < sample.rowCount(); ++row) {
                    double sum = 0;
                    for (const std::vector<double>& ofClass : shares) {
                        sum += ofClass[row];
                        QVERIFY(ofClass[row] <= shares.at(static_cast<int>(predictions[row]))[row]);
                    }
                    VERIFY_NEAR(sum, 1, 1e-12);
                }
            }
        }
    }

    void threadsChangeNothingAndWorkCanBeCancelled() {
        const Sample sample = steppedSample(0.5, 1, {.rows = 80});
        const RowSplit rows = randomFolds(sample.target, 4, 1).split(1);
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 4);
        std::stop_source stop;
        stop.request_stop();
        for (const ModelKind kind : modelsFor(sample.target)) {
            const auto errorOn = [&](int threads) {
                return tbb::task_arena(threads).execute(
                    [&] { return scoreOnFold(kind, sample, rows).error; });
            };
            QVERIFY(errorOn(1) == errorOn(4));
            QVERIFY_THROWS_EXCEPTION(Cancelled, scoreOnFold(kind, sample, rows, {}, stop.get_token()));
        }
    }

    /// Shuffling an independent term of variance v adds 2v to the squared error, also where each fold is a
    /// row.
    void shufflingATermAddsTwiceItsVariance() {
        const Sample sample = steppedSample(0, 1, {.rows = 300, .noise = 0});
        for (const int count : {5, 300}) {
            const Folds folds = randomFolds(sample.target, count, 1);
            std::vector<ShuffledScores> scores(count);
            for (int fold = 0; fold < count; ++fold) {
                scores[fold] = scoreShuffledOnFold(ModelKind::LeastSquares, sample, folds.split(fold), {}, 5);
            }
            const std::vector<FoldMean> rises = permutationImportance(scores);
            VERIFY_NEAR(rises[0].mean, 2 * 0.8 * 0.8, 0.15);
            VERIFY_NEAR(rises[1].mean, 2 * 0.6 * 0.6, 0.1);
            QVERIFY(scores[0].intact.error == 0 && rises[2].mean == 0 && !rises[2].isClear);
            QVERIFY(rises[0].isClear && rises[1].isClear);
        }
    }

    void partialDependenceAveragesOverTheOtherFeatures() {
        const auto product = [](const Table& rows) {
            std::vector<double> values = rows.columns[0].values;
            std::ranges::transform(values, rows.columns[1].values, values.begin(),
                                   [](double x, double z) { return x * z * z; });
            return values;
        };
        QCOMPARE(partialDependence(product, {{{"x", {9, gap}}, {"z", {1, 3}}}}, 0, std::array{-1.0, 2.0}),
                 (std::vector{-5.0, 10.0}));
    }

    void theGridSkipsOutliersAndRareLevels() {
        Column numbers{"x", {1e9, gap}};
        for (int value = 0; value < 100; ++value) {
            numbers.values.push_back(value);
        }
        QCOMPARE(dependenceGrid(numbers, 3), (std::vector{1.0, 50.0, 99.0}));
        QCOMPARE(dependenceGrid({"x", {3, 1, 3}}, 3), (std::vector{1.0, 3.0}));
        QCOMPARE(dependenceGrid({"c", {2, 2, 1, 0, 0, 2}, {"a", "b", "c"}}, 2), (std::vector{0.0, 2.0}));
    }

    void theTruthHasUnitVarianceAtEitherEndAndKeepsItsDraws() {
        const Sample plane = steppedSample(0, 1, {.rows = 5000, .noise = 0});
        const Sample steps = steppedSample(1, 1, {.rows = 5000, .noise = 0});
        VERIFY_NEAR(deviation(plane.target.values), 1, 0.03);
        VERIFY_NEAR(deviation(steps.target.values), 1, 0.03);
        QCOMPARE(dependenceGrid(steps.target, 10).size(), 4U);
        QCOMPARE(steppedSample(0.3, 0, {.rows = 7}).features.columns[3].values[6],
                 plane.features.columns[3].values[6]);
    }
};

} // namespace

SENTEI_TEST(ComparisonTest)

} // namespace sentei

#include "comparison_test.moc"
