#include "core/data/cancelled.h"
#include "core/data/folds.h"
#include "core/tree/boosting.h"
#include "core/tree/grow.h"
#include "core/tree/path_error.h"
#include "core/tree/ranked_splits.h"
#include "core/tree/route.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <functional>
#include <numeric>

using namespace sentei;
using namespace sentei::test;

class BoostingTest : public QObject {
    Q_OBJECT

    static Boosting grown(const Sample& sample, int rounds, const BoostingOptions& options = {}) {
        Boosting model(sample, options);
        model.growTo(rounds);
        return model;
    }

    static std::vector<double> meanOf(const Column& target) {
        const auto& y = target.values;
        std::vector<double> means(y.size(),
                                  std::accumulate(y.begin(), y.end(), 0.0) / static_cast<double>(y.size()));
        return means;
    }

    /// Of the full tree's splits, the `leaves` − 1 that a greedy walk from the root takes.
    static Subtree greedyTop(const Tree& tree, const Sample& sample, int leaves) {
        const auto gain = [&](int node) {
            return tree.nodes[node].isLeaf() ? -1 : rankedSplits(tree, sample, node).front().gain;
        };
        std::vector<int> front{0};
        while (std::ssize(front) < leaves) {
            int& best = *std::ranges::max_element(front, {}, gain);
            const TreeNode& node = tree.nodes[best];
            best = node.left;
            front.push_back(node.right);
        }
        Subtree top(tree);
        for (const int node : front) {
            top.cut(tree, node);
        }
        return top;
    }

    using Cutter = std::function<Subtree(const Tree& full, const Sample& residuals, int round)>;

    /// Boosts by hand with CART's full trees, each cut down by `cutter`, and compares every round.
    static void compareWithCart(const Sample& sample, const BoostingOptions& options, const Cutter& cutter) {
        const Boosting model = grown(sample, 6, options);
        const std::vector<double> errors = model.errors(sample);
        std::vector<double> fit = meanOf(sample.target);
        for (int round = 0; round < model.size(); ++round) {
            Sample residuals = sample;
            std::ranges::transform(sample.target.values, fit, residuals.target.values.begin(), std::minus());
            QVERIFY(allNear(model.residuals(round).front(), residuals.target.values));
            const Tree full = growTree(residuals, {.minLeaf = options.minLeaf});
            const Subtree kept = cutter(full, residuals, round);
            const std::vector<double> steps = predict(full, kept, sample.features);
            const Tree& tree = model.tree(round);
            QCOMPARE(std::ssize(tree.nodes), 2 * kept.leafCount() - 1);
            QVERIFY(allNear(predict(tree, Subtree(tree), sample.features), steps));
            std::ranges::transform(fit, steps, fit.begin(),
                                   [&](double f, double step) { return f + options.rate * step; });
            QVERIFY(allNear(model.predict(sample.features, round + 1), fit));
            VERIFY_NEAR(errors[round + 1], lossByHand(sample.target, fit), 1e-10);
        }
    }

    static Sample scatteredClasses(int classCount) {
        Sample sample{.features = {{{}, {}}}, .target = categoryOf({}, classCount)};
        for (int i = 0; i < 30; ++i) {
            sample.features.columns[0].values.push_back(i * 7 % 23 + i / 100.0);
            sample.features.columns[1].values.push_back(i * i % 17 + i / 50.0);
            sample.target.values.push_back((i * i / 3 + i / 4) % 3 % classCount);
        }
        return sample;
    }

private slots:
    void stumpsWorkedByHand() {
        // From 4: the residuals −4 −2 1 5 split in the middle, and then −2.5 −0.5 −0.5 3.5 before the last.
        const Sample sample = alongALine({.values = {0, 2, 5, 9}});
        const Boosting model = grown(sample, 2, {.rate = 0.5, .minLeaf = 1, .leaves = 2});
        QCOMPARE(model.start(), std::vector{4.0});
        QVERIFY(allNear(model.predict(sample.features, 1), {2.5, 2.5, 5.5, 5.5}));
        QVERIFY(allNear(model.predict(sample.features, 2), {23.0 / 12, 23.0 / 12, 59.0 / 12, 7.25}));
        QCOMPARE(model.errors(sample).front(), 11.5);
    }

    void treesGrowBestFirst() {
        for (int seed = 0; seed < 12; ++seed) {
            // Categories and gaps, with a target that has no ties.
            const Sample sample{randomTreeProblem(seed, 80).sample.features,
                                smoothSample(seed, 80, 2).target};
            const int leaves = 2 + seed % 5;
            compareWithCart(sample, {.rate = 0.3, .minLeaf = 3, .leaves = leaves},
                            [&](const Tree& full, const Sample& residuals, int) {
                                return greedyTop(full, residuals, leaves);
                            });
        }
    }

    void treesCanBePrunedAtAFixedAlpha() {
        compareWithCart(
            smoothSample(1, 100, 3), {.rate = 0.5, .sizing = TreeSizing::Alpha, .alpha = 1},
            [](const Tree& full, const Sample&, int) { return subtreeAtAlpha(full, pruningPath(full), 1); });
    }

