#include "core/tree/grow.h"
#include "core/tree/path_error.h"
#include "core/tree/ranked_splits.h"
#include "core/tree/route.h"
#include "tests/core/tree/brute_force.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <functional>

using namespace sentei;
using namespace sentei::test;

class SplitPropertyTest : public QObject {
    Q_OBJECT

    using NodeCheck = std::function<void(const Tree&, int node, const Sample& whole, const Sample& inNode)>;

    static void forEachNodeOfRandomTrees(int treeCount, const NodeCheck& check) {
        for (int seed = 0; seed < treeCount; ++seed) {
            const auto [sample, options] = randomTreeProblem(seed, seed % 7 == 0 ? 120 : 40);
            const Tree tree = growTree(sample, options);
            std::vector<std::vector<int>> rowsOfNode(tree.nodes.size());
            for (int row = 0; row < std::ssize(sample.target.values); ++row) {
                for (const int node : routeOf(tree, Subtree(tree), sample.features, row)) {
                    rowsOfNode[node].push_back(row);
                }
            }
            for (int node = 0; node < std::ssize(tree.nodes); ++node) {
                check(tree, node, sample, takeRows(sample, rowsOfNode[node]));
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, node %2").arg(seed).arg(node)));
            }
        }
    }

    /// Its column is −1 if there is none.
    static RankedSplit bestByBruteForce(const Sample& inNode, const std::vector<int>& columns,
                                        const TreeOptions& options) {
        RankedSplit best{.gain = -1};
        for (const int column : columns) {
            for (const Split& split : candidateSplits(inNode, column, options)) {
                if (const double gain = gainOf(inNode, split, options); gain > best.gain + 1e-9) {
                    best = {.split = split, .gain = gain};
                }
            }
        }
        return best;
    }

    static void compareThresholds(const Split& actual, const Split& expected) {
        QCOMPARE(actual.column, expected.column);
        if (expected.levels.empty()) {
            QCOMPARE(actual.threshold, expected.threshold);
            QCOMPARE(actual.reversed, expected.reversed);
            QCOMPARE(actual.gaps, expected.gaps);
        }
    }

    /// All that must not depend on scale, offset or order: the shape, the path and the choice of subtree.
    static std::vector<int> outline(const Sample& sample, const TreeOptions& options, const Folds& folds) {
        const SortedColumns sorted(sample.features);
        const Tree tree = growTree(sample, sorted, options);
        const PruningPath path = pruningPath(tree, PruneBy::Impurity);
        const CvCurve curve = crossValidatePath(tree, path, sample, sorted, folds);
        std::vector<int> facts = path.collapseStep;
        facts.insert(facts.end(), {curve.minimum, curve.oneStandardError});
        for (const TreeNode& node : tree.nodes) {
            facts.insert(facts.end(), {node.rows, node.left, node.split.column});
            for (const Surrogate& surrogate : node.surrogates) {
                facts.push_back(surrogate.split.column);
            }
        }
        return facts;
    }

    static Sample rescaled(Sample sample, double scale, double offset) {
        for (Column* column :
             {&sample.target, &sample.features.columns.front(), &sample.features.columns[2]}) {
            for (double& value : column->values) {
                value = column->isCategory() ? value : value * scale + offset;
            }
        }
        return sample;
    }

private slots:
    void eachSplitIsTheBest() {
        forEachNodeOfRandomTrees(150, [](const Tree& tree, int index, const Sample&, const Sample& inNode) {
            const TreeNode& node = tree.nodes[index];
            const double total = totalImpurity(inNode, tree.options.impurity);
            QCOMPARE(node.rows, static_cast<int>(inNode.rowCount()));
            VERIFY_NEAR(node.rows * node.impurity, total, 1e-9);

            const RankedSplit best = bestByBruteForce(inNode, {0, 1, 2, 3}, tree.options);
            QCOMPARE(node.isLeaf(), total < 1e-9 || best.split.column < 0);
            if (!node.isLeaf()) {
                compareThresholds(node.split, best.split);
                VERIFY_NEAR(gainOf(inNode, node.split, tree.options), best.gain, 1e-9);
                QVERIFY(node.split.levels.empty() || node.split.levels.front().side == Side::Left);
            }
        });
    }

    void surrogatesAgreeMost() {
        forEachNodeOfRandomTrees(150, [](const Tree& tree, int index, const Sample&, const Sample& inNode) {
            const TreeNode& node = tree.nodes[index];
            std::vector<Surrogate> expected;
            if (!node.isLeaf() && tree.options.gaps == GapStrategy::Surrogate) {
                expected = everySurrogate(inNode, node.split);
            }
            QCOMPARE(node.surrogates.size(), std::min<std::size_t>(expected.size(), tree.options.surrogates));
            for (std::size_t rank = 0; rank < node.surrogates.size(); ++rank) {
                compareThresholds(node.surrogates[rank].split, expected[rank].split);
                QCOMPARE(node.surrogates[rank].agreement, expected[rank].agreement);
            }
        });
    }

    void runnersUpAreEachColumnsBest() {
        forEachNodeOfRandomTrees(
            40, [](const Tree& tree, int index, const Sample& whole, const Sample& inNode) {
                const std::vector<RankedSplit> ranked = rankedSplits(tree, whole, index);
                QCOMPARE(ranked.empty() ? -1 : ranked.front().split.column, tree.nodes[index].split.column);
                for (const RankedSplit& entry : ranked) {
                    const RankedSplit best = bestByBruteForce(inNode, {entry.split.column}, tree.options);
                    compareThresholds(entry.split, best.split);
                    VERIFY_NEAR(entry.gain, best.gain, 1e-9);
                }
            });
    }

    void scaleAndOffsetChangeNothing() {
        const std::vector<std::pair<double, double>> changes{
            {1e-300, 0}, {1e300, 0}, {0.1, 0.7}, {0.125, 1e9}};
        for (int seed = 0; seed < 60; ++seed) {
            auto [sample, options] = randomTreeProblem(seed);
            // No power of two is midway between two others, where rounding would pick a held-out row's side.
            for (const int column : {0, 2}) {
                for (double& x : sample.features.columns[column].values) {
                    x = std::exp2(x);
                }
            }
            const Folds folds = randomFolds(sample.target, 4, seed);
            for (const auto& [scale, offset] : changes) {
                QCOMPARE(outline(rescaled(sample, scale, offset), options, folds),
                         outline(sample, options, folds));
            }
        }
    }

    void rowOrderChangesNothing() {
        for (int seed = 0; seed < 100; ++seed) {
            const auto [whole, options] = randomTreeProblem(seed);
            const Sample sample = rescaled(whole, 0.1, 0);
            const Folds folds = randomFolds(sample.target, 4, seed);
            const std::vector<int> order = Random(seed).permutation(static_cast<int>(sample.rowCount()));
            Folds shuffled = folds;
            std::ranges::transform(order, shuffled.ofRow.begin(), [&](int row) { return folds.ofRow[row]; });
            QCOMPARE(outline(takeRows(sample, order), options, shuffled), outline(sample, options, folds));
        }
    }
};

SENTEI_TEST(SplitPropertyTest)
#include "split_property_test.moc"
