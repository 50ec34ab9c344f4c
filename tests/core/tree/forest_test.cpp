#include "core/data/cancelled.h"
#include "core/tree/forest.h"
#include "core/tree/grow.h"
#include "core/tree/route.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <map>
#include <numeric>
#include <set>

using namespace sentei;
using namespace sentei::test;

class ForestTest : public QObject {
    Q_OBJECT

    static Forest grown(const Sample& sample, int trees, const ForestOptions& options = {}) {
        Forest forest(sample, options);
        forest.growTo(trees);
        return forest;
    }

    static double combined(const std::vector<double>& votes, const Column& target) {
        if (votes.empty()) {
            return gap;
        }
        if (!target.isCategory()) {
            return std::accumulate(votes.begin(), votes.end(), 0.0) / static_cast<double>(votes.size());
        }
        std::map<double, int> counts;
        for (const double vote : votes) {
            ++counts[vote];
        }
        return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    }

    /// What the first `trees` say of each training row, asking all of them or only those that left it out.
    static std::vector<double> polled(const Forest& forest, const Sample& sample, int trees, bool outOfBag) {
        std::vector<std::vector<double>> votes(sample.rowCount());
        for (int index = 0; index < trees; ++index) {
            const Tree tree = forest.tree(index);
            const std::vector<double> predictions = predict(tree, Subtree(tree), sample.features);
            const std::vector<int> drawn = forest.bootstrapRows(index);
            for (int row = 0; row < std::ssize(votes); ++row) {
                if (!outOfBag || !std::ranges::binary_search(drawn, row)) {
                    votes[row].push_back(predictions[row]);
                }
            }
        }
        std::vector<double> results(votes.size());
        std::ranges::transform(votes, results.begin(),
                               [&](const auto& ofRow) { return combined(ofRow, sample.target); });
        return results;
    }

private slots:
    void defaultsFollowTheTask() {
        const Forest classes(smoothSample(1, 20, 15, 2));
        QCOMPARE(classes.columnsPerSplit(), 3);
        QCOMPARE(classes.minLeaf(), 1);
        const Forest numbers(smoothSample(1, 20, 14));
        QCOMPARE(numbers.columnsPerSplit(), 4);
        QCOMPARE(numbers.minLeaf(), 5);
        QCOMPARE(Forest(smoothSample(1, 20, 2)).columnsPerSplit(), 1);
    }

    void aBootstrapLeavesOutOneRowInE() {
        const std::vector<int> drawn = Forest(smoothSample(1, 5000, 2)).bootstrapRows(7);
        QCOMPARE(std::ssize(drawn), 5000);
        const std::set<int> distinct(drawn.begin(), drawn.end());
        VERIFY_NEAR(1 - static_cast<double>(distinct.size()) / 5000, std::exp(-1.0), 0.02);
    }

    void baggingIsCartOnEachBootstrap() {
        for (int seed = 0; seed < 40; ++seed) {
            const Sample sample = randomTreeProblem(seed).sample;
            const Forest forest = grown(sample, 3, {.columnsPerSplit = 4, .minLeaf = 2});
            for (int index = 0; index < forest.size(); ++index) {
                const Tree cart = growTree(takeRows(sample, forest.bootstrapRows(index)), {.minLeaf = 2});
                QVERIFY(allNear(forest.predictByTree(sample.features, index),
                                predict(cart, Subtree(cart), sample.features)));
            }
        }
    }

    void predictionsAndErrorsAreThoseOfThePolledTrees() {
        for (int seed = 0; seed < 15; ++seed) {
            const Sample sample = randomTreeProblem(seed).sample;
            const Forest forest = grown(sample, 6);
            const std::vector<double> errors = forest.errors(sample);
            for (int trees = 1; trees <= forest.size(); ++trees) {
                const std::vector<double> byAll = polled(forest, sample, trees, false);
                QVERIFY(allNear(forest.predict(sample.features, trees), byAll));
                VERIFY_NEAR(errors[trees - 1], lossByHand(sample.target, byAll), 1e-10);
                VERIFY_NEAR(forest.outOfBagErrors()[trees - 1],
                            lossByHand(sample.target, polled(forest, sample, trees, true)), 1e-10);
            }
            QVERIFY(allNear(forest.outOfBagPredictions(), polled(forest, sample, 6, true)));
            VERIFY_NEAR(combined(forest.votes(sample.features, 9), sample.target),
                        polled(forest, sample, 6, false)[9], 1e-10);
        }
    }

