#include "core/tree/grow.h"
#include "core/tree/path_error.h"
#include "core/tree/route.h"
#include "core/tree/weakest_link.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <map>

using namespace sentei;
using namespace sentei::test;

class PruningTest : public QObject {
    Q_OBJECT

    static PruneBy criterionOf(int seed) { return seed % 2 == 0 ? PruneBy::Error : PruneBy::Impurity; }

    /// Of all the subtrees under a node, the least risk for each number of leaves.
    static std::map<int, double> leastRisks(const Tree& tree, int index, PruneBy by) {
        const TreeNode& node = tree.nodes[index];
        double risk = node.rows * node.impurity;
        if (by == PruneBy::Error && tree.classCount > 0) {
            risk = node.rows - std::ranges::find(node.classCounts, node.value, &ClassCount::level)->rows;
        }
        std::map<int, double> least{{1, risk}};
        if (node.isLeaf()) {
            return least;
        }
        const auto right = leastRisks(tree, node.right, by);
        for (const auto& [leftLeaves, leftRisk] : leastRisks(tree, node.left, by)) {
            for (const auto& [rightLeaves, rightRisk] : right) {
                double& best =
                    least.try_emplace(leftLeaves + rightLeaves, leftRisk + rightRisk).first->second;
                best = std::min(best, leftRisk + rightRisk);
            }
        }
        return least;
    }

    /// The leaves of the smallest subtree that minimises C_α.
    static int bestSize(const std::map<int, double>& risks, double alpha) {
        int best = 1;
        for (const auto& [leaves, risk] : risks) {
            best = risk + alpha * leaves < risks.at(best) + alpha * best - 1e-10 ? leaves : best;
        }
        return best;
    }

    static double summedLoss(const Tree& tree, const Subtree& subtree, const Sample& sample) {
        const std::vector<double> predicted = predict(tree, subtree, sample.features);
        double loss = 0;
        for (std::size_t row = 0; row < predicted.size(); ++row) {
            const double squared = std::pow(predicted[row] - sample.target.values[row], 2);
            loss += tree.classCount > 0 ? std::min(squared, 1.0) : squared;
        }
        return loss;
    }

    static double trialAlpha(const PruningPath& path, std::size_t step) {
        if (step + 1 == path.steps.size()) {
            return 1e9;
        }
        const double next = path.steps[step + 1].alpha;
        return step == 0 ? next / 2 : std::sqrt(path.steps[step].alpha * next);
    }

private slots:
    void tiedLinksCollapseTogether() {
        const Tree tree = growTree(alongALine({.values = {0.1, 0.3, 1.1, 1.3}}), {.minLeaf = 1});
        const PruningPath path = pruningPath(tree);
        QCOMPARE(path.steps.size(), 3U);
        QCOMPARE(path.steps[1].alpha, 0.02);
        QCOMPARE(path.steps[2].alpha, 1.0);
        QCOMPARE(path.steps[2].relativeAlpha, 1 / 1.04);
        QCOMPARE(subtreeAtAlpha(tree, path, 0.0199).leafCount(), 4);
        QCOMPARE(subtreeAtAlpha(tree, path, 0.02).leafCount(), 2);
        QCOMPARE(weakestLinks(tree, Subtree(tree), PruneBy::Error).nodes, (std::vector{1, 2}));
    }

    void aSplitThatMendsNoErrorSurvivesOnlyAtZero() {
        const Tree tree = growTree(alongALine(categoryOf({0, 0, 0, 1, 0, 0}, 2)), {.minLeaf = 3});
        const PruningPath path = pruningPath(tree);
        QCOMPARE(path.steps.size(), 1U);
        QCOMPARE(path.steps[0].risk, 1.0);
        QCOMPARE(subtreeAtAlpha(tree, path, 0).leafCount(), 2);
        QCOMPARE(subtreeAtAlpha(tree, path, 1e-300).leafCount(), 1);
        QCOMPARE(pruningPath(tree, PruneBy::Impurity).steps.back().alpha, 1.0 / 3);
    }

    void aCutByHandHasItsOwnRiskAndNextLink() {
        const Sample sample = alongALine({.values = {0, 2, 10, 16}});
        const Tree tree = growTree(sample, {.minLeaf = 1});
        Subtree subtree(tree);
        subtree.cut(tree, tree.nodes[0].right);
        QCOMPARE(subtree.leafCount(), 3);
        QVERIFY(!subtree.contains(tree.nodes[tree.nodes[0].right].left));
        QCOMPARE(riskOf(tree, subtree, PruneBy::Error), 18.0);
        QCOMPARE(errorOf(tree, subtree, sample), 4.5);
        QCOMPARE(predict(tree, subtree, sample.features), (std::vector<double>{0, 2, 13, 13}));
        QCOMPARE(weakestLinks(tree, subtree, PruneBy::Error).price, 2.0);
        subtree.cut(tree, 0);
        QCOMPARE(subtree.leafCount(), 1);
        QVERIFY(weakestLinks(tree, subtree, PruneBy::Error).nodes.empty());
    }

    void rowsWithNoTargetAreNotScored() {
        const Tree tree = growTree(alongALine({.values = {0, 2}}), {.minLeaf = 1});
        QCOMPARE(pathErrors(tree, pruningPath(tree), alongALine({.values = {gap, 5}})),
                 (std::vector{9.0, 16.0}));
        QVERIFY(isGap(errorOf(tree, Subtree(tree), alongALine({.values = {gap}}))));
    }

