#include "core/linear/intervals.h"
#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <numeric>

using sentei::Forecast;
using sentei::gap;
using sentei::isGap;
using sentei::LinearProblem;
using sentei::RegressionTable;
using sentei::RowDiagnostics;
using sentei::Sample;
using sentei::test::linearSample;
using sentei::test::withCategory;

/// Unless said otherwise, the expected values are from `lm(y ~ a + b + g)` in R 4.2.
class IntervalsTest : public QObject {
    Q_OBJECT

    static Sample withDependentColumn() {
        Sample sample = withCategory();
        sample.features.columns.push_back({"sum", {0.3, 0.3, 0.8, 0.7, 1.3, 1, 1.6, 2, 1.6}});
        return sample;
    }

    static void verifyRowsMatchR(const RowDiagnostics& rows) {
        const std::vector<double> leverage{0.515503875969, 0.748062015504, 0.813953488372, 0.43023255814};
        const std::vector<double> standardized{-1.97067561057, 0.601958566439, 1.7397174815, 1.27037431001};
        const std::vector<double> cooks{0.826422070655, 0.215182597944, 2.648289801, 0.24372441975};
        for (std::size_t row = 0; row < leverage.size(); ++row) {
            VERIFY_NEAR(rows.leverage[row], leverage[row], 1e-10);
            VERIFY_NEAR(rows.standardizedResiduals[row], standardized[row], 1e-10);
            VERIFY_NEAR(rows.cooksDistance[row], cooks[row], 1e-9);
            VERIFY_NEAR(rows.fitted[row] + rows.residuals[row], withCategory().target.values[row], 1e-12);
        }
    }

private slots:
    void studentsTMatchesR() {
        VERIFY_NEAR(sentei::criticalT(0.95, 1), 12.7062047362, 1e-9);
        VERIFY_NEAR(sentei::criticalT(0.95, 10), 2.22813885199, 1e-10);
        VERIFY_NEAR(sentei::criticalT(0.99, 1'000'000), 2.57583422011, 1e-10);
        VERIFY_NEAR(sentei::tailsOfT(-2.22813885199, 10), 0.05, 1e-11);
        VERIFY_NEAR(sentei::densityOfT(1.5, 4), 0.12288, 1e-12);
        QVERIFY(isGap(sentei::criticalT(0.95, 0)));
        QVERIFY(isGap(sentei::criticalT(1, 5)));
    }

    void intervalsAndSumsOfSquaresMatchR() {
        const RegressionTable table = LinearProblem(withCategory()).regressionTable();
        const auto [low, high] = confidenceInterval(table.coefficients[2], 0.9, table.residualFreedom);
        VERIFY_NEAR(low, 0.7376788532619118, 1e-11);
        VERIFY_NEAR(high, 1.73803174105334, 1e-11);
        VERIFY_NEAR(table.explainedSquares, 291.901356589, 1e-8);
        VERIFY_NEAR(table.residualSquares, 0.298643410853, 1e-11);
        VERIFY_NEAR(table.totalSquares, 292.2, 1e-11);
        VERIFY_NEAR(table.aic, 6.88932719326, 1e-10);
        VERIFY_NEAR(table.bic, 8.07267465728, 1e-10);
    }

    void eachRowMatchesR() { verifyRowsMatchR(LinearProblem(withCategory()).diagnostics()); }

    void aDependentColumnChangesNothing() {
        const LinearProblem problem(withDependentColumn());
        verifyRowsMatchR(problem.diagnostics());
        VERIFY_NEAR(problem.regressionTable().aic, 6.88932719326, 1e-10);
    }

    void aNewRowHasIntervalsOnlyWhereTheDataSettleIt() {
        const sentei::Table rows{{{"a", {20, 20, gap, 20}},
                                  {"b", {3, 3, 3, 3}},
                                  {"g", {0, 0, 0, 1}, {"r", "unseen"}},
                                  {"sum", {2.3, 2.4, 2.3, 2.3}}}};
        const std::vector<Forecast> found = LinearProblem(withDependentColumn()).forecast(rows, 0.9);
        VERIFY_NEAR(found[0].value, 24.8343669251, 1e-9);
        VERIFY_NEAR(found[0].confidence.low, 22.5688508076, 1e-9);
        VERIFY_NEAR(found[0].confidence.high, 27.0998830425, 1e-9);
        VERIFY_NEAR(found[0].prediction.low, 22.4951619884, 1e-9);
        VERIFY_NEAR(found[0].prediction.high, 27.1735718617, 1e-9);
        QVERIFY(!isGap(found[1].value) && isGap(found[1].prediction.low));
        QVERIFY(isGap(found[2].value) && isGap(found[2].confidence.low));
        QVERIFY(isGap(found[3].value) && isGap(found[3].confidence.low));
    }

    /// The larger table is factored in doubles.
    void aRowAloneInItsLevelHasLeverageOne() {
        for (const int count : {30, 40'000}) {
            Sample sample = hardLinearSample(sentei::test::Hardship::None, 1, count, 8);
            sample.features.columns.push_back({"g", std::vector<double>(count), {"common", "rare"}});
            sample.features.columns.back().values[7] = 1;
            const RowDiagnostics rows = LinearProblem(sample).diagnostics();
            QVERIFY(rows.leverage[7] == 1 && rows.residuals[7] == 0);
            QVERIFY(isGap(rows.standardizedResiduals[7]));
            QCOMPARE(std::ranges::count_if(rows.cooksDistance, isGap), 1);
        }
    }

    /// By arithmetic, 1 − h is about 2/x² for the last row.
    void aFarRowIsNotMistakenForLeverageOne() {
        const RowDiagnostics rows =
            LinearProblem(linearSample({{-1, 0, 1, 1e6}}, {1, 3, 2, 5})).diagnostics();
        VERIFY_NEAR(1 - rows.leverage[3], 2e-12, 1e-15);
        QVERIFY(!isGap(rows.cooksDistance[3]));
    }

    void aPerfectFitHasNoStandardisedResiduals() {
        const Sample sample = linearSample({{0.1, 0.2, 0.3, 0.7}}, {0.3, 0.6, 0.9, 2.1});
        const LinearProblem problem(sample);
        QVERIFY(std::ranges::all_of(problem.diagnostics().standardizedResiduals, isGap));
        QVERIFY(isGap(problem.regressionTable().aic));
        const Forecast first = problem.forecast(sample.features, 0.95).front();
        QCOMPARE(first.prediction.low, first.prediction.high);
    }

    void leveragesSumToTheRank() {
        for (const auto hardship : sentei::test::hardships) {
            for (std::uint64_t seed = 0; seed < 30; ++seed) {
                const LinearProblem problem(hardLinearSample(hardship, seed));
                const std::vector<double> leverage = problem.diagnostics().leverage;
                QVERIFY(std::ranges::all_of(leverage, [](double h) { return h > 0 && h <= 1; }));
                VERIFY_NEAR(std::accumulate(leverage.begin(), leverage.end(), 0.0),
                            problem.regressionTable().modelFreedom + 1, 1e-3);
            }
        }
    }
};

SENTEI_TEST(IntervalsTest)
#include "intervals_test.moc"