    void columnsAreDrawnForEachSplit() {
        const Forest forest(smoothSample(2, 60, 4), {.columnsPerSplit = 1});
        std::vector<int> atRoot(4);
        for (int index = 0; index < 400; ++index) {
            ++atRoot[forest.tree(index).nodes[0].split.column];
        }
        for (const int count : atRoot) {
            VERIFY_NEAR(count, 100, 30);
        }
        std::set<int> inOneTree;
        for (const TreeNode& node : forest.tree(0).nodes) {
            inOneTree.insert(node.split.column);
        }
        inOneTree.erase(-1);
        QVERIFY(inOneTree.size() > 1);
    }

    void aDrawOfConstantColumnsDoesNotEndTheTree() {
        Sample sample = alongALine(categoryOf({0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1}, 2));
        sample.features.columns.resize(6, {.values = std::vector<double>(16, 3)});
        const Forest forest = grown(sample, 20, {.columnsPerSplit = 1});
        QCOMPARE(forest.votes(sample.features, 15), std::vector<double>(20, 1));
        QCOMPARE(forest.importance(20), std::vector<double>({1, 0, 0, 0, 0, 0}));
    }

    void aWideTableGrowsTheSameTrees() {
        // Constant columns never split, so whichever column is drawn, the one that varies is found.
        for (int seed = 0; seed < 24; ++seed) {
            Sample narrow = randomTreeProblem(seed).sample;
            narrow.features.columns = {narrow.features.columns[seed % 3]};
            Sample wide = narrow;
            wide.features.columns.resize(40, {.values = std::vector<double>(narrow.rowCount(), 1)});
            QVERIFY(grown(wide, 3, {.columnsPerSplit = 1}).predict(wide.features, 3) ==
                    grown(narrow, 3).predict(narrow.features, 3));
        }
    }

    void importanceIsTheShareOfTheVarianceExplained() {
        // The variances of 4x₀, 2x₁ and the noise are as 16, 4 and 1, and leaves of 5 keep most of the noise.
        const std::vector<double> shares =
            grown(smoothSample(3, 1000, 3), 10, {.columnsPerSplit = 3}).importance(10);
        QVERIFY(allNear(shares, {0.8, 0.2, 0}, 0.03));
        VERIFY_NEAR(shares[0] + shares[1] + shares[2], 1, 1e-12);
    }

    void aFlatTargetIsPredictedExactlyWithNoImportance() {
        const Sample sample = alongALine({.values = std::vector<double>(12, 0.1)});
        const Forest forest = grown(sample, 7);
        QVERIFY(forest.predict(sample.features, 7) == sample.target.values);
        QVERIFY(isGap(forest.importance(7).front()));
    }

    void oneRowIsNeverOutOfBag() {
        QVERIFY(isGap(grown(alongALine({.values = {2}}), 3).outOfBagErrors().back()));
    }

    void theStepsOfGrowthChangeNothing() {
        const Sample sample = smoothSample(4, 1100, 6);
        const auto resultsAfter = [&](int firstStep) {
            Forest forest = grown(sample, firstStep);
            forest.growTo(70);
            return std::vector{forest.predict(sample.features, 70), forest.outOfBagErrors(),
                               forest.importance(70)};
        };
        QVERIFY(resultsAfter(70) == resultsAfter(3));
        QVERIFY(grown(sample, 2).outOfBagErrors() != grown(sample, 2, {.seed = 2}).outOfBagErrors());
    }

    void errorsGoOnFromWhereTheyStopped() {
        const Sample test = smoothSample(6, 50, 3);
        Forest forest(smoothSample(5, 60, 3));
        Forest::RunningErrors running;
        for (const int trees : {1, 4, 4, 9}) {
            forest.growTo(trees);
            forest.extendErrors(running, test);
            QCOMPARE(std::ssize(running.errors), trees);
            VERIFY_NEAR(running.errors.back(), lossByHand(test.target, forest.predict(test.features, trees)),
                        1e-12);
        }
    }

    void aCancelledForestCanGoOn() {
        const Sample sample = smoothSample(5, 50, 3);
        Forest forest = grown(sample, 2);
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, forest.growTo(9, source.get_token()));
        QCOMPARE(forest.size(), 2);
        forest.growTo(9);
        QVERIFY(forest.outOfBagErrors() == grown(sample, 9).outOfBagErrors());
    }
};

SENTEI_TEST(ForestTest)
#include "forest_test.moc"
