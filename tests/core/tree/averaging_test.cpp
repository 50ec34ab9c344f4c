#include "core/data/surfaces.h"
#include "core/tree/averaging.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

namespace sentei::test {
namespace {

class AveragingTest : public QObject {
    Q_OBJECT

private slots:
    void twoTrainingSetsWorkedByHand() {
        // The sets' means are 2 and 8, and their members' variances 2 and 8.
        AveragingSpread spread;
        spread.add({{1}, {3}});
        spread.add({{6}, {10}});
        QCOMPARE(spread.varianceOfFirst(1), 12.5);
        QCOMPARE(spread.varianceOfFirst(2), 18.0);
        QCOMPARE(spread.floor(), 18 - 5.0 / 2);
        QCOMPARE(spread.memberVariance(), 20.5);
        QCOMPARE(varianceOfAverage(spread.rho(), spread.memberVariance(), 2), 18.0);
    }

    /// Two of them correlate by N/(2N − 1), and their floor is the variance of the plain mean, 1/N.
    void baggingCannotHelpAMean() {
        constexpr int n = 10;
        AveragingSpread spread;
        for (std::uint64_t set = 0; set < 400; ++set) {
            spread.add(
                bootstrappedMeans(normalSumSample(50, {.rows = n, .replicate = set}).features, 10, set));
        }
        VERIFY_NEAR(spread.rho(), n / (2.0 * n - 1), 0.015);
        VERIFY_NEAR(spread.floor(), 1.0 / n, 0.004);
    }

    void votesAreTalliedAsSharesOrByMajority() {
        QCOMPARE(tallyVotes(MemberPredictions{{0, 1}, {0, 1}, {1, 1}, {0, 0}}, 2), (std::vector{0.25, 0.75}));
        const Sample sample = smoothSample(1, 40, 3, 3);
        Forest forest(sample);
        forest.growTo(9);
        QCOMPARE(tallyVotes(predictionsByTree(forest, sample.features), 3),
                 forest.predict(sample.features, 9));
    }
};

} // namespace

SENTEI_TEST(AveragingTest)

} // namespace sentei::test

#include "averaging_test.moc"
