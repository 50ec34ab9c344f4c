#include "core/data/class_scores.h"
#include "core/data/random.h"
#include "tests/support/test.h"

#include <vector>

namespace sentei {
namespace {

Column noOrYes(std::vector<double> values) {
    return {.name = "y", .values = std::move(values), .levels = {"no", "yes"}};
}

class ClassScoresTest : public QObject {
    Q_OBJECT

private slots:
    void countEachPairOfClasses() {
        const Column target{.name = "y", .values = {0, 0, 1, 2, 2, gap, 1}, .levels = {"a", "b", "c"}};
        const std::vector<double> predictions{0, 2, 1, 2, 2, 0, gap};
        const std::vector<std::vector<int>> expected{{1, 0, 1}, {0, 1, 0}, {0, 0, 2}};
        QCOMPARE(confusionMatrix(target, predictions), expected);
    }

    void callPositiveOnlyAboveTheThreshold() {
        const std::vector<double> scores{0.9, 0.6, 0.5, 0.7, 0.8, 0.5, 0.1, 0.2, 0.3, gap};
        const Outcomes outcomes = outcomesAt(noOrYes({1, 1, 1, 0, 0, 0, 0, 0, 0, 1}), scores, 0.5);
        QCOMPARE(
            outcomes,
            (Outcomes{.truePositives = 2, .falsePositives = 2, .falseNegatives = 1, .trueNegatives = 4}));
        QCOMPARE(outcomes.precision(), 0.5);
        QCOMPARE(outcomes.recall(), 2.0 / 3);
        QCOMPARE(outcomes.specificity(), 4.0 / 6);
        QCOMPARE(outcomes.accuracy(), 6.0 / 9);
        QVERIFY(isGap(outcomesAt(noOrYes({1, 0}), std::vector{0.2, 0.1}, 0.5).precision()));
    }

    void areaIsTheShareOfPairsInOrder() {
        Random random(1);
        Column target = noOrYes({});
        std::vector<double> scores;
        for (int row = 0; row < 60; ++row) {
            target.values.push_back(random.below(2));
            scores.push_back(random.below(6) + 2 * target.values.back());
        }
        double inOrder = 0;
        double pairs = 0;
        for (std::size_t positive = 0; positive < scores.size(); ++positive) {
            for (std::size_t negative = 0; negative < scores.size(); ++negative) {
                if (target.values[positive] > target.values[negative]) {
                    inOrder +=
                        (scores[positive] > scores[negative]) + 0.5 * (scores[positive] == scores[negative]);
                    ++pairs;
                }
            }
        }
        const std::vector<RocPoint> curve = rocCurve(target, scores);
        QCOMPARE(areaUnder(curve), inOrder / pairs);
        QCOMPARE(curve.size(), 9U);
        for (const RocPoint& point : curve) {
            QCOMPARE(point.outcomes, outcomesAt(target, scores, point.threshold));
        }
    }

    void areaNeedsBothClasses() {
        QVERIFY(isGap(areaUnder(rocCurve(noOrYes({1, 1}), std::vector{0.2, 0.7}))));
        QVERIFY(isGap(areaUnder(rocCurve(noOrYes({}), {}))));
    }
};

} // namespace

SENTEI_TEST(ClassScoresTest)

} // namespace sentei

#include "class_scores_test.moc"
