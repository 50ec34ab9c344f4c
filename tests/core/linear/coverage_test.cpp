#include "core/linear/coverage.h"
#include "core/linear/linear_problem.h"
#include "tests/support/test.h"

#include <algorithm>

using sentei::IntervalAim;
using sentei::IntervalTrial;

class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    /// Over 4,000 samples a share of 0.95 has a deviation of 0.0034, and one of 0.8 of 0.0063.
    void intervalsCatchAsOftenAsTheirLevelSays() {
        constexpr int count = 4000;
        for (const IntervalAim aim : {IntervalAim::Slope, IntervalAim::Mean, IntervalAim::NewRow}) {
            for (const int rows : {4, 30}) {
                const auto trials = intervalTrials(0.5, {.rows = rows, .noise = 2, .seed = 3}, aim, 9, count);
                for (const auto& [level, tolerance] : {std::pair{0.95, 0.011}, {0.8, 0.02}}) {
                    const double critical = sentei::criticalT(level, rows - 2);
                    const auto caught = std::ranges::count_if(trials, [critical](const IntervalTrial& trial) {
                        return trial.interval(critical).covers(trial.truth);
                    });
                    VERIFY_NEAR(static_cast<double>(caught) / count, level, tolerance);
                }
            }
        }
    }

    void theyAreTheIntervalsOfTheFullFit() {
        const sentei::GeneratorOptions options{.rows = 12, .noise = 1, .seed = 5};
        const sentei::LinearProblem problem(lineSample(0.3, options));
        const sentei::Forecast forecast = problem.forecast({{{"x", {9}}}}, 0.9).front();
        const auto high = [&](IntervalAim aim) {
            return intervalTrials(0.3, options, aim, 9, 1).front().interval(sentei::criticalT(0.9, 10)).high;
        };
        VERIFY_NEAR(high(IntervalAim::Slope),
                    confidenceInterval(problem.regressionTable().coefficients[0], 0.9, 10).high, 1e-12);
        VERIFY_NEAR(high(IntervalAim::Mean), forecast.confidence.high, 1e-12);
        VERIFY_NEAR(high(IntervalAim::NewRow), forecast.prediction.high, 1e-12);
    }
};

SENTEI_TEST(CoverageTest)
#include "coverage_test.moc"