    void eachStepIsTheBestOfAllSubtrees() {
        for (int seed = 0; seed < 200; ++seed) {
            const auto [sample, options] = randomTreeProblem(seed, 60);
            const Tree tree = growTree(sample, options);
            const PruningPath path = pruningPath(tree, criterionOf(seed));
            const auto risks = leastRisks(tree, 0, path.by);
            for (int index = 0; index < std::ssize(path.steps); ++index) {
                const PruningStep& step = path.steps[index];
                QCOMPARE(step.leaves, bestSize(risks, step.alpha));
                VERIFY_NEAR(step.risk, risks.at(step.leaves), 1e-9);
                QCOMPARE(path.stepAt(step.alpha), index);
                QVERIFY(index == 0 || bestSize(risks, step.alpha - 1e-7) == path.steps[index - 1].leaves);

                const Subtree subtree = subtreeAtStep(tree, path, index);
                QCOMPARE(subtree.leafCount(), step.leaves);
                VERIFY_NEAR(riskOf(tree, subtree, path.by), step.risk, 1e-9);
            }
            QCOMPARE(path.steps.back().leaves, 1);
        }
    }

    void cuttingTheWeakestLinksWalksThePath() {
        for (int seed = 0; seed < 100; ++seed) {
            const auto [sample, options] = randomTreeProblem(seed, 60);
            const Tree tree = growTree(sample, options);
            const PruningPath path = pruningPath(tree, criterionOf(seed));
            Subtree subtree = subtreeAtStep(tree, path, 0);
            for (int step = 1; step < std::ssize(path.steps); ++step) {
                const WeakestLinks links = weakestLinks(tree, subtree, path.by);
                VERIFY_NEAR(links.price, path.steps[step].alpha, 1e-9);
                for (const int node : links.nodes) {
                    subtree.cut(tree, node);
                }
                QVERIFY(subtree == subtreeAtStep(tree, path, step));
            }
        }
    }

    void pathErrorsAreThoseOfEachSubtreesPredictions() {
        for (int seed = 0; seed < 60; ++seed) {
            const auto [sample, options] = randomTreeProblem(seed, 60);
            const RowSplit rows = holdOut(sample.target, 0.3, seed);
            const Sample test = takeRows(sample, rows.test);
            const Tree tree = growTree(takeRows(sample, rows.train), options);
            const PruningPath path = pruningPath(tree, criterionOf(seed));
            const std::vector<double> errors = pathErrors(tree, path, test);
            for (int step = 0; step < std::ssize(path.steps); ++step) {
                VERIFY_NEAR(errors[step] * test.rowCount(),
                            summedLoss(tree, subtreeAtStep(tree, path, step), test), 1e-9);
            }
        }
    }

    void aGivenAlphaShrinksWithTheFold() {
        // Each fold trains on one 0 and one 4, whose split has the price 8. That is α = 16 on all four rows.
        const Sample sample{{{{.values = {1, 1, 2, 2}}}}, {.values = {0, 0, 4, 4}}};
        const SortedColumns sorted(sample.features);
        const Tree tree = growTree(sample, sorted, {.minLeaf = 1});
        const auto errorAt = [&](double alpha) {
            return crossValidateAlpha(tree, PruneBy::Error, alpha, sample, sorted, {2, {0, 1, 0, 1}}).error;
        };
        QCOMPARE(errorAt(0), std::vector{0.0});
        QCOMPARE(errorAt(15.9), std::vector{0.0});
        QCOMPARE(errorAt(16), std::vector{4.0});
    }

    void crossValidationEqualsRefittingEachFold() {
        for (int seed = 0; seed < 60; ++seed) {
            const auto [sample, options] = randomTreeProblem(seed, 50);
            const Folds folds = randomFolds(sample.target, 4, seed);
            const Tree tree = growTree(sample, options);
            const PruningPath path = pruningPath(tree, criterionOf(seed));
            std::vector<double> expected(path.steps.size());
            for (int fold = 0; fold < folds.count; ++fold) {
                const RowSplit rows = folds.split(fold);
                const Tree foldTree = growTree(takeRows(sample, rows.train), options);
                const PruningPath foldPath = pruningPath(foldTree, path.by);
                for (std::size_t step = 0; step < expected.size(); ++step) {
                    const double alpha = trialAlpha(path, step) * rows.train.size() / 50;
                    const Subtree subtree = subtreeAtAlpha(foldTree, foldPath, alpha);
                    expected[step] += summedLoss(foldTree, subtree, takeRows(sample, rows.test)) / 50;
                }
            }

            const CvCurve curve =
                crossValidatePath(tree, path, sample, SortedColumns(sample.features), folds);
            for (int step = 0; step < std::ssize(expected); ++step) {
                VERIFY_NEAR(curve.error[step], expected[step], 1e-9);
                const double least = expected[curve.minimum];
                QVERIFY(expected[step] > least + (step > curve.minimum ? 1e-9 : -1e-9));
                QVERIFY(step <= curve.oneStandardError ||
                        expected[step] > least + curve.standardError[curve.minimum]);
            }
        }
    }
};

SENTEI_TEST(PruningTest)
#include "pruning_test.moc"
