#include "core/data/prediction_scores.h"
#include "tests/support/test.h"

#include <cmath>
#include <vector>

namespace sentei {
namespace {

class PredictionScoresTest : public QObject {
    Q_OBJECT

private slots:
    void leaveOutRowsWithGaps() {
        // The residuals are −1, 0 and 2, and the deviations −2, −1 and 3.
        const std::vector<double> predictions{2, 2, 4, 9, gap};
        const PredictionScores scores = scorePredictions({"y", {1, 2, 6, gap, 50}}, predictions);
        VERIFY_NEAR(scores.rmse, std::sqrt(5.0 / 3), 1e-12);
        VERIFY_NEAR(scores.rSquared, 9.0 / 14, 1e-12);
    }

    void holdWhereSquaresLeaveTheRange() {
        for (const double scale : {1e-300, 1e-160, 1e160, 8e307}) {
            const PredictionScores scores =
                scorePredictions({.values = {-2 * scale, 2 * scale}}, std::vector{scale, scale});
            VERIFY_NEAR(scores.rmse / scale, std::sqrt(5.0), 1e-15);
            VERIFY_NEAR(scores.rSquared, -0.25, 1e-15);
        }
    }

    void countMistakenClasses() {
        const Column target{.name = "y", .values = {0, 1, 2, 2}, .levels = {"a", "b", "c"}};
        const std::vector<double> predictions{2, 1, 2, 2};
        QCOMPARE(scorePredictions(target, predictions).errorRate, 0.25);
    }

    void giveNoRSquaredForAConstantTarget() {
        const std::vector<double> predictions{1, 5};
        const PredictionScores scores = scorePredictions({"y", {3, 3}}, predictions);
        QCOMPARE(scores.rmse, 2.0);
        QVERIFY(isGap(scores.rSquared));
    }
};

} // namespace

SENTEI_TEST(PredictionScoresTest)

} // namespace sentei

#include "prediction_scores_test.moc"