    void treesCanBePrunedByCrossValidation() {
        const auto chosen = [](const Tree& full, const Sample& residuals, int round) {
            const PruningPath path = pruningPath(full);
            const Folds folds = randomFolds(residuals.target, 4, 9 + round);
            const CvCurve cv =
                crossValidatePath(full, path, residuals, SortedColumns(residuals.features), folds);
            return subtreeAtStep(full, path, cv.minimum);
        };
        compareWithCart(smoothSample(2, 100, 3),
                        {.rate = 0.5, .sizing = TreeSizing::CrossValidation, .folds = 4, .seed = 9}, chosen);
    }

    void aLeafOfClassesTakesOneNewtonStep() {
        // p = 1/4, so the leaves step by (−3/4) / (9/16) and (3/4) / (3/16).
        const Sample sample = alongALine(categoryOf({0, 0, 0, 1}, 2));
        const Boosting model = grown(sample, 1, {.rate = 1, .minLeaf = 1});
        const double start = -std::log(3.0);
        const double low = start - 4.0 / 3;
        QVERIFY(allNear(model.scores(sample.features, 1).front(), {low, low, low, start + 4}));
        QCOMPARE(model.errors(sample), std::vector({0.25, 0.0}));
    }

    void probabilitiesMatchScikitLearn() {
        // GradientBoostingClassifier(n_estimators=5, max_leaf_nodes=3, min_samples_leaf=4, learning_rate=0.5)
        const auto ofFirstRows = [](int classCount) {
            const Sample sample = scatteredClasses(classCount);
            return grown(sample, 5, {.rate = 0.5, .minLeaf = 4, .leaves = 3})
                .probabilities(takeRows(sample.features, std::vector{0, 1, 2}), 5);
        };
        const Boosting::Columns two = ofFirstRows(2);
        QVERIFY(allNear(two[0], {0.6323795467242863, 0.6323795467242863, 0.15293969170054522}));
        QVERIFY(allNear(two[1], {0.36762045327571374, 0.36762045327571374, 0.8470603082994548}));
        const Boosting::Columns three = ofFirstRows(3);
        QVERIFY(allNear(three[0], {0.5479709247304193, 0.7697141931595833, 0.08012701202693219}));
        QVERIFY(allNear(three[2], {0.06487901399050458, 0.07307482452478745, 0.04733073213040207}));
    }

    void separableOrAbsentClassesStayDefined() {
        for (const Column& target : {categoryOf({0, 0, 1, 1}, 2), categoryOf({1, 1, 1, 1}, 2),
                                     categoryOf({0, 0, 0, 0}, 1), categoryOf({3, 3, 1, 2}, 4)}) {
            const Sample sample = alongALine(target);
            const Boosting model = grown(sample, 500, {.rate = 1, .minLeaf = 1});
            QCOMPARE(model.predict(sample.features, 500), target.values);
            VERIFY_NEAR(model.probabilities(sample.features, 500)[static_cast<int>(target.values[0])][0], 1,
                        1e-12);
        }
    }

    void aNewGapGoesWithTheMajority() {
        const Boosting model = grown(alongALine({.values = {0, 6, 6}}), 1, {.rate = 1, .minLeaf = 1});
        QVERIFY(allNear(model.predict({{{.values = {gap, 1}}}}, 1), {6, 0}));
    }

    void importanceIsTheShareOfTheFall() {
        // y = 3x₀ + x₁ on the corners of a square: the falls are 9 and 1.
        const Sample sample{{{{.values = {0, 0, 1, 1}}, {.values = {0, 1, 0, 1}}}}, {.values = {0, 1, 3, 4}}};
        const Boosting model = grown(sample, 3, {.rate = 1, .minLeaf = 1, .leaves = 2});
        QVERIFY(allNear(model.importance(1), {1, 0}));
        QVERIFY(allNear(model.importance(3), {0.9, 0.1}));
    }

    void theTargetsScaleChangesNothing() {
        const Sample sample = smoothSample(3, 60, 3);
        const Boosting plain = grown(sample, 10);
        for (const double scale : {1e-200, 1e200}) {
            Sample scaled = sample;
            std::ranges::for_each(scaled.target.values, [&](double& y) { y *= scale; });
            const Boosting model = grown(scaled, 10);
            std::vector<double> predictions = model.predict(sample.features, 10);
            std::ranges::for_each(predictions, [&](double& y) { y /= scale; });
            QVERIFY(allNear(predictions, plain.predict(sample.features, 10)));
            QVERIFY(allNear(model.importance(10), plain.importance(10)));
        }
    }

    void errorsGoOnFromWhereTheyStopped() {
        const Sample test = smoothSample(6, 50, 3);
        Boosting model(smoothSample(5, 300, 3));
        Boosting::RunningErrors running;
        for (const int rounds : {0, 1, 4, 4, 9}) {
            model.growTo(rounds);
            model.extendErrors(running, test);
            QCOMPARE(std::ssize(running.errors), rounds + 1);
            VERIFY_NEAR(running.errors.back(), lossByHand(test.target, model.predict(test.features, rounds)),
                        1e-12);
        }
    }

    void aCancelledModelCanGoOn() {
        const Sample sample = smoothSample(4, 1100, 3, 3);
        Boosting model = grown(sample, 2);
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, model.growTo(5, source.get_token()));
        QCOMPARE(model.size(), 2);
        model.growTo(5);
        QVERIFY(model.scores(sample.features, 5) == grown(sample, 5).scores(sample.features, 5));
    }
};

SENTEI_TEST(BoostingTest)
#include "boosting_test.moc"
