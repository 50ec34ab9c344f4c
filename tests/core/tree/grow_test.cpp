#include "core/data/cancelled.h"
#include "core/tree/grow.h"
#include "core/tree/ranked_splits.h"
#include "core/tree/route.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <limits>

using namespace sentei;
using namespace sentei::test;

class GrowTest : public QObject {
    Q_OBJECT

    static Tree grownOut(const Sample& sample) { return growTree(sample, {.minLeaf = 1}); }

    static Split splitBetween(double lower, double upper) {
        return grownOut({{{{.values = {lower, upper}}}}, {.values = {0, 1}}}).nodes[0].split;
    }

    static std::vector<double> predictions(const Tree& tree, const Table& features) {
        return predict(tree, Subtree(tree), features);
    }

    /// The first column parts the first four rows from the next four. The second agrees on all but one.
    static Sample withOneGap() {
        return {{{{.values = {1, 2, 3, 4, 5, 6, 7, 8, gap}}, {.values = {1, 2, 3, 7, 4, 6, 8, 9, 2.5}}}},
                {.values = {0, 0, 0, 0, 10, 10, 10, 10, 1}}};
    }

private slots:
    void thresholdsAreMidpoints() {
        constexpr double largest = std::numeric_limits<double>::max();
        QVERIFY(splitBetween(1700000002, 1700000003).threshold == 1700000002.5);
        QVERIFY(splitBetween(-largest, largest).threshold == 0);
        QCOMPARE(splitBetween(largest / 2, largest).threshold, largest * 0.75);
    }

    void neighbouringDoublesSplitAtTheLower() {
        const double lower = std::nextafter(1.0, 2.0);
        QVERIFY(splitBetween(lower, std::nextafter(lower, 2.0)).threshold == lower);
    }

    void nodesHoldTheirImpurity() {
        const Sample classes = alongALine(categoryOf({2, 0, 2, 1}, 3));
        const auto rootBy = [&](Impurity impurity) {
            return growTree(classes, {.impurity = impurity}).nodes[0];
        };
        QCOMPARE(rootBy(Impurity::Gini).impurity, 0.625);
        QCOMPARE(rootBy(Impurity::Entropy).impurity, 1.5);
        QCOMPARE(rootBy(Impurity::Misclassification).impurity, 0.5);
        QCOMPARE(rootBy(Impurity::Gini).classCounts.back().rows, 2);
        QCOMPARE(growTree(alongALine({.values = {1e9 + 1, 1e9 + 2, 1e9 + 6}})).nodes[0].impurity, 14.0 / 3);
    }

    void aTiedVoteGoesToTheFirstClass() {
        QCOMPARE(growTree(alongALine(categoryOf({2, 1, 2, 1}, 3))).nodes[0].value, 1.0);
    }

    void aFlatTargetIsOneLeaf() {
        const Tree tree = grownOut(alongALine({.values = std::vector(7, 0.1)}));
        QCOMPARE(tree.nodes.size(), 1U);
        QVERIFY(tree.nodes[0].value == 0.1);
    }

    void smallDifferencesBesideAHugeTargetStillSplit() {
        const Sample sample = alongALine({.values = {1e-300, 1e-300, 3e-300, 3e-300, 1e300}});
        const Tree tree = grownOut(sample);
        QCOMPARE(Subtree(tree).leafCount(), 3);
        QCOMPARE(predictions(tree, sample.features), sample.target.values);
    }

    void aSplitWithNoGainFindsExclusiveOr() {
        const Sample sample{{{{.values = {0, 0, 1, 1}}, {.values = {0, 1, 0, 1}}}},
                            categoryOf({0, 1, 1, 0}, 2)};
        const Tree tree = grownOut(sample);
        QCOMPARE(tree.nodes[0].split.column, 0);
        QCOMPARE(predictions(tree, sample.features), sample.target.values);
    }

    void manyLevelsAndClassesSplitByOrderings() {
        Sample sample{{{categoryOf({}, 24)}}, categoryOf({}, 3)};
        for (int row = 0; row < 48; ++row) {
            sample.features.columns[0].values.push_back(row % 24);
            sample.target.values.push_back(row % 3);
        }
        const Tree tree = grownOut(sample);
        QCOMPARE(Subtree(tree).leafCount(), 3);
        QCOMPARE(predictions(tree, sample.features), sample.target.values);
    }

    void anUnseenLevelFollowsTheMajority() {
        const Tree tree = grownOut({{{categoryOf({2, 2, 2, 0, 0}, 3)}}, {.values = {1, 1, 1, 6, 6}}});
        QCOMPARE(predictions(tree, {{categoryOf({1, 3, gap, 0}, 4)}}), (std::vector<double>{1, 1, 1, 6}));
    }

    void aGapGoesBySurrogateThenMajority() {
        const Tree tree = growTree(withOneGap(), {.minLeaf = 1, .maxDepth = 1});
        const TreeNode& root = tree.nodes[0];
        QCOMPARE(root.surrogates.size(), 1U);
        QCOMPARE(root.surrogates[0].split.threshold, 3.5);
        QCOMPARE(root.surrogates[0].agreement, 0.875);

        const Table rows{{{.values = {gap, gap, gap, 8}}, {.values = {1, 9, gap, 1}}}};
        QCOMPARE(predictions(tree, rows), (std::vector{0.2, 10.0, 0.2, 10.0}));
        QCOMPARE(turnAt(root, rows, 1).by, SentBy::Surrogate);
        QCOMPARE(turnAt(root, rows, 2).by, SentBy::Majority);
        QCOMPARE(turnAt(root, rows, 3).by, SentBy::Split);
        QCOMPARE(routeOf(tree, Subtree(tree), rows, 1), (std::vector{0, root.right}));
    }

    void gapsAloneCanMakeASplit() {
        const Sample sample{{{{.values = {5, 5, gap, gap}}}}, {.values = {0, 0, 1, 1}}};
        const Tree tree = growTree(sample, {.minLeaf = 1, .gaps = GapStrategy::Category});
        QCOMPARE(predictions(tree, {{{.values = {gap, 1e300}}}}), (std::vector{1.0, 0.0}));
        QCOMPARE(grownOut(sample).nodes.size(), 1U);
    }

    void runnersUpAreRankedWithTheirTies() {
        // The root's N·Q is 16. Cutting off one row leaves 32/3; the last column cannot split.
        const Sample sample{{{{.values = {1, 3, 2, 4}},
                              {.values = {1, 2, 3, 4}},
                              {.values = {4, 3, 2, 1}},
                              {.values = {7, 7, 7, 7}}}},
                            {.values = {0, 0, 4, 4}}};
        const std::vector<RankedSplit> ranked = rankedSplits(grownOut(sample), sample, 0);
        QCOMPARE(ranked.size(), 3U);
        QCOMPARE((std::vector{ranked[0].split.column, ranked[1].split.column}), (std::vector{1, 2}));
        QCOMPARE((std::vector{ranked[0].rank, ranked[1].rank, ranked[2].rank}), (std::vector{1, 1, 3}));
        QVERIFY(ranked[0].isTied && ranked[1].isTied && !ranked[2].isTied);
        QCOMPARE(ranked[0].gain, 16.0);
        QCOMPARE(ranked[2].gain, 16.0 / 3);
    }

    void refusesATargetWithGaps() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, growTree(alongALine({.values = {1, gap}})));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, growTree({}));
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        source.request_stop();
        const Sample sample = withOneGap();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, growTree(sample, SortedColumns(sample.features), {.minLeaf = 1}, source.get_token()));
    }
};

SENTEI_TEST(GrowTest)
#include "grow_test.moc"
