// oneTBB has a function called `emit`.
#define QT_NO_EMIT

#include "core/data/parallel_for.h"
#include "core/linear/linear_problem.h"
#include "core/tree/boosting.h"
#include "core/tree/forest.h"
#include "core/tree/grow.h"
#include "core/tree/path_error.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <functional>

using namespace sentei;
using namespace sentei::test;

class ThreadsTest : public QObject {
    Q_OBJECT

    using Results = std::vector<std::vector<double>>;

    /// To the last bit, and with more threads than the machine may have.
    static void verifySameOnAnyThreads(const std::function<Results()>& compute) {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 5);
        const Results alone = tbb::task_arena(1).execute(compute);
        for (const int threads : {2, 5}) {
            QVERIFY(tbb::task_arena(threads).execute(compute) == alone);
        }
    }

private slots:
    void anInnerLoopFinishesThoughTheOuterOneFails() {
        constexpr int count = 200;
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 2);
        std::atomic<int> done = 0;
        const auto outer = [&](int index) {
            if (index == 1) {
                done.wait(0);
                throw std::runtime_error("a sibling fails");
            }
            parallelFor(count, [&](int) {
                ++done;
                done.notify_all();
                QTest::qSleep(1);
            });
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 tbb::task_arena(2).execute([&] { parallelFor(2, outer); }));
        QCOMPARE(done.load(), count);
    }

    void lassoWithFolds() {
        for (const Sample& sample : {smoothSample(1, 3000, 30), smoothSample(1, 400, 120)}) {
            verifySameOnAnyThreads([&] {
                const LinearProblem problem(sample);
                const Penalty lasso{.kind = PenaltyKind::Lasso};
                const std::vector<double> lambdas = problem.lambdaGrid(lasso);
                const CvCurve cv =
                    problem.crossValidate(lasso, lambdas, randomFolds(sample.target, 10, 1)).curve;
                return Results{lambdas, cv.error, problem.fit(lasso, lambdas[cv.minimum]).coefficients()};
            });
        }
    }

    void treeWithFolds() {
        const Sample sample = smoothSample(2, 2000, 5);
        verifySameOnAnyThreads([&] {
            const SortedColumns sorted(sample.features);
            const Tree tree = growTree(sample, sorted);
            const CvCurve cv =
                crossValidatePath(tree, pruningPath(tree), sample, sorted, randomFolds(sample.target, 10, 1));
            return Results{cv.error, cv.standardError};
        });
    }

    void forestOfAWideTable() {
        for (const int classCount : {0, 2}) {
            const Sample sample = smoothSample(3, 1100, 50, classCount);
            verifySameOnAnyThreads([&] {
                Forest forest(sample, {.columnsPerSplit = 7});
                forest.growTo(20);
                return Results{forest.predict(sample.features, 20), forest.outOfBagErrors(),
                               forest.importance(20)};
            });
        }
    }

    void boostingWithRowsAndBinsEnoughToShare() {
        const Sample sample = smoothSample(5, 6000, 10);
        verifySameOnAnyThreads([&] {
            Boosting model(sample);
            model.growTo(20);
            return model.scores(sample.features, 20);
        });
    }

    void boostingOfThreeClasses() {
        const Sample sample = smoothSample(4, 1100, 4, 3);
        verifySameOnAnyThreads([&] {
            Boosting model(sample);
            model.growTo(20);
            return model.scores(sample.features, 20);
        });
    }
};

SENTEI_TEST(ThreadsTest)
#include "threads_test.moc"
